/** The top-down map: a backdrop drawn in squares in the background, each redrawn only when what it shows has changed. */
@NullMarked
package app.turnstone.ui.view.map;

import org.jspecify.annotations.NullMarked;
