package app.turnstone.check;

import static app.turnstone.check.Faults.ORIGIN;
import static app.turnstone.check.Faults.UNKNOWN;
import static app.turnstone.check.Faults.add;
import static app.turnstone.check.Faults.at;
import static app.turnstone.check.Faults.error;
import static app.turnstone.check.Faults.item;
import static app.turnstone.check.Faults.marker;
import static app.turnstone.check.Faults.notice;
import static app.turnstone.check.Faults.object;
import static app.turnstone.check.Faults.player;
import static app.turnstone.check.Faults.players;
import static app.turnstone.check.Faults.point;
import static app.turnstone.check.Faults.tier;
import static app.turnstone.check.Faults.tiers;
import static app.turnstone.check.Faults.warning;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Guid;
import app.turnstone.check.Faults.Fault;
import app.turnstone.edit.mapinfo.MapText;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.edit.terrain.TileEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Road;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.TableLists;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Spawns, tables and ground that spoil play. */
final class PlayFaults {
    private PlayFaults() {}

    static List<Fault> play() {
        return List.of(
                warning("terrain.no-ground", "(0, 0)", level -> TileEdits.remove(level, ORIGIN)),
                warning(
                        "terrain.below-floor",
                        "down to -20 m",
                        level -> level.update(LevelFile.LIGHTING, light -> light.withSeaLevel(1))
                                .with(
                                        LevelFile.heights(ORIGIN),
                                        HeightTile.of((row, column) -> HeightTile.toRaw(-20)))),
                warning(
                        "terrain.fallback",
                        "Fallback_Red (layer 0) on 25.0%",
                        level -> TileEdits.setMaterial(
                                level, ORIGIN::equals, 0, TerrainMaterials.named("Fallback_Red"))),
                error("spawn.out-of-reach", "below y = 0", level -> player(level, at(5, 5).withY(-20), false)),
                error("spawn.out-of-reach", "over no ground", level -> player(level, at(3000, 5), false)),
                warning(
                        "spawn.out-of-reach",
                        "1 object is",
                        level -> add(
                                item(level, ItemType.UNDERGROUND_WHITELIST, at(9, 9).withY(-20), 30),
                                Village.of(Village.HOUSE).movedTo(at(9, 9).withY(-20)))),
                error(
                        "spawn.out-of-bounds",
                        "x 300",
                        level -> player(players(point -> true).apply(level), at(300, 0), false)),
                warning(
                        "spawn.yields-nothing",
                        "\"Farm\", with 1 point, yields nothing: it has no tiers",
                        drawing(SpawnKind.ITEM, 0)),
                warning(
                        "spawn.yields-nothing",
                        "Cache (72) names the missing spawn table 999",
                        drawing(SpawnKind.ITEM, 73)),
                warning("spawn.yields-nothing", "Rifle (4), which is no animal", drawing(SpawnKind.ANIMAL, 70)),
                warning(
                        "navigation.margin",
                        "The 1 zombie point of area 1 counts for area 0",
                        level -> point(
                                TableEdits.create(area(area(level, 0), 70), SpawnKind.ZOMBIE, "Farm"),
                                SpawnKind.ZOMBIE,
                                SpawnPoint.of(0, at(50, 0)))),
                warning("arena.idle-airdrop", "no cargo table", level -> marker(level, at(0, 0), 0)),
                error(
                                "horde.no-wave",
                                "no navigation area",
                                level -> new Things(level, Catalogue.EMPTY)
                                        .remove(Village.ids(level, ThingKind.NAV_FLAG)))
                        .onHorde(),
                error(
                                "horde.no-wave",
                                "has a zombie point",
                                level -> level.with(LevelFile.ZOMBIE_POINTS, LevelFile.ZOMBIE_POINTS.empty()))
                        .onHorde(),
                notice(
                        "record.twins",
                        "1 object is the exact twin",
                        level -> object(object(level, Village.HOUSE, 5), Village.HOUSE, 6)),
                notice(
                                "map.built-in-triggers",
                                "calls itself PEI",
                                level -> MapText.set(level, MapText.ENGLISH, "Name", "PEI"))
                        .curedBy(level -> MapText.set(level, MapText.ENGLISH, "Name", "Isle")),
                warning(
                        "assets.invisible-road",
                        "no Roads.unity3d",
                        level -> level.update(
                                LevelFile.ROADS,
                                file -> file.withRows(file.rows()
                                        .plus(new Road(
                                                0,
                                                false,
                                                Guid.NONE,
                                                Stream.of(at(0, 0), at(50, 0))
                                                        .map(at -> new Road.Joint(
                                                                at, Vec3.ZERO, Vec3.ZERO, Road.Joint.FREE, 0, false))
                                                        .toList()))))),
                warning(
                        "assets.missing",
                        "45000, GUID " + UNKNOWN
                                + ", is missing for 1 object, which the game's editor keeps when it saves; at x 9, y 32, z 9",
                        level -> level.update(
                                LevelFile.OBJECTS,
                                file -> file.withRows(
                                        file.rows().plus(LevelObject.placed(UNKNOWN, 45_000, at(9, 9), 1)), 2))));
    }

    static List<Fault> spawns() {
        return List.of(
                error(
                        "spawn.table-range",
                        "of table 2",
                        level -> point(level, SpawnKind.VEHICLE, SpawnPoint.of(2, at(5, 5)))),
                warning("spawn.empty-tier", "\"Farm\"", tiers(tier(0.5f, 4), tier(0.5f))),
                warning("spawn.chances", "\"Farm\"", tiers(tier(0.5f, 4), tier(0.2f, 4))),
                warning("spawn.chances", "sum to 1", tiers(tier(Float.NaN, 4))),
                warning("spawn.no-player", "no player spawn", players(point -> true)),
                error("spawn.no-player", "no lobby spawn", players(point -> !point.alternate()))
                        .onArena(),
                warning("spawn.under-ground", "under the terrain", level -> player(level, at(5, 5).withY(29), false)),
                warning(
                        "spawn.under-water",
                        "under water",
                        level -> player(item(level, ItemType.WATER, at(200, 200), 20), at(200, 200), false)),
                warning("spawn.out-of-bounds", "x 300", level -> player(level, at(300, 0), false)),
                warning(
                        "spawn.outside-navigation",
                        "1 zombie spawn is",
                        level -> point(
                                TableEdits.create(level, SpawnKind.ZOMBIE, "Farm"),
                                SpawnKind.ZOMBIE,
                                SpawnPoint.of(0, at(5, 5)))));
    }

    private static Level area(Level level, double x) {
        return add(level, NewThings.navigationFlag().withPose(Pose.at(at(x, 0)).withScale(Vec3.all(64))));
    }

    /** One point, of a table that draws from this spawn asset. */
    private static UnaryOperator<Level> drawing(SpawnKind kind, int asset) {
        return level -> point(
                TableLists.add(level, kind, new SpawnTable(Rgb.WHITE, ShortText.of("Farm"), asset, List.of())),
                kind,
                SpawnPoint.of(0, at(5, 5)));
    }
}
