/** The commands that compare maps and their hashes. */
@NullMarked
package app.turnstone.cli.diff;

import org.jspecify.annotations.NullMarked;
