/** Finds the way for a road, and builds it with its junctions and bridges. */
@NullMarked
package app.turnstone.generate.roads;

import org.jspecify.annotations.NullMarked;
