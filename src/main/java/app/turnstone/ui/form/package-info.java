/** Layout helpers, and inputs that apply an edit or say in place why it was refused. */
@NullMarked
package app.turnstone.ui.form;

import org.jspecify.annotations.NullMarked;
