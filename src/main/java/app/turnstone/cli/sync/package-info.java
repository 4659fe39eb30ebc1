/** The commands that host a map and join one. */
@NullMarked
package app.turnstone.cli.sync;

import org.jspecify.annotations.NullMarked;
