/** The tools and dialogs that make land, rivers, lakes, nature and routed roads. */
@NullMarked
package app.turnstone.ui.shaping;

import org.jspecify.annotations.NullMarked;
