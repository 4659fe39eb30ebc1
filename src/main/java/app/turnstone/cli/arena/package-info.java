/** The command that plays arena rounds. */
@NullMarked
package app.turnstone.cli.arena;

import org.jspecify.annotations.NullMarked;
