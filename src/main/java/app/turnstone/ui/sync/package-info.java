/** Sharing a map live: the Team panel, the other people in the views, and notes. */
@NullMarked
package app.turnstone.ui.sync;

import org.jspecify.annotations.NullMarked;
