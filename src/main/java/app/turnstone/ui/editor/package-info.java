/** Editing what is placed in a level. */
@NullMarked
package app.turnstone.ui.editor;

import org.jspecify.annotations.NullMarked;
