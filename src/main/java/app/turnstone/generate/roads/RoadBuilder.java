package app.turnstone.generate.roads;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.edit.terrain.GroundArea;
import app.turnstone.edit.terrain.RoadGrading;
import app.turnstone.generate.nature.Planting;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the road that an engineer would: an ordinary road and ordinary objects, on ground that is cut and filled to fit. */
public final class RoadBuilder {
    /** The most points of ground that a search looks at. A larger area is looked at more coarsely. */
    private static final double MOST_POINTS = 1_400_000;
    /** An end within so many metres of a road's edge joins that road. */
    static final double SNAP = 10;
    /** Each try plans for this share of the steepest slope, since bends and junctions add to it. */
    private static final List<Double> CAUTION = List.of(0.86, 0.76, 0.66, 0.55);

    private static final double SHOULDER = 3;
    private static final double SHORTEST = 24;
    private static final int MOST_ENDS = 3;

    private final Site site;
    private final Level level;
    private final RoadStyle style;
    private final Optional<BridgeKit> kit;
    private final double halfWidth;

    /** The models must be the site's, and wait for their bundles. */
    public RoadBuilder(Site site, ModelSource models, RoadStyle style) {
        this.site = site;
        this.style = style;
        level = site.things().level();
        kit = style.bridges() ? BridgeKit.find(level, models) : Optional.empty();
        halfWidth = style.halfWidth(level);
    }

    /** Between places that the user chose. It tries the ends that face each other best, and then the very places. */
    public BuiltRoad between(Vec3 from, Vec3 to, Progress progress) {
        List<RoadEnd> starts = RoadNetwork.Place.around(site, from).facing(to);
        List<RoadEnd> ends = RoadNetwork.Place.around(site, to).facing(from);
        for (int i = 0; i < Math.min(MOST_ENDS, Math.max(starts.size(), ends.size())); i++) {
            RoadEnd start = starts.get(i % starts.size());
            RoadEnd end = ends.get(i % ends.size());
            boolean byStreet = !start.at().equals(from) || !end.at().equals(to);
            if (byStreet && end.at().minus(start.at()).withY(0).length() >= SHORTEST) {
                Optional<BuiltRoad> road = best(settled(start), settled(end), List.of(), progress);
                if (road.isPresent()) {
                    return road.get();
                }
            }
        }
        return route(RoadEnd.of(from), RoadEnd.of(to), progress);
    }

    /** Refuses where there is no way. */
    public BuiltRoad route(RoadEnd from, RoadEnd to, Progress progress) {
        return route(from, to, List.of(), progress);
    }

    /** It may also end at any of the {@code junctions}, which are points of other roads' centre lines. */
    BuiltRoad route(RoadEnd from, RoadEnd to, List<Vec3> junctions, Progress progress) {
        RoadEnd start = settled(from);
        RoadEnd end = settled(to);
        if (end.at().minus(start.at()).withY(0).length() < SHORTEST) {
            throw new Refusal("Those two places are too near each other for a road");
        }
        Optional<BuiltRoad> best = best(start, end, junctions, progress);
        if (best.isEmpty() && (start.isDirected() || end.isDirected())) {
            best = best(RoadEnd.of(start.at()), RoadEnd.of(end.at()), junctions, progress);
        }
        return best.orElseThrow(() -> new Refusal(Words.format(
                        "No road of at most %s%% finds a way there. Allow a steeper one, or choose places on a street or in the open",
                        Words.amount(style.slope()))
                + (style.bridges() && kit.isEmpty() ? ". Bridges need the game's models, which were not found" : "")));
    }

    /** Tries again, with more caution and round the spot, for as long as the finished road is too steep somewhere. */
    private Optional<BuiltRoad> best(RoadEnd start, RoadEnd end, List<Vec3> junctions, Progress progress) {
        double distance = end.at().minus(start.at()).length();
        List<Vec3> avoided = new ArrayList<>();
        Optional<BuiltRoad> best = Optional.empty();
        for (double caution : CAUTION) {
            progress.report("Finding the way", avoided.size(), CAUTION.size());
            Optional<BuiltRoad> built = DoubleStream.of(220 + distance / 5, 1500 + distance)
                    .mapToObj(margin -> search(start, end, junctions, margin, caution, avoided, progress))
                    .flatMap(Optional::stream)
                    .findFirst()
                    .map(way -> {
                        Vec3 last = way.get(way.size() - 1).at();
                        Vec3 arrival = Stream.concat(Stream.of(end.at()), junctions.stream())
                                .min(Comparator.comparingDouble(
                                        at -> at.minus(last).withY(0).length()))
                                .orElseThrow();
                        return lay(RoadShape.eased(way, start.at(), arrival), caution + 0.1);
                    });
            best = Stream.concat(best.stream(), built.stream())
                    .min(Comparator.comparingDouble(road -> road.curve().steepest()));
            if (built.isEmpty() || built.get().curve().steepest() <= style.slope()) {
                break;
            }
            avoided.add(built.get().steepestPlace());
        }
        return best;
    }

    /** Straight on from the loose end of a road that is near. */
    private Optional<RoadEnd> continuing(Vec3 place) {
        return site.roads().stream()
                .filter(road -> !road.road().loop() && road.sections().size() > 2)
                .flatMap(road -> Stream.of(0, road.sections().size() - 1).flatMap(tip -> {
                    Vec3 at = road.sections().get(tip).centre();
                    Vec3 outward = at.minus(
                                    road.sections().get(tip == 0 ? 1 : tip - 2).centre())
                            .withY(0);
                    boolean loose = at.minus(place).withY(0).length() < SNAP + halfWidth
                            && isJoinable(level, road, at)
                            && site.roads().stream()
                                    .noneMatch(other -> other != road
                                            && other.nearest(at, 2).isPresent());
                    return loose ? Stream.of(new RoadEnd(grounded(at), outward)) : Stream.empty();
                }))
                .findFirst();
    }

    /** A road through points that the user chose, with the same junctions, bridges and earthworks. */
    public BuiltRoad drawn(List<Vec3> points) {
        List<Vec3> snapped = new ArrayList<>(points);
        IntStream.of(0, points.size() - 1)
                .forEach(end -> snapped.set(end, onRoad(points.get(end)).orElse(points.get(end))));
        List<Waypoint> plain =
                snapped.stream().map(at -> new Waypoint(at, false)).toList();
        return lay(
                kit.map(pieces -> new DrawnBridges(site, pieces, style).along(plain))
                        .orElse(plain),
                0.96);
    }

    private Optional<List<Waypoint>> search(
            RoadEnd from,
            RoadEnd to,
            List<Vec3> junctions,
            double margin,
            double caution,
            List<Vec3> avoided,
            Progress progress) {
        Box ends = Box.of(Stream.of(from.at(), to.at()));
        Box area = GroundArea.of(site.ground(), Optional.of(ends.grown(margin)));
        PlayArea play = PlayArea.of(level);
        if (play.legacyWalls()) {
            Box walls = Box.column(-play.half(), -play.half(), play.half(), play.half())
                    .grown(-halfWidth)
                    .union(ends.grown(8));
            area = Box.column(
                    Math.max(area.minX(), walls.minX()),
                    Math.max(area.minZ(), walls.minZ()),
                    Math.min(area.maxX(), walls.maxX()),
                    Math.min(area.maxZ(), walls.maxZ()));
        }
        // The two legs of a hairpin each need their own level bed.
        double bend = Math.max(style.bend(), halfWidth + 9);
        double spacing = Math.max(
                Math.max(HeightTile.SPACING, bend / 6),
                Math.sqrt(area.size().x() * area.size().z() / MOST_POINTS));
        RouteGround ground =
                new RouteGround(site, area, spacing, halfWidth, List.of(from.at(), to.at()), junctions, avoided);
        return new RouteSearch(ground, kit, caution * style.slope() / 100, bend, from, to).find(progress);
    }

    private Optional<Vec3> onRoad(Vec3 point) {
        return new Occupancy(site)
                .road(point.x(), point.z(), SNAP)
                .filter(on -> isJoinable(level, on.road(), on.centre()))
                .map(on -> grounded(on.centre()));
    }

    /** Not a railway, a bridge or a tunnel. */
    static boolean isJoinable(Level level, RoadCurve road, Vec3 at) {
        List<Road> roads = level.get(LevelFile.ROADS).rows().toList();
        return Math.abs(at.y() - level.ground().heightAt(at.x(), at.z())) < 1.5
                && level.config().trains().stream()
                        .noneMatch(train -> train.roadIndex() < roads.size()
                                && roads.get(train.roadIndex()).equals(road.road()));
    }

    /** On the road that it is near, or else at the nearest place where a road has room. */
    private RoadEnd settled(RoadEnd end) {
        Vec3 place = grounded(end.at());
        if (!site.ground().isSolid(place.x(), place.z())) {
            throw new Refusal(Words.format("There is no ground at x %.0f, z %.0f", place.x(), place.z()));
        }
        Occupancy occupancy = new Occupancy(site);
        Predicate<Vec3> hasRoom = at -> site.ground().isSolid(at.x(), at.z())
                && !occupancy.isWet(at.withY(at.y() - 0.3))
                && site.within(Box.column(at.x(), at.z(), at.x(), at.z()).grown(halfWidth + 3)).stream()
                        .noneMatch(body -> RouteGround.isInTheWay(body)
                                && Occupancy.gap(body, at.x(), at.z())
                                        < (Occupancy.isStreet(body) ? 0.01 : halfWidth + 2));
        Supplier<Optional<Vec3>> nearby = () -> IntStream.range(0, 1200)
                .mapToObj(i -> grounded(place.plus(
                        Vec3.of(Math.sin(2.4 * i), 0, Math.cos(2.4 * i)).times(2 * Math.sqrt(i)))))
                .filter(hasRoom)
                .findFirst();
        return end.isDirected()
                ? new RoadEnd(place, end.outward())
                : continuing(place)
                        .or(() -> onRoad(place).or(nearby).map(RoadEnd::of))
                        .orElseThrow(() -> new Refusal(Words.format(
                                "A road cannot end at x %.0f, z %.0f: there is no dry, open ground near it",
                                place.x(), place.z())));
    }

    private Vec3 grounded(Vec3 at) {
        return at.withY(site.ground().heightAt(at.x(), at.z()));
    }

    private BuiltRoad lay(List<Waypoint> way, double caution) {
        int row = level.get(LevelFile.ROADS).rows().nextId();
        Road plan = RoadShape.road(way, style.material());
        Level laid = level.update(
                LevelFile.ROADS, roads -> roads.withRows(roads.rows().plus(plan)));
        int[] spans = IntStream.range(0, way.size())
                .filter(i -> way.get(i).startsBridge())
                .toArray();
        // The bank goes on a little under each end, so that the road does not sag before it.
        Predicate<Vec3> bridged = at -> IntStream.of(spans)
                .anyMatch(i -> RoadCurve.closest(way.get(i).at(), way.get(i + 1).at(), at)
                                        .minus(at)
                                        .withY(0)
                                        .length()
                                < 1
                        && Math.min(
                                        at.minus(way.get(i).at()).length(),
                                        at.minus(way.get(i + 1).at()).length())
                                > 6);
        Level graded = new RoadGrading(
                        OptionalDouble.of(Math.max(1.5, caution * style.slope())), SHOULDER, Optional.empty(), true)
                .apply(
                        new Site(site.things().on(laid), site.bodies(), site.roads()),
                        List.of(row),
                        id -> true,
                        true,
                        bridged);
        Level joined = onGround(RoadShape.withJunctions(onGround(graded, row), row, site), row);
        RoadCurve curve = RoadCurve.of(
                joined.get(LevelFile.ROADS).rows().get(row),
                joined,
                site.things().catalogue());
        Level cleared = site.things()
                .on(joined)
                .remove(site.within(curve.box().grown(SHOULDER)).stream()
                        .filter(body -> body.isSolid()
                                && Planting.isPlanted(body.thing())
                                && curve.nearest(body.thing().position(), body.radius())
                                        .isPresent())
                        .map(body -> body.thing().id())
                        .toList());
        // Just over the ground at its ends, and under the road's surface.
        Vec3 lift = new Vec3(0, 0.05f, 0);
        List<Thing> pieces = IntStream.of(spans)
                .boxed()
                .flatMap(i ->
                        kit
                                .orElseThrow()
                                .between(
                                        way.get(i).at().plus(lift),
                                        way.get(i + 1).at().plus(lift))
                                .stream())
                .toList();
        return new BuiltRoad(site.things().on(cleared).add(pieces).level(), row, curve, spans.length);
    }

    /** The game's editor puts each joint on the ground, unless it ignores the terrain. */
    private static Level onGround(Level level, int row) {
        Road road = level.get(LevelFile.ROADS).rows().get(row);
        Road settled = road.withJoints(road.joints().stream()
                .map(joint -> joint.ignoreTerrain()
                        ? joint
                        : joint.withPosition(joint.position()
                                .withY(level.ground()
                                        .heightAt(
                                                joint.position().x(),
                                                joint.position().z()))))
                .toList());
        return level.update(
                LevelFile.ROADS, roads -> roads.withRows(roads.rows().with(row, settled)));
    }
}
