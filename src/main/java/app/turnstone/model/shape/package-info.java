/** Triangles and textures that are ready to draw, whatever they were made from. */
@NullMarked
package app.turnstone.model.shape;

import org.jspecify.annotations.NullMarked;
