/** The Palette of what can be placed. */
@NullMarked
package app.turnstone.ui.things.palette;

import org.jspecify.annotations.NullMarked;
