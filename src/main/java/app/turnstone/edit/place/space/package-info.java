/** Geometry over a level: boxes and rays, an index of things by place, the ground under the pointer, the curve of a road. */
@NullMarked
package app.turnstone.edit.place.space;

import org.jspecify.annotations.NullMarked;
