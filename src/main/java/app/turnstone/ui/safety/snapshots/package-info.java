/** The Snapshots panel. */
@NullMarked
package app.turnstone.ui.safety.snapshots;

import org.jspecify.annotations.NullMarked;
