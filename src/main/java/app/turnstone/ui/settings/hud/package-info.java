/** The HUD tab. */
@NullMarked
package app.turnstone.ui.settings.hud;

import org.jspecify.annotations.NullMarked;
