/** Bringing two people's work together: from Git, from another copy, or from another program's save. */
@NullMarked
package app.turnstone.ui.reconcile;

import org.jspecify.annotations.NullMarked;
