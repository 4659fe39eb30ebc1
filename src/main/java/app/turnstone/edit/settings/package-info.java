/** Edits of Config.json that take more than one call on the document. */
@NullMarked
package app.turnstone.edit.settings;

import org.jspecify.annotations.NullMarked;
