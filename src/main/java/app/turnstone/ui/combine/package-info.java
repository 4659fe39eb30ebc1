/** Whole maps in the window: overlays and their sets, and the dialogs that shift, resize and merge. */
@NullMarked
package app.turnstone.ui.combine;

import org.jspecify.annotations.NullMarked;
