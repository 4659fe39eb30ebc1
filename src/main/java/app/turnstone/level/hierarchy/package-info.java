/** Level.hierarchy: its text tree, the table of item types, and typed views of items. */
@NullMarked
package app.turnstone.level.hierarchy;

import org.jspecify.annotations.NullMarked;
