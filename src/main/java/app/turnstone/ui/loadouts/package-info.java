/** The Loadouts tab. */
@NullMarked
package app.turnstone.ui.loadouts;

import org.jspecify.annotations.NullMarked;
