/** The dialog that prepares a release. */
@NullMarked
package app.turnstone.ui.safety.release;

import org.jspecify.annotations.NullMarked;
