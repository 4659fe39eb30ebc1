/** The command that finds where players can get to. */
@NullMarked
package app.turnstone.cli.reach;

import org.jspecify.annotations.NullMarked;
