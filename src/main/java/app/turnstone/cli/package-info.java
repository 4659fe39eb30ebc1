/** The command line: one class per command, on the same operations as the window. */
@NullMarked
package app.turnstone.cli;

import org.jspecify.annotations.NullMarked;
