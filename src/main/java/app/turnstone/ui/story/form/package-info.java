/** The forms of story assets, built from the table of their keys. */
@NullMarked
package app.turnstone.ui.story.form;

import org.jspecify.annotations.NullMarked;
