/** Other maps drawn over the open one. */
@NullMarked
package app.turnstone.ui.overlays;

import org.jspecify.annotations.NullMarked;
