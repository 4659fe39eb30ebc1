/** What the 3D view and the map share: the level made ready for drawing, the layer switches, and drawing over either view. */
@NullMarked
package app.turnstone.ui.view.scene;

import org.jspecify.annotations.NullMarked;
