/** The commands that list and restore snapshots. */
@NullMarked
package app.turnstone.cli.snapshots;

import org.jspecify.annotations.NullMarked;
