/** Controls in the house style, which need none of the services of the window. */
@NullMarked
package app.turnstone.ui.controls;

import org.jspecify.annotations.NullMarked;
