/** Plays a conversation by the game's rules, with a player whose state can be seen and set. */
@NullMarked
package app.turnstone.story.play;

import org.jspecify.annotations.NullMarked;
