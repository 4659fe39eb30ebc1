/** Every table of a map as a spreadsheet, and back. */
@NullMarked
package app.turnstone.loot.sheet;

import org.jspecify.annotations.NullMarked;
