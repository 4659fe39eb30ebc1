/** Putting things down: on the ground, as prefabs, by scattering, and as roads. */
@NullMarked
package app.turnstone.edit.placing;

import org.jspecify.annotations.NullMarked;
