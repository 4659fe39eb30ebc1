/** The dialog that prepares a release. */
@NullMarked
package app.turnstone.ui.release;

import org.jspecify.annotations.NullMarked;
