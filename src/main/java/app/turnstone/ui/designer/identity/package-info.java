/** The map's name, text, type and pictures, beside previews of its menu entry and loading screen. */
@NullMarked
package app.turnstone.ui.designer.identity;

import org.jspecify.annotations.NullMarked;
