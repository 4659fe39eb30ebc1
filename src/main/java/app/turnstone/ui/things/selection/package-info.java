/** The Outliner, the Inspector, and the commands that act on the selection. */
@NullMarked
package app.turnstone.ui.things.selection;

import org.jspecify.annotations.NullMarked;
