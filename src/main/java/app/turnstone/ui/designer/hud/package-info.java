/** The switches for the in-game display, beside a mock of it. */
@NullMarked
package app.turnstone.ui.designer.hud;

import org.jspecify.annotations.NullMarked;
