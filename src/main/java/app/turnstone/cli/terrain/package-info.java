/** The command that exchanges heightmaps. */
@NullMarked
package app.turnstone.cli.terrain;

import org.jspecify.annotations.NullMarked;
