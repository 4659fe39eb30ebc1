/** The Problems panel, and rescue. */
@NullMarked
package app.turnstone.ui.safety.problems;

import org.jspecify.annotations.NullMarked;
