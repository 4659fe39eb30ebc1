/**
 * The 3D view. Its scene is in the game's own coordinates, and its picture is turned over so that up is up.
 * Meshes are built a few a frame, nearest first, and only where the camera looks.
 */
@NullMarked
package app.turnstone.ui.view.world;

import org.jspecify.annotations.NullMarked;
