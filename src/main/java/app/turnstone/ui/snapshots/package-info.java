/** The Snapshots panel. */
@NullMarked
package app.turnstone.ui.snapshots;

import org.jspecify.annotations.NullMarked;
