/** The view from above. */
@NullMarked
package app.turnstone.ui.viewport.map;

import org.jspecify.annotations.NullMarked;
