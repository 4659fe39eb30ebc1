/** The grid of gameplay settings by difficulty, edited in place as the map's overrides. */
@NullMarked
package app.turnstone.ui.designer.difficulty;

import org.jspecify.annotations.NullMarked;
