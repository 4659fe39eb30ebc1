package app.turnstone.generate.town;

import app.turnstone.generate.roads.RoadEnd;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import java.awt.Shape;
import java.util.List;

/**
 * A place that has been built.
 *
 * @param gates where roads can begin
 * @param area around all of it
 * @param clearing the fields, yards and shops, on which no tree should grow; its y is the world's z
 */
public record Town(TownPlan plan, Vec3 centre, List<RoadEnd> gates, Box area, int buildings, Shape clearing) {}
