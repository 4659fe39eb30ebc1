/**
 * The 3D view and the map as other features use them: {@code Views} takes their tools, painters, 3D nodes and ghosts,
 * holds the selection, and lends either view to any tab.
 */
@NullMarked
package app.turnstone.ui.view;

import org.jspecify.annotations.NullMarked;
