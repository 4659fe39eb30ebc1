package app.turnstone.bake.navigation;

import app.turnstone.base.Refusal;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.FixedIndex;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Vector3f;

/**
 * Whether an area's mesh still fits the map, worked out from the map alone.
 *
 * @param places where it does not
 * @param unknown how many objects in the area have no model, so that the mesh around them cannot be judged
 */
public record MeshFit(State state, List<Vec3> places, int unknown) {
    /** The first that applies. */
    public enum State {
        NO_MESH,
        /** Its file cannot be read. */
        DAMAGED,
        /** The flag has been moved or resized. */
        OTHER_BOX,
        /** Part of it is under the ground, or in the air on nothing. */
        OFF_THE_GROUND,
        /** It runs through the walls of an object. */
        THROUGH_WALLS,
        /** It leaves out open, level ground, as where an object has gone. */
        GAPS,
        FITS
    }

    /** Lengths are in metres. */
    private static final double BOX_LEEWAY = 0.5;

    private static final double HEIGHT_LEEWAY = 1;
    private static final double LENGTH_OF_WALL = 12;
    private static final double CHEST = 1.5;

    /** The mesh keeps this far from what it goes around, at most. */
    private static final double NEAR_SOLID = 3;

    private static final double NEAR_UNKNOWN = 48;
    private static final double GAP_STEP = 3.2;

    private static final int LEVEL_DEGREES = 30;

    /** A piece of fewer square metres tells nothing. */
    private static final int SCRAP = 32;

    /** Fewer odd vertices or gap samples than these are taken for the roughness of a bake. */
    private static final int TOLERATED = 3;

    public static MeshFit of(NavArea area, Things things, ModelSource models) {
        Navmesh mesh;
        try {
            mesh = area.mesh(things.level()).orElse(null);
        } catch (Refusal damaged) {
            return new MeshFit(State.DAMAGED, List.of(), 0);
        }
        if (mesh == null) {
            return new MeshFit(State.NO_MESH, List.of(), 0);
        }
        // A turned mesh has a box that has grown to whole tiles, so what counts is that it covers the flag's.
        Box wanted = Box.around(area.centre(), area.size().times(0.5));
        Box baked = Box.around(mesh.centre(), mesh.size().times(0.5));
        if (DoubleStream.of(
                        wanted.minX() - baked.minX(),
                        wanted.minZ() - baked.minZ(),
                        baked.maxX() - wanted.maxX(),
                        baked.maxZ() - wanted.maxZ())
                .anyMatch(spare -> !(spare > -BOX_LEEWAY && spare < Navmesh.TILE))) {
            return new MeshFit(State.OTHER_BOX, List.of(), 0);
        }
        Obstacles obstacles = new Obstacles(things, models, area.box());
        List<Box> around = Stream.concat(
                        obstacles.all.stream()
                                .map(solid -> solid.thing()
                                        .filter(MeshFit::isTree)
                                        .map(MeshFit::crown)
                                        .orElse(Box.NONE)
                                        .union(solid.box().grown(NEAR_SOLID))),
                        obstacles.unknown.stream()
                                .map(thing -> isTree(thing)
                                        ? crown(thing)
                                        : Box.around(thing.position(), Vec3.all(NEAR_UNKNOWN))))
                .toList();
        FixedIndex<Box> explained = new FixedIndex<>(around, box -> box);
        Ground ground = things.level().ground();
        NavGraph graph = area.graph(things.level()).orElseThrow();
        int unknown =
                (int) obstacles.unknown.stream().filter(thing -> !isTree(thing)).count();
        List<Vec3> off = offTheGround(graph, ground, explained);
        if (off.size() >= TOLERATED) {
            return new MeshFit(State.OFF_THE_GROUND, off, unknown);
        }
        List<Vec3> walls = obstacles.all.stream()
                .filter(solid ->
                        solid.thing().filter(thing -> !isTree(thing)).isPresent() && crossed(solid, graph, ground))
                .map(solid -> solid.box().centre())
                .toList();
        if (!walls.isEmpty()) {
            return new MeshFit(State.THROUGH_WALLS, walls, unknown);
        }
        List<Vec3> gaps = gaps(graph, ground, explained, baked);
        return gaps.size() >= TOLERATED
                ? new MeshFit(State.GAPS, gaps, unknown)
                : new MeshFit(State.FITS, List.of(), unknown);
    }

    private static boolean isTree(Thing thing) {
        return thing.kind() == ThingKind.TREE;
    }

    /** The game's meshes have scraps on the tops of trees, whose size has changed between its versions. */
    private static Box crown(Thing tree) {
        return Box.around(tree.position(), Vec3.of(2 * NEAR_SOLID, NEAR_UNKNOWN, 2 * NEAR_SOLID));
    }

    private static List<Vec3> offTheGround(NavGraph graph, Ground ground, FixedIndex<Box> explained) {
        return graph.triangles().stream()
                .filter(triangle -> graph.islandAreas().get(triangle.island()) >= SCRAP)
                .flatMap(triangle -> triangle.corners.stream())
                .distinct()
                .filter(at -> {
                    double leeway = HEIGHT_LEEWAY
                            + 0.5 * Math.tan(Math.toRadians(Math.min(80, ground.slopeAt(at.x(), at.z()))));
                    return Math.abs(at.y() - ground.heightAt(at.x(), at.z())) > leeway
                            && !explained.anyAt(at.x(), at.z(), box -> at.y() >= box.minY() && at.y() <= box.maxY());
                })
                .toList();
    }

    /** Cuts its upright faces at chest height, and asks whether there is walkable surface under the cut, where a bake would have left room. */
    private static boolean crossed(Obstacles.Solid solid, NavGraph graph, Ground ground) {
        double[] lengths = new double[2];
        solid.triangles().accept((a, b, c) -> {
            double chest = ground.heightAt((a.x() + b.x() + c.x()) / 3, (a.z() + b.z() + c.z()) / 3) + CHEST;
            if (NumberUtils.min(a.y(), b.y(), c.y()) < chest && NumberUtils.max(a.y(), b.y(), c.y()) >= chest) {
                List<Vector3f> cut = Stream.of(List.of(a, b), List.of(b, c), List.of(c, a))
                        .filter(edge ->
                                (edge.get(0).y() < chest) != (edge.get(1).y() < chest))
                        .map(edge -> edge.get(0)
                                .lerp(
                                        edge.get(1),
                                        (float) (chest - edge.get(0).y())
                                                / (edge.get(1).y() - edge.get(0).y()),
                                        new Vector3f()))
                        .toList();
                Vector3f normal = b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f()));
                double length =
                        Math.abs(normal.y) < 0.1 * normal.length() ? cut.get(0).distance(cut.get(1)) : 0;
                Vector3f middle = cut.get(0).lerp(cut.get(1), 0.5f);
                lengths[0] += length;
                lengths[1] += (length > 0
                                && graph.heightsAt(middle.x, middle.z).stream()
                                        .anyMatch(y -> Math.abs(chest - y - CHEST) < 0.6))
                        ? length
                        : 0;
            }
        });
        return lengths[1] >= LENGTH_OF_WALL && lengths[1] > lengths[0] / 3;
    }

    private static List<Vec3> gaps(NavGraph graph, Ground ground, FixedIndex<Box> explained, Box baked) {
        List<Vec3> gaps = new ArrayList<>();
        for (double x = baked.minX() + GAP_STEP / 2; x < baked.maxX(); x += GAP_STEP) {
            for (double z = baked.minZ() + GAP_STEP / 2; z < baked.maxZ(); z += GAP_STEP) {
                Vec3 at = Vec3.of(x, ground.heightAt(x, z), z);
                if (at.y() > baked.minY() + 2
                        && at.y() < baked.maxY() - 2
                        && !graph.covers(x, z)
                        && isOpen(at, ground, explained, baked)) {
                    gaps.add(at);
                }
            }
        }
        return gaps;
    }

    /** Small patches between obstacles are dropped by a bake, so there must be room all around. */
    private static boolean isOpen(Vec3 at, Ground ground, FixedIndex<Box> explained, Box baked) {
        return IntStream.range(0, 9).allMatch(i -> {
            double x = at.x() + NEAR_SOLID * (i % 3 - 1);
            double z = at.z() + NEAR_SOLID * (Math.floorDiv(i, 3) - 1);
            return ground.isSolid(x, z)
                    && ground.slopeAt(x, z) < LEVEL_DEGREES
                    && ground.heightAt(x, z) > baked.minY() + 1
                    && !explained.anyAt(x, z, box -> true);
        });
    }

    /** Whether the baked mesh of any area runs through a thing's walls, or would if it were placed. */
    public static boolean runsThrough(Thing thing, Level level, ModelSource models) {
        return models.navigation(thing)
                .filter(placed -> NavArea.all(level).stream()
                        .filter(area -> area.box().intersects(placed.box()))
                        .anyMatch(area -> {
                            try {
                                return area.graph(level)
                                        .filter(graph -> crossed(
                                                new Obstacles.Solid(
                                                        Optional.of(thing), placed.box(), placed::triangles),
                                                graph,
                                                level.ground()))
                                        .isPresent();
                            } catch (Refusal damaged) {
                                return false;
                            }
                        }))
                .isPresent();
    }
}
