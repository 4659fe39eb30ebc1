/** The Problems panel, and the rescue of a damaged map. */
@NullMarked
package app.turnstone.ui.problems;

import org.jspecify.annotations.NullMarked;
