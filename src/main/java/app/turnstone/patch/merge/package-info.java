/** The three-way merge, which keeps the work of two sides that started from one level. */
@NullMarked
package app.turnstone.patch.merge;

import org.jspecify.annotations.NullMarked;
