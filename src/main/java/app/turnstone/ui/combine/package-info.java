/** The dialog that shifts, resizes or merges a whole map. */
@NullMarked
package app.turnstone.ui.combine;

import org.jspecify.annotations.NullMarked;
