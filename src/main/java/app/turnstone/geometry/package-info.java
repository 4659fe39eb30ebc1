/** Boxes, rays, road curves and the spatial index. */
@NullMarked
package app.turnstone.geometry;

import org.jspecify.annotations.NullMarked;
