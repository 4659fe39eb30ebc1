/** The fields of Config.json, as a form and as text. */
@NullMarked
package app.turnstone.ui.settings.fields;

import org.jspecify.annotations.NullMarked;
