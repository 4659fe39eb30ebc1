/** The Differences panel, and the report on why a player is kicked. */
@NullMarked
package app.turnstone.ui.diff;

import org.jspecify.annotations.NullMarked;
