package app.turnstone.generate.roads;

import app.turnstone.level.value.Vec3;

/**
 * A point of a road's way.
 *
 * @param startsBridge whether a bridge runs from it to the next; both are then at the height of the deck
 */
record Waypoint(Vec3 at, boolean startsBridge) {}
