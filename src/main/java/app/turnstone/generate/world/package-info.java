/** Makes a whole map play: its sites, their roads, its nature and its spawns. */
@NullMarked
package app.turnstone.generate.world;

import org.jspecify.annotations.NullMarked;
