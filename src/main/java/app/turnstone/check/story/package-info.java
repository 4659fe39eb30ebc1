/** Rules for how quests, dialogues, flags and vendors work together. */
@NullMarked
package app.turnstone.check.story;

import org.jspecify.annotations.NullMarked;
