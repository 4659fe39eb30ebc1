/** The 3D view and the map, with the tools and selection that they share. */
@NullMarked
package app.turnstone.ui.viewport;

import org.jspecify.annotations.NullMarked;
