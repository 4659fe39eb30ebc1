/** The small values that level records are made of, and the shared list that holds the records. */
@NullMarked
package app.turnstone.level.value;

import org.jspecify.annotations.NullMarked;
