/** The command that draws a map. */
@NullMarked
package app.turnstone.cli.render;

import org.jspecify.annotations.NullMarked;
