/** Landscape tiles, legacy terrain images, and the ground that they add up to. */
@NullMarked
package app.turnstone.level.terrain;

import org.jspecify.annotations.NullMarked;
