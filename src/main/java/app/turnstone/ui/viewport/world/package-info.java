/** The 3D view. */
@NullMarked
package app.turnstone.ui.viewport.world;

import org.jspecify.annotations.NullMarked;
