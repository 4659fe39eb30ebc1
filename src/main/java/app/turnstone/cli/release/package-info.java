/** The command that exports a release. */
@NullMarked
package app.turnstone.cli.release;

import org.jspecify.annotations.NullMarked;
