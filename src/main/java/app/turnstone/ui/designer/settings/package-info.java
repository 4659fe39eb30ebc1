/**
 * The sheet of Config.json's fields, with an editor for each type,
 * and the source view of its text.
 */
@NullMarked
package app.turnstone.ui.designer.settings;

import org.jspecify.annotations.NullMarked;
