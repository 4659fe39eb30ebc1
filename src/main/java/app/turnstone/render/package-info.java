/** Pictures and meshes of a level, made without JavaFX. */
@NullMarked
package app.turnstone.render;

import org.jspecify.annotations.NullMarked;
