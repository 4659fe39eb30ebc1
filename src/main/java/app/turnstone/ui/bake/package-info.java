/** Baking in the window: the dialog, the foliage brush, the path probe, and what is baked in both views. */
@NullMarked
package app.turnstone.ui.bake;

import org.jspecify.annotations.NullMarked;
