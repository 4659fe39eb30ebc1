/** The Lighting panel. */
@NullMarked
package app.turnstone.ui.lighting;

import org.jspecify.annotations.NullMarked;
