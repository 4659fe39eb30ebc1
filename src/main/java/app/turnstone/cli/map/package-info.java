/** Commands on a map as a whole. */
@NullMarked
package app.turnstone.cli.map;

import org.jspecify.annotations.NullMarked;
