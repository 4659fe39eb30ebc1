package app.turnstone.check;

import static app.turnstone.check.Faults.BORROWED;
import static app.turnstone.check.Faults.NAN;
import static app.turnstone.check.Faults.ORIGIN;
import static app.turnstone.check.Faults.UNKNOWN;
import static app.turnstone.check.Faults.add;
import static app.turnstone.check.Faults.at;
import static app.turnstone.check.Faults.error;
import static app.turnstone.check.Faults.hierarchy;
import static app.turnstone.check.Faults.item;
import static app.turnstone.check.Faults.json;
import static app.turnstone.check.Faults.notice;
import static app.turnstone.check.Faults.object;
import static app.turnstone.check.Faults.tier;
import static app.turnstone.check.Faults.tiers;
import static app.turnstone.check.Faults.tree;
import static app.turnstone.check.Faults.warning;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.check.Faults.Fault;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.Tree;
import app.turnstone.model.TestTown;
import app.turnstone.store.LevelTemplate;
import app.turnstone.things.NewThings;
import app.turnstone.things.Village;
import java.util.List;

/** Faults of what is placed, and of the assets that it needs. */
final class WorldFaults {
    private WorldFaults() {}

    static List<Fault> world() {
        return List.of(
                error(
                        "terrain.overwritten-tiles",
                        "4 tiles are replaced",
                        level -> json("{}").apply(level.without(LevelFile.CONVERTED_MARKER))),
                error("terrain.unlisted-tiles", "Level.hierarchy is gone", level -> level.without(LevelFile.HIERARCHY)),
                warning("terrain.unlisted-tiles", "(0, 0)", WorldFaults::unlisted),
                notice(
                        "terrain.unlisted-tiles",
                        "(5, 5)",
                        level -> level.withPart(Part.present(LevelFile.heights(new TileCoord(5, 5)), HeightTile.FLAT))),
                warning(
                        "terrain.missing-tiles",
                        "heightmap: (0, 0)",
                        level -> level.without(LevelFile.heights(ORIGIN))),
                warning(
                        "terrain.cracked-edges",
                        "5.00 m",
                        level -> level.with(
                                LevelFile.heights(ORIGIN),
                                HeightTile.of((row, column) ->
                                        HeightTile.toRaw(LevelTemplate.GROUND + (row == 9 && column == 0 ? 5 : 0))))),
                error(
                        "record.not-a-number",
                        "1 tree is",
                        level -> level.update(
                                LevelFile.TREES,
                                trees -> trees.withRows(trees.rows().plus(Tree.placed(Village.PINE, 0, NAN))))),
                error("record.not-a-number", "hierarchy item", level -> item(level, ItemType.SAFEZONE, NAN, 5)),
                error(
                        "record.misfiled",
                        "1 buildable is",
                        level -> level.update(
                                LevelFile.BUILDABLES,
                                file -> file.withRows(file.rows().plus(new Buildable(at(5, 5), Vec3.ZERO, 4, 7))))),
                warning(
                        "record.duplicate-id",
                        "2 objects share",
                        level -> object(object(level, Village.HOUSE, 5), Village.HOUSE, 5)),
                warning(
                        "record.duplicate-id",
                        "hierarchy items share",
                        level -> level.update(
                                LevelFile.HIERARCHY,
                                all -> all.withItems(all.items().map(it -> it.withInstanceId(1))))),
                notice(
                        "record.low-id-counter",
                        "ids up to 40",
                        level -> object(level, Village.HOUSE, 40)
                                .update(LevelFile.OBJECTS, file -> file.withRows(file.rows(), 3))),
                warning(
                        "record.misread-item",
                        "Mod.Portal",
                        level -> hierarchy(text -> text.replace("SDG.Unturned.SafezoneVolume", "Mod.Portal"))
                                .apply(item(level, ItemType.SAFEZONE, at(0, 0), 5))),
                warning(
                        "record.misread-item",
                        "comma",
                        level -> hierarchy(text -> text.replace("\"1.5\"", "\"1,5\""))
                                .apply(item(level, ItemType.SAFEZONE, at(1.5, 0), 5))),
                warning(
                        "navigation.overlap",
                        "0 and 1",
                        level -> add(
                                add(level, NewThings.navigationFlag().movedTo(at(0, 0))),
                                NewThings.navigationFlag().movedTo(at(10, 0)))),
                warning("navigation.no-mesh", "1 navigation area is", level -> add(level, NewThings.navigationFlag())));
    }

    static List<Fault> site() {
        double ground = Village.GROUND;
        return List.of(
                notice(
                        "thing.floating",
                        "1 × Table is floating",
                        level -> TestTown.with(level, TestTown.at(TestTown.TABLE, 50, ground + 2, 0))),
                notice(
                        "thing.buried",
                        "1 × Table is wholly under",
                        level -> TestTown.with(level, TestTown.at(TestTown.TABLE, 50, ground - 2, 0))),
                notice(
                        "tree.on-road",
                        "1 × Spruce is on a road",
                        level -> RoadEdits.draw(
                                TestTown.with(level, TestTown.at(TestTown.SPRUCE, 50, ground, 1)),
                                List.of(at(0, 0), at(90, 0)),
                                0,
                                Guid.NONE)),
                notice(
                        "tree.in-building",
                        "1 × Spruce is inside",
                        level -> TestTown.with(
                                level,
                                TestTown.at(TestTown.SPRUCE, 50, ground, 1),
                                TestTown.at(TestTown.VILLA, 50, TestTown.FLOOR, 0))),
                notice(
                        "building.in-building",
                        "2 × Villa are in another building",
                        level -> TestTown.with(
                                level,
                                TestTown.at(TestTown.VILLA, 50, TestTown.FLOOR, 0),
                                TestTown.at(TestTown.VILLA, 54, TestTown.FLOOR, 1))),
                notice(
                        "building.on-road",
                        "1 × Villa is on a road",
                        level -> RoadEdits.draw(
                                TestTown.with(level, TestTown.at(TestTown.VILLA, 50, TestTown.FLOOR, 1)),
                                List.of(at(0, 0), at(90, 0)),
                                0,
                                Guid.NONE)),
                notice(
                        "building.half-buried",
                        "1 × Villa is half buried",
                        level -> TestTown.with(level, TestTown.at(TestTown.VILLA, 50, ground - 3, 0))),
                notice(
                        "road.too-steep",
                        "Road 0 climbs at",
                        level -> RoadEdits.draw(
                                TestTown.withHill(level, 130, 100, 25),
                                List.of(at(30, 100), at(230, 100)),
                                0,
                                Guid.NONE)),
                warning(
                        "spawn.in-solid",
                        "1 player spawn is inside",
                        level -> TestTown.with(
                                level,
                                NewThings.player(false).movedTo(at(50, 0)),
                                TestTown.at(TestTown.BLOCK, 50, ground, 0))),
                notice(
                        "group.missing-member",
                        "In the group Farm, 1 member is not found: Barn",
                        level -> level.with(
                                LevelFile.TEAM,
                                Bytes.utf8("{\"groups\": {\"Farm\": {\"members\": {\"object #9\": \"Barn\"}}}}"))));
    }

    static List<Fault> assets() {
        LevelFile<Blob> asset = LevelFile.carried("Bundles/Mine/Mine.dat");
        return List.of(
                error("assets.missing-dependency", "12345", json("{\"RequiredWorkshopFileIds\": [12345]}")),
                error(
                        "assets.missing",
                        UNKNOWN + " is missing for 2 trees, which a save in the game's editor would erase",
                        level -> tree(tree(level, UNKNOWN), UNKNOWN)),
                warning(
                        "assets.missing",
                        "1 object, which the game's editor keeps",
                        level -> object(level, UNKNOWN, 1)),
                warning("assets.missing-reference", "would erase: id 999 in \"Farm\"", tiers(tier(1, 4, 999))),
                warning(
                        "assets.missing-reference",
                        "level asset",
                        json("{\"Asset\": {\"GUID\": \"" + UNKNOWN + "\"}}")),
                warning("assets.undeclared-dependency", "Workshop item 777", level -> object(level, BORROWED, 1)),
                warning("assets.not-loaded", "Mine.dat", level -> level.with(asset, Bytes.utf8("Type Nonsense\n")))
                        .curedBy(level -> level.without(asset)));
    }

    private static Level unlisted(Level level) {
        return level.update(
                LevelFile.HIERARCHY,
                all -> all.withTiles(all.tiles().stream()
                        .filter(tile -> !tile.coord().equals(ORIGIN))
                        .toList()));
    }
}
