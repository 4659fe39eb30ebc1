/** What both views are built on. */
@NullMarked
package app.turnstone.ui.viewport.scene;

import org.jspecify.annotations.NullMarked;
