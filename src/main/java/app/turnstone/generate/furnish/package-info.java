/** Fills buildings with furniture, loot and zombies. */
@NullMarked
package app.turnstone.generate.furnish;

import org.jspecify.annotations.NullMarked;
