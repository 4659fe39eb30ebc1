/** Tells which records of two levels are the same one, whatever a save in the game's editor has done to them. */
@NullMarked
package app.turnstone.patch.match;

import org.jspecify.annotations.NullMarked;
