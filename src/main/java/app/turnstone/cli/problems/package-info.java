/** The commands that check and rescue a map. */
@NullMarked
package app.turnstone.cli.problems;

import org.jspecify.annotations.NullMarked;
