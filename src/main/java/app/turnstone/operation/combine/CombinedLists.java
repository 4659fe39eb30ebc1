package app.turnstone.operation.combine;

import app.turnstone.assets.RoadTextures;
import app.turnstone.base.Blob;
import app.turnstone.config.Train;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.spawn.ZombieTables;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.NavFlags;
import app.turnstone.level.world.NavZombies;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.operation.Proposal;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Appends another level's lists whose entries are referred to by index, and renumbers the references. */
final class CombinedLists {
    /** A zombie's loot index that no item table can have. */
    private static final int NO_LOOT = Limit.BYTE;

    private CombinedLists() {}

    static Level spawns(Level base, Level other) {
        int ownItems = SpawnKind.ITEM.tableNames(base).size();
        int theirItems = SpawnKind.ITEM.tableNames(other).size();
        Level result = base.update(LevelFile.ZOMBIE_TABLES, own -> {
            // An index past the end means no drops, and must not come to name one of the new tables.
            ZombieTables zombies = own.withTables(own.tables().stream()
                    .map(table -> table.lootIndex() >= ownItems && table.lootIndex() < ownItems + theirItems
                            ? table.withLootIndex(NO_LOOT)
                            : table)
                    .toList());
            for (ZombieTable table : other.get(LevelFile.ZOMBIE_TABLES).tables()) {
                zombies = zombies.plus(
                        table.withLootIndex(table.lootIndex() < theirItems ? table.lootIndex() + ownItems : NO_LOOT));
            }
            return zombies;
        });
        for (SpawnKind kind : SpawnKind.values()) {
            int first = kind.tableNames(base).size();
            for (LevelFile<Spawns> file : kind.tablesFile().stream().toList()) {
                result = result.update(
                        file,
                        own -> own.withTables(
                                joined(own.tables(), other.get(file).tables())));
            }
            List<SpawnPoint> points = kind.points(other).stream()
                    .map(point -> point.withTable(point.table() + first).withPosition(point.position()))
                    .toList();
            result = result.update(
                    kind.pointsFile(), own -> own.withPoints(own.points().plusAll(points)));
        }
        return result;
    }

    /** A map without road textures takes the other's, with their widths unless its own roads were laid with others. */
    private static Level withRoadBundle(Level base, Level other, Proposal.Findings findings) {
        if (base.has(LevelFile.ROAD_BUNDLE) || !other.has(LevelFile.ROAD_BUNDLE)) {
            return base;
        }
        findings.notices.add(
                "The base map has no Roads.unity3d, so it takes the added map's. Without one, roads can be neither seen nor driven on");
        Level bundled = base.with(LevelFile.ROAD_BUNDLE, other.get(LevelFile.ROAD_BUNDLE));
        return base.get(LevelFile.ROADS).rows().size() == 0
                        || base.get(LevelFile.ROAD_MATERIALS).entries().isEmpty()
                ? bundled.with(LevelFile.ROAD_MATERIALS, other.get(LevelFile.ROAD_MATERIALS))
                : bundled;
    }

    static Level roads(Level into, Level other, Proposal.Findings findings) {
        Level base = withRoadBundle(into, other, findings);
        RoadMaterials own = base.get(LevelFile.ROAD_MATERIALS);
        RoadMaterials theirs = other.get(LevelFile.ROAD_MATERIALS);
        List<Road> roads = other.get(LevelFile.ROADS).rows().stream()
                .map(road -> new Road(
                        own.nearest(theirs.get(road.material()), road.material(), RoadTextures.count(base)),
                        road.loop(),
                        road.asset(),
                        road.joints()))
                .toList();
        if (roads.stream().anyMatch(road -> road.asset().isNone())) {
            findings.notices.add(
                    "The added roads take those road materials of the base map that are nearest in surface and width, because Roads.unity3d fixes which exist");
        }
        int first = base.get(LevelFile.ROADS).rows().size();
        List<Train> trains = other.config().trains().stream()
                .map(train -> train.withRoadIndex(train.roadIndex() + first))
                .toList();
        if (trains.stream()
                .anyMatch(train ->
                        base.config().trains().stream().anyMatch(mine -> mine.vehicleId() == train.vehicleId()))) {
            findings.notices.add("Both maps have a train of the same vehicle; the game runs only the first");
        }
        Level result =
                base.update(LevelFile.ROADS, file -> file.withRows(file.rows().plusAll(roads)));
        return trains.isEmpty()
                ? result
                : result.update(
                        LevelFile.CONFIG,
                        config -> config.withTrains(joined(base.config().trains(), trains)));
    }

    /** The three lists and the mesh files go by one index, so each map's are first brought to one length. */
    static Level navigation(Level base, Level other) {
        int first = areaCount(base);
        int count = areaCount(other);
        if (count == 0) {
            return base;
        }
        NavFlags flags = base.require(LevelFile.NAV_FLAGS);
        List<NavFlags.Flag> newFlags = Stream.concat(
                        IntStream.range(flags.rows().size(), first).mapToObj(i -> flag(base, i, flags)),
                        IntStream.range(0, count).mapToObj(i -> flag(other, i, flags)))
                .toList();
        Level result = base.with(
                        LevelFile.NAV_FLAGS, flags.withRows(flags.rows().plusAll(newFlags)))
                .update(
                        LevelFile.NAV_BOUNDS,
                        own -> new NavBounds(own.version(), ofBoth(base, other, CombinedLists::area)))
                .update(
                        LevelFile.NAV_ZOMBIES,
                        own -> new NavZombies(
                                own.version(),
                                ofBoth(
                                        base,
                                        other,
                                        (level, i) ->
                                                level.get(LevelFile.NAV_ZOMBIES).get(i))));
        for (int i = 0; first + i <= Limit.BYTE; i++) {
            LevelFile<Blob> mesh = LevelFile.navmesh(first + i);
            result = i < count && other.has(LevelFile.navmesh(i))
                    ? result.with(mesh, other.get(LevelFile.navmesh(i)))
                    : result.without(mesh);
        }
        return result;
    }

    private static <T> List<T> ofBoth(Level base, Level other, BiFunction<Level, Integer, T> entry) {
        return Stream.of(base, other)
                .flatMap(level -> IntStream.range(0, areaCount(level)).mapToObj(i -> entry.apply(level, i)))
                .toList();
    }

    private static int areaCount(Level level) {
        return Math.max(
                level.get(LevelFile.NAV_FLAGS).rows().size(),
                level.get(LevelFile.NAV_BOUNDS).areas().size());
    }

    /** As {@code into} stores it. An area without a flag gets one from its bounds. */
    private static NavFlags.Flag flag(Level level, int index, NavFlags into) {
        NavFlags flags = level.get(LevelFile.NAV_FLAGS);
        if (index < flags.rows().size()) {
            NavFlags.Flag flag = flags.rows().toList().get(index);
            return new NavFlags.Flag(
                    flag.position(), into.stored(flags.extent(flag.width())), into.stored(flags.extent(flag.height())));
        }
        NavBounds.Area area = area(level, index);
        return new NavFlags.Flag(
                area.centre(),
                into.stored(area.size().x() - NavBounds.MARGIN),
                into.stored(area.size().z() - NavBounds.MARGIN));
    }

    /** A flag without bounds gets them at every height. */
    private static NavBounds.Area area(Level level, int index) {
        List<NavBounds.Area> areas = level.get(LevelFile.NAV_BOUNDS).areas();
        if (index < areas.size()) {
            return areas.get(index);
        }
        NavFlags flags = level.get(LevelFile.NAV_FLAGS);
        NavFlags.Flag flag = flags.rows().toList().get(index);
        return new NavBounds.Area(
                flag.position().withY(0),
                new Vec3(flags.extent(flag.width()), 2048, flags.extent(flag.height()))
                        .plus(Vec3.all(NavBounds.MARGIN)));
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
