/** A depth-buffered rasteriser that needs no display. */
@NullMarked
package app.turnstone.render.raster;

import org.jspecify.annotations.NullMarked;
