/** Edits of the spawn tables that points refer to, and their odds. */
@NullMarked
package app.turnstone.edit.spawns;

import org.jspecify.annotations.NullMarked;
