/** The command for a map's story. */
@NullMarked
package app.turnstone.cli.story;

import org.jspecify.annotations.NullMarked;
