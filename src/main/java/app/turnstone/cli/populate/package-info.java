/** The commands that furnish buildings and build places. */
@NullMarked
package app.turnstone.cli.populate;

import org.jspecify.annotations.NullMarked;
