/** The Difficulty tab. */
@NullMarked
package app.turnstone.ui.settings.difficulty;

import org.jspecify.annotations.NullMarked;
