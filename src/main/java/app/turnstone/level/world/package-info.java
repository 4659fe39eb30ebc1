/**
 * What stands in a level and lights it: objects, trees, roads, navigation, legacy nodes, lighting.
 * Records hold values exactly as stored; methods give their meaning.
 */
@NullMarked
package app.turnstone.level.world;

import org.jspecify.annotations.NullMarked;
