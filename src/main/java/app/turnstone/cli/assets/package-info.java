/** The commands that look at assets and spawn tables. */
@NullMarked
package app.turnstone.cli.assets;

import org.jspecify.annotations.NullMarked;
