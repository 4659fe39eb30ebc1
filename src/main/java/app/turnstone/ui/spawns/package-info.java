/** The Spawns tab. */
@NullMarked
package app.turnstone.ui.spawns;

import org.jspecify.annotations.NullMarked;
