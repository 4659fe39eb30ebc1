/** Walking the map as a player. */
@NullMarked
package app.turnstone.ui.walk;

import org.jspecify.annotations.NullMarked;
