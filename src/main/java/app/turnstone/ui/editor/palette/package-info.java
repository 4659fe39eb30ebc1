/** The palette of everything that can be placed, and the user's own prefabs. */
@NullMarked
package app.turnstone.ui.editor.palette;

import org.jspecify.annotations.NullMarked;
