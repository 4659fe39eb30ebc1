/** Named groups of things, which the team's file names in a way that survives a save in the game's editor. */
@NullMarked
package app.turnstone.patch.group;

import org.jspecify.annotations.NullMarked;
