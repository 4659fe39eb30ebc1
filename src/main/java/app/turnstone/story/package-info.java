/** NPCs, dialogues, quests and vendors: how they hang together, and the rules by which the game reads them. */
@NullMarked
package app.turnstone.story;

import org.jspecify.annotations.NullMarked;
