/** What the editor's tools do with placed things: scatter them, filter them, stand them on the ground, keep them as prefabs. */
@NullMarked
package app.turnstone.edit.place.tools;

import org.jspecify.annotations.NullMarked;
