/** What only the game's editor bakes: navigation meshes and foliage. They are moved and hashed, never made. */
@NullMarked
package app.turnstone.format.baked;

import org.jspecify.annotations.NullMarked;
