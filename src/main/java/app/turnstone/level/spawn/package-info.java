/** Spawn tables and spawn points. */
@NullMarked
package app.turnstone.level.spawn;

import org.jspecify.annotations.NullMarked;
