/** The commands that shift, resize and merge whole maps. */
@NullMarked
package app.turnstone.cli.combine;

import org.jspecify.annotations.NullMarked;
