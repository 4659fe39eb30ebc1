package app.turnstone.model.site;

import app.turnstone.base.Lazy;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Things;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a place already holds: a road with its height, a building with its level ground, a doorway's approach, or water. Every tool
 * that places things or moves ground asks it. Places are seen from above. For one thread at a time.
 */
public final class Occupancy {
    /** What takes a place up. */
    public enum Use {
        FREE,
        ROAD,
        BUILDING,
        DOORWAY,
        WATER
    }

    /** A height sample shapes the ground up to this far from itself, in metres. */
    public static final double HELD = 1.43 * HeightTile.SPACING;
    /** How far before a door the way is kept clear, in metres. */
    public static final double APPROACH = 4;

    private static final double CELL = 32;
    /** A ground floor lies less than this over the ground, in metres. */
    private static final double STOREY = 2.4;
    /** The least length of a piece of fence, in metres. */
    private static final double FENCE = 3;

    /** Smaller objects, such as stones and litter, are no obstacle. */
    private static final double OBSTACLE = 1.5;

    /**
     * The nearest point of a road's centre line.
     *
     * @param way its level direction there, of length 1
     * @param gap the metres from the road's edge, negative on the road
     */
    public record OnRoad(RoadCurve road, Vec3 centre, Vec3 way, double gap) {}

    private record Stretch(RoadCurve road, Vec3 from, Vec3 to) {
        double gap(double x, double z) {
            return Math.sqrt(Line2D.ptSegDistSq(from.x(), from.z(), to.x(), to.z(), x, z)) - Math.abs(road.halfWidth());
        }
    }

    private final Site site;
    private final Predicate<Body> counts;
    private final Water water;
    private final Lazy<Map<TileCoord, List<Stretch>>> stretches = new Lazy<>(this::indexRoads);

    public Occupancy(Site site) {
        this(site, body -> true);
    }

    /** {@code counts} leaves out the things that are being worked on themselves. */
    public Occupancy(Site site, Predicate<Body> counts) {
        this.site = site;
        this.counts = counts;
        water = Water.of(site.things().level());
    }

    /** Whether it is made by people and large enough to need level ground: a house, a street's piece, a bridge. Not a rock or a wall. */
    public static boolean isStructure(Body body) {
        Vec3 size = body.placed().size();
        return body.isSolid()
                && body.radius() > Body.LARGE
                && Math.min(size.x(), size.z()) > 4
                && !isOf(body, "Scenery");
    }

    /** Whether it is a piece of a street, a bridge or a tunnel, on which a road may end. */
    public static boolean isStreet(Body body) {
        return isOf(body, "Roads");
    }

    private static boolean isOf(Body body, String category) {
        return body.thing()
                .asset()
                .map(AssetRef::asset)
                .filter(asset -> asset.category().equals(category))
                .isPresent();
    }

    /** What lies at a point of the ground, or within a margin of it. Water has no margin. */
    public Use at(Vec3 point, double margin) {
        if (road(point.x(), point.z(), margin).isPresent()) {
            return Use.ROAD;
        }
        if (isBuiltOn(point, margin)) {
            return Use.BUILDING;
        }
        if (isBeforeDoor(point, 0)) {
            return Use.DOORWAY;
        }
        return isWet(point) ? Use.WATER : Use.FREE;
    }

    /** What a thing would stand in, judged by its own box. */
    public Use under(Body body) {
        Box box = body.box();
        List<Vec3> corners = body.placed().corners();
        Vec3 middle = box.centre().withY(body.base().y());
        // A little in from its corners, so that neighbours may touch. A tree needs only the room for its trunk.
        Stream<Vec3> points = body.isSolid()
                ? Stream.concat(
                        Stream.of(middle),
                        corners.stream()
                                .map(corner -> middle.plus(
                                        corner.minus(middle).withY(0).times(0.85)))
                                .distinct())
                : Stream.of(body.base());
        return points.map(point -> at(point, 0))
                .filter(use -> use != Use.FREE)
                .findFirst()
                .orElse(Use.FREE);
    }

    /** The road whose edge is nearest, if that is within a margin. */
    public Optional<OnRoad> road(double x, double z, double margin) {
        Stretch best = null;
        double least = margin;
        for (int column = cell(x - margin); column <= cell(x + margin) || column == cell(x); column++) {
            for (int row = cell(z - margin); row <= cell(z + margin) || row == cell(z); row++) {
                for (Stretch stretch : stretches.get().getOrDefault(new TileCoord(column, row), List.of())) {
                    double gap = stretch.gap(x, z);
                    if (gap <= least) {
                        least = gap;
                        best = stretch;
                    }
                }
            }
        }
        double gap = least;
        return Optional.ofNullable(best).map(on -> {
            Vec3 way = on.to.minus(on.from).withY(0);
            return new OnRoad(
                    on.road,
                    RoadCurve.closest(on.from, on.to, Vec3.of(x, 0, z)),
                    way.times(1 / Math.max(1e-6, way.length())),
                    gap);
        });
    }

    /** Whether a building, a rock or another large object stands at a point, or within a margin of it. */
    public boolean isBuiltOn(Vec3 point, double margin) {
        return site.within(Box.around(point, Vec3.all(margin + 1))).stream()
                .anyMatch(body -> body.isSolid()
                        && body.radius() > OBSTACLE
                        && counts.test(body)
                        && body.placed().distanceTo(point.withY(point.y() + 0.2)) <= margin + 0.2);
    }

    public boolean isBeforeDoor(Vec3 point, double margin) {
        return structures(Box.around(point, Vec3.all(APPROACH + margin)))
                .flatMap(building -> Doorways.of(building).stream())
                .anyMatch(door -> RoadCurve.closest(door.sill(), door.before(APPROACH), point)
                                .minus(point)
                                .withY(0)
                                .length()
                        < door.width() / 2 + 0.5 + margin);
    }

    public boolean isWet(Vec3 point) {
        return water.contains(point.x(), point.y(), point.z());
    }

    public Stream<Body> structures(Box area) {
        return site.within(area).stream().filter(body -> isStructure(body) && counts.test(body));
    }

    /** The metres from a body's own box, seen from above; 0 inside. */
    public static double gap(Body body, double x, double z) {
        return body.placed().distanceTo(Vec3.of(x, body.box().centre().y(), z));
    }

    /**
     * For each point of a grid, how far it is from the ground that roads and buildings rest on, up to a reach in metres. Where this is
     * 0 or less, the height may not change.
     */
    public HeightField clearances(HeightField grid, double reach) {
        return clearOf(structures(grid.area().grown(reach + HELD)), roadGaps(grid, reach + HELD), reach);
    }

    /** The same for the ground under fences, walls and other long things, which a bank would put out of line. */
    public HeightField fenceClearances(HeightField grid, double reach) {
        return clearOf(
                site.within(grid.area().grown(reach + HELD)).stream().filter(body -> isLong(body) && counts.test(body)),
                grid.blank().set(index -> reach + HELD),
                reach);
    }

    private static boolean isLong(Body body) {
        Vec3 size = body.placed().size();
        return body.isSolid() && Math.max(size.x(), size.z()) > FENCE && !isStructure(body) && !isOf(body, "Scenery");
    }

    private static HeightField clearOf(Stream<Body> bodies, HeightField clear, double reach) {
        bodies.forEach(body -> clear.within(
                body.box().grown(reach + HELD),
                index -> clear.values[index] =
                        (float) Math.min(clear.values[index], gap(body, clear.x(index), clear.z(index)))));
        return clear.set(index -> clear.values[index] - HELD);
    }

    /** The same with water and its shores held too, for the ground and what {@link #waterSurfaces} gives for it. */
    public HeightField clearances(HeightField ground, HeightField surfaces, double reach) {
        HeightField clear = clearances(ground, reach);
        HeightField shore = waterGaps(ground, surfaces);
        return clear.set(index -> Math.min(clear.values[index], shore.values[index] - HELD));
    }

    /** For each point of the ground, the metres to the nearest that is under water. */
    public static HeightField waterGaps(HeightField ground, HeightField surfaces) {
        return ground.blank()
                .set(index -> ground.values[index] < surfaces.values[index] ? 0 : 1e5)
                .spread();
    }

    /** For each point of a grid, the metres to the nearest road's edge, up to a reach. */
    public HeightField roadGaps(HeightField grid, double reach) {
        HeightField gaps = grid.blank().set(index -> reach);
        Box near = grid.area().grown(reach);
        site.roads().stream()
                .filter(road -> road.box().intersects(near))
                .flatMap(Occupancy::stretchesOf)
                .forEach(stretch -> gaps.within(
                        boxOf(stretch).grown(reach),
                        index -> gaps.values[index] =
                                (float) Math.min(gaps.values[index], stretch.gap(grid.x(index), grid.z(index)))));
        return gaps;
    }

    /** For each point of the ground, the height of the water over it or else of the sea, which may lie beneath. */
    public HeightField waterSurfaces(HeightField ground) {
        HeightField surfaces = ground.blank().set(index -> -TileCoord.SIDE);
        for (Volume volume : water.bodies()) {
            double top = volume.toWorld(0, 0.5, 0).y;
            surfaces.within(Box.around(volume.position(), volume.halfBounds()), index -> {
                if (top > surfaces.values[index]
                        && volume.contains(
                                ground.x(index), Math.min(ground.values[index], top - 0.01), ground.z(index))) {
                    surfaces.values[index] = (float) top;
                }
            });
        }
        return surfaces;
    }

    private Map<TileCoord, List<Stretch>> indexRoads() {
        Map<TileCoord, List<Stretch>> cells = new HashMap<>();
        site.roads().stream().flatMap(Occupancy::stretchesOf).forEach(stretch -> {
            Box box = boxOf(stretch);
            for (int column = cell(box.minX()); column <= cell(box.maxX()); column++) {
                for (int row = cell(box.minZ()); row <= cell(box.maxZ()); row++) {
                    cells.computeIfAbsent(new TileCoord(column, row), key -> new ArrayList<>())
                            .add(stretch);
                }
            }
        });
        return cells;
    }

    /** Without those of a damaged road, which may be of any size. */
    private static Stream<Stretch> stretchesOf(RoadCurve road) {
        return IntStream.range(1, road.sections().size())
                .mapToObj(i -> new Stretch(
                        road,
                        road.sections().get(i - 1).centre(),
                        road.sections().get(i).centre()))
                .filter(stretch -> boxOf(stretch).radius() < 8 * CELL && stretch.from.length() < Things.MAX_COORDINATE);
    }

    private static Box boxOf(Stretch stretch) {
        return Box.of(Stream.of(stretch.from, stretch.to)).grown(Math.abs(stretch.road.halfWidth()));
    }

    private static int cell(double metres) {
        return (int) Math.floor(metres / CELL);
    }

    /** A point of the ground, raised to the road or the ground floor that covers it. */
    public Vec3 floorOver(Vec3 point) {
        return site.surfaces()
                .only(body -> body.real() && isStructure(body))
                .beneath(point.withY(point.y() + STOREY))
                .filter(floor -> !floor.isSteep() && floor.point().y() > point.y())
                .map(Surface::point)
                .orElse(point);
    }
}
