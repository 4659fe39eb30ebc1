/** What the designer's panels share: their view of the open map, and lists of rows and findings. */
@NullMarked
package app.turnstone.ui.designer.desk;

import org.jspecify.annotations.NullMarked;
