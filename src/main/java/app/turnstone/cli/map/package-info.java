/** The commands that list, create, describe and copy maps. */
@NullMarked
package app.turnstone.cli.map;

import org.jspecify.annotations.NullMarked;
