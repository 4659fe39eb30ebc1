/** What a fresh player can come to have and do, and so which quests can be finished. */
@NullMarked
package app.turnstone.story.finish;

import org.jspecify.annotations.NullMarked;
