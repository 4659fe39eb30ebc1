package app.turnstone.arena;

import app.turnstone.assets.Catalogue;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.LevelReferences;
import app.turnstone.model.site.Floors;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.indexed.TableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything of a level that decides how its rounds go, for one difficulty. */
public record Arena(
        Level level,
        ArenaRules rules,
        Limits limits,
        List<StartCircle> circles,
        List<Vec3> starts,
        List<Marker> markers,
        Floors floors) {
    private static final double OFF_RADIUS = 16_384;

    /** Where an airdrop can land. One whose table is not installed can be picked, and then no plane comes. */
    public record Marker(Vec3 position, boolean tableMissing) {}

    /** Tables count as missing only where the catalogue has the game's own. */
    public static Arena of(Level level, Catalogue catalogue, Difficulty difficulty, Host host) {
        ArenaRules rules = ArenaRules.of(level, difficulty, host);
        List<Vec3> starts = SpawnKind.PLAYER.points(level).stream()
                .filter(SpawnPoint::alternate)
                .map(SpawnPoint::position)
                .toList();
        List<StartCircle> circles = new ArrayList<>();
        new Things(level, catalogue)
                .all(ThingKind.VOLUME)
                .filter(thing -> rules.compactor())
                .forEach(thing -> thing.item()
                        .filter(item -> item.type() == ItemType.ARENA_COMPACTOR)
                        .map(HierarchyItem::volume)
                        .ifPresent(volume -> circles.add(start(
                                circles.size(),
                                new Circle(
                                        volume.position().x(), volume.position().z(), volume.radius()),
                                thing.id().row() < level.hierarchy().items().nextId()
                                        ? StartCircle.Source.VOLUME
                                        : StartCircle.Source.LEGACY_NODE,
                                Optional.of(thing.id()),
                                starts))));
        if (circles.isEmpty()) {
            circles.add(start(
                    0,
                    new Circle(0, 0, rules.compactor() ? rules.size().side() / 2.0 : OFF_RADIUS),
                    rules.compactor() ? StartCircle.Source.WHOLE_MAP : StartCircle.Source.COMPACTOR_OFF,
                    Optional.empty(),
                    starts));
        }
        return new Arena(
                level, rules, Limits.of(level), List.copyOf(circles), starts, markers(level, catalogue), Floors.NONE);
    }

    /** With floors over its water. Without, it has only the terrain. */
    public Arena with(Floors built) {
        return new Arena(level, rules, limits, circles, starts, markers, built);
    }

    /** A marker with no table is ignored by the game. */
    public static List<Marker> markers(Level level, Catalogue catalogue) {
        return LevelReferences.airdrops(level).stream()
                .map(cargo -> new Marker(
                        cargo.position().orElseThrow(),
                        catalogue.hasGame() && cargo.target(catalogue).isEmpty()))
                .toList();
    }

    /** The ways of going wrong that apply here. */
    public List<Mishap> mishaps() {
        return Stream.of(Mishap.values())
                .filter(mishap ->
                        mishap != Mishap.OUTSIDE_PLAY_AREA || limits.area().isPresent())
                .toList();
    }

    /** The markers that some first target of this circle admits. */
    public List<Marker> reachableMarkers(StartCircle start) {
        return markers.stream()
                .filter(marker -> rules.airdrops()
                        && firstTargetsNear(start.circle(), marker.position())
                                .anyMatch(target -> target.admitsAirdrop(marker.position())))
                .toList();
    }

    /** Whether players who start in this circle can get any item: from a loadout, an item point or an airdrop. */
    public boolean arms(StartCircle start) {
        TableSet tables = TableSet.of(level, SpawnKind.ITEM);
        return Stream.of(Loadout.ARENA, Loadout.SPAWN)
                        .flatMap(field -> level.config().loadouts(field).stream())
                        .anyMatch(loadout -> loadout.amount() > 0)
                || reachableMarkers(start).stream().anyMatch(marker -> !marker.tableMissing())
                || SpawnKind.ITEM.points(level).stream()
                        .anyMatch(point -> !start.circle()
                                        .excludes(
                                                point.position().x(),
                                                point.position().z())
                                && tables.has(point.table())
                                && namesAnything(tables.plain().get(point.table())));
    }

    private static boolean namesAnything(SpawnTable table) {
        return table.spawnAssetId() != 0
                || table.tiers().stream().anyMatch(tier -> !tier.ids().isEmpty());
    }

    /** The border can make a target that is not the nearest the best, so this tries a spread of them as well. */
    private Stream<Circle> firstTargetsNear(Circle start, Vec3 spot) {
        if (!rules.compactor()) {
            return Stream.of(start);
        }
        double towards = Math.atan2(spot.z() - start.z(), spot.x() - start.x()) / (2 * Math.PI);
        double nearest =
                Math.min(1, start.distanceTo(spot.x(), spot.z()) / Math.abs((1 - rules.factor()) * start.radius()));
        return Stream.concat(
                Stream.of(rules.target(start, towards, nearest)),
                IntStream.range(0, 48 * 17)
                        .mapToObj(i -> rules.target(start, towards + i % 48 / 48.0, Math.floorDiv(i, 48) / 16.0)));
    }

    private static StartCircle start(
            int index, Circle circle, StartCircle.Source source, Optional<ThingId> thing, List<Vec3> starts) {
        return new StartCircle(
                index,
                circle,
                source,
                thing,
                starts.stream().filter(circle::admitsSpawn).toList());
    }
}
