/** What a map yields, and how much, by item. */
@NullMarked
package app.turnstone.loot;

import org.jspecify.annotations.NullMarked;
