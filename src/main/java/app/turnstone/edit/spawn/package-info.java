/** Edits of the item, vehicle, animal and zombie tables that keep every index into them right, and their real odds. */
@NullMarked
package app.turnstone.edit.spawn;

import org.jspecify.annotations.NullMarked;
