/** The panel for the level's light, sea, snow and weather. */
@NullMarked
package app.turnstone.ui.editor.lighting;

import org.jspecify.annotations.NullMarked;
