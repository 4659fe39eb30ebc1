/**
 * What the designer's panels share: their view of the open map,
 * and inputs that apply an edit or say in place why it was refused.
 */
@NullMarked
package app.turnstone.ui.designer.form;

import org.jspecify.annotations.NullMarked;
