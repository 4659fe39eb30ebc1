/** Grids of heights, and how water and weather shape them. Nothing here knows of a level. */
@NullMarked
package app.turnstone.geometry.field;

import org.jspecify.annotations.NullMarked;
