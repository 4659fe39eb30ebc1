/** Small inputs that the editor's panels share: a form whose rows show a value and take it back, and picking an asset. */
@NullMarked
package app.turnstone.ui.editor.form;

import org.jspecify.annotations.NullMarked;
