/** What keeps a map from being lost: recovery after a crash, and the panels and dialogs of the sub-packages. */
@NullMarked
package app.turnstone.ui.safety;

import org.jspecify.annotations.NullMarked;
