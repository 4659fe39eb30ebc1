/** Unity's textures and their pixel formats. */
@NullMarked
package app.turnstone.unity.texture;

import org.jspecify.annotations.NullMarked;
