/** What can be done with the selection, and the two panels about it: the outliner that makes it and the inspector that edits it. */
@NullMarked
package app.turnstone.ui.editor.selection;

import org.jspecify.annotations.NullMarked;
