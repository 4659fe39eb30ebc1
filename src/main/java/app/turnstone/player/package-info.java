/** A player's body, its one rule of motion, and the solid world that it moves in. */
@NullMarked
package app.turnstone.player;

import org.jspecify.annotations.NullMarked;
