/** Forms, pickers and previews that features share, and which use the services of the window. */
@NullMarked
package app.turnstone.ui.form;

import org.jspecify.annotations.NullMarked;
