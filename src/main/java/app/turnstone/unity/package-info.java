/** Prefabs, meshes and materials from Unity asset bundles. Knows nothing of the game. */
@NullMarked
package app.turnstone.unity;

import org.jspecify.annotations.NullMarked;
