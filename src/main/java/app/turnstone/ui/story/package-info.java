/** The Story tab: the list, the graph, talking, and whether quests can be finished. */
@NullMarked
package app.turnstone.ui.story;

import org.jspecify.annotations.NullMarked;
