/** Changes to the ground: brush strokes, tiles and their materials, heightmaps, and the conversion of legacy terrain. */
@NullMarked
package app.turnstone.edit.terrain;

import org.jspecify.annotations.NullMarked;
