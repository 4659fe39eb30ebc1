package app.turnstone.generate.world;

import app.turnstone.base.Progress;
import app.turnstone.example.Examples;
import app.turnstone.example.Placement;
import app.turnstone.example.Roadside;
import app.turnstone.generate.roads.RoadBuilder;
import app.turnstone.generate.roads.RoadEnd;
import app.turnstone.generate.roads.RoadStyle;
import app.turnstone.generate.town.RoadMaterialChoice;
import app.turnstone.generate.town.Town;
import app.turnstone.generate.town.TownKind;
import app.turnstone.generate.town.TownRoads;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/** What lies between the places: more roads, what lines them, animals and airdrop markers. */
final class Countryside {
    /** Metres of road that a map should have for each of its places. */
    private static final double ROAD_EACH = 420;

    private static final int ANIMALS_EACH = 4;
    private static final int MOST_EXTRA_ROADS = 14;

    private final List<Town> towns;
    private final ModelSource models;
    private final Examples examples;
    private final RandomGenerator random;

    Countryside(List<Town> towns, ModelSource models, Examples examples, RandomGenerator random) {
        this.towns = towns;
        this.models = models;
        this.examples = examples;
        this.random = random;
    }

    /** Tracks from free gates into the land that is furthest from any road, until there is enough to drive on. */
    Level withTracks(Level start, Progress progress) {
        Level level = start;
        RoadStyle style = RoadMaterialChoice.of(level, examples).styleFor(TownKind.FARM);
        List<Vec3> ends = new ArrayList<>(new OpenGround(Site.of(level, models), random)
                .spread(4 * towns.size(), at -> OpenGround.gap(at, towns) > 120));
        for (int attempt = 0; attempt < MOST_EXTRA_ROADS && !ends.isEmpty(); attempt++) {
            Site site = Site.of(level, models);
            List<Vec3> road = site.roads().stream()
                    .flatMap(curve -> curve.sections().stream()
                            .filter(section -> !curve.road()
                                    .joints()
                                    .get(section.segment())
                                    .ignoreTerrain()))
                    .map(RoadCurve.Section::centre)
                    .filter(at -> OpenGround.gap(at, towns) > 40)
                    .toList();
            if (road.isEmpty() || length(site) >= ROAD_EACH * towns.size()) {
                break;
            }
            Function<Vec3, Vec3> nearest = at -> Collections.min(
                    road, Comparator.comparingDouble(other -> other.minus(at).length()));
            Vec3 end = Collections.max(
                    ends,
                    Comparator.comparingDouble(
                            at -> Math.min(450, nearest.apply(at).minus(at).length())
                                    - 3 * Math.abs(nearest.apply(at).y() - at.y())));
            ends.remove(end);
            level = TownRoads.route(
                            new RoadBuilder(
                                    site, models, new RoadStyle(style.material(), style.slope(), style.bend(), false)),
                            RoadEnd.of(end),
                            RoadEnd.of(nearest.apply(end)),
                            progress)
                    .orElse(level);
        }
        return level;
    }

    static double length(Site site) {
        return site.roads().stream()
                .mapToDouble(road -> IntStream.range(1, road.sections().size())
                        .mapToDouble(i -> road.sections()
                                .get(i)
                                .centre()
                                .minus(road.sections().get(i - 1).centre())
                                .length())
                        .sum())
                .sum();
    }

    /** Along the paved roads that are not among {@code old}. */
    Level withRoadside(Level level, Rows<Road> old) {
        Optional<Roadside> line = examples.first(map -> map.roadside()
                .filter(found -> examples.usable(found.asset())
                        .filter(models.catalogue()::reachesPlayers)
                        .isPresent()));
        Site site = Site.of(level, models);
        Occupancy occupancy = new Occupancy(site);
        List<Thing> poles = new ArrayList<>();
        Set<Road> known = Set.copyOf(old.toList());
        line.ifPresent(kind -> site.roads().stream()
                .filter(road -> road.concrete() && !known.contains(road.road()))
                .forEach(road -> {
                    int every = Math.max(1, (int) Math.round(kind.spacing() / 5));
                    for (int i = every / 2; i + 1 < road.sections().size(); i += every) {
                        Vec3 beside = road.sections().get(i).at(road.halfWidth() + Math.max(2, kind.gap()), 0);
                        Vec3 at = beside.withY(site.ground().heightAt(beside.x(), beside.z()));
                        Vec3 way = road.sections()
                                .get(i + 1)
                                .centre()
                                .minus(road.sections().get(i).centre());
                        if (Math.abs(at.y() - beside.y()) < 3
                                && OpenGround.gap(at, towns) > 0
                                && occupancy.at(at, 1.5) == Occupancy.Use.FREE) {
                            poles.add(new Placement(
                                            examples.usable(kind.asset()).orElseThrow(),
                                            Pose.at(at)
                                                    .withYaw(Math.toDegrees(Math.atan2(way.x(), way.z())) + kind.yaw()))
                                    .toThing());
                        }
                    }
                }));
        return site.things().add(poles).level();
    }

    Level withAnimals(Level level) {
        Site site = Site.of(level, models);
        return examples.commonest(SpawnKind.ANIMAL)
                .map(table -> site.things()
                        .add(new OpenGround(site, random)
                                .spread(ANIMALS_EACH * towns.size(), at -> OpenGround.gap(at, towns) > 60).stream()
                                        .map(at -> table.point(level).movedTo(at))
                                        .toList())
                        .level())
                .orElse(level);
    }

    /** One for each place, with the cargo of the examples' markers. */
    Level withAirdrops(Level level, Predicate<Vec3> wanted) {
        Optional<String> cargo = examples.first(map -> map.level().items(ItemType.AIRDROP).stream()
                .map(marker -> marker.text("SpawnTable_ID"))
                .filter(id -> models.catalogue()
                        .spawnTables()
                        .table(NumberUtils.toInt(id))
                        .filter(models.catalogue()::reachesPlayers)
                        .isPresent())
                .findFirst());
        List<Vec3> places = new OpenGround(Site.of(level, models), random).spread(Math.max(4, towns.size()), wanted);
        return cargo.map(table -> level.update(
                        LevelFile.HIERARCHY,
                        all -> all.plus(places.stream()
                                .map(at -> HierarchyItem.create(ItemType.AIRDROP, at)
                                        .with("SpawnTable_ID", table))
                                .toList())))
                .orElse(level);
    }
}
