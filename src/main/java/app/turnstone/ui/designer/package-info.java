/** The designer's tabs: settings, HUD, difficulty and loadouts. */
@NullMarked
package app.turnstone.ui.designer;

import org.jspecify.annotations.NullMarked;
