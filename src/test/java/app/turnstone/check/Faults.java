package app.turnstone.check;

import app.turnstone.arena.LimitKey;
import app.turnstone.arena.Limits;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Guid;
import app.turnstone.base.Images;
import app.turnstone.check.rule.Severity;
import app.turnstone.edit.mapinfo.MapText;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.edit.terrain.TileEdits;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Lighting;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.Tree;
import app.turnstone.model.ModelSource;
import app.turnstone.model.TestTown;
import app.turnstone.store.LevelTemplate;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.TableLists;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** For every rule, ways to build its fault into a healthy level. */
final class Faults {
    static final Guid UNKNOWN = new Guid(7, 7);
    static final Guid BORROWED = TestGame.guid(50);
    private static final TileCoord ORIGIN = new TileCoord(0, 0);
    private static final Vec3 NAN = new Vec3(Float.NaN, 0, 0);

    /** {@code byHand} stands in where the rule offers no fix. */
    record Fault(
            String id,
            Severity severity,
            String says,
            LevelType type,
            UnaryOperator<Level> build,
            Optional<UnaryOperator<Level>> byHand) {
        Fault onArena() {
            return new Fault(id, severity, says, LevelType.ARENA, build, byHand);
        }

        Fault onHorde() {
            return new Fault(id, severity, says, LevelType.HORDE, build, byHand);
        }

        Fault curedBy(UnaryOperator<Level> edit) {
            return new Fault(id, severity, says, type, build, Optional.of(edit));
        }

        @Override
        public String toString() {
            return id + ": " + says;
        }
    }

    private Faults() {}

    static List<Fault> all() {
        return Stream.of(
                        files(),
                        losses(),
                        play(),
                        config(),
                        world(),
                        assets(),
                        spawns(),
                        site(),
                        arena(),
                        BakeFaults.all())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Fault> site() {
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
                        "1 tree is on a road",
                        level -> RoadEdits.draw(
                                TestTown.with(level, TestTown.at(TestTown.SPRUCE, 50, ground, 1)),
                                List.of(at(0, 0), at(90, 0)),
                                0,
                                Guid.NONE)),
                notice(
                        "tree.in-building",
                        "1 tree is inside",
                        level -> TestTown.with(
                                level,
                                TestTown.at(TestTown.SPRUCE, 50, ground, 1),
                                TestTown.at(TestTown.VILLA, 50, TestTown.FLOOR, 0))),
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

    private static List<Fault> files() {
        return List.of(
                error(
                        "file.letter-case",
                        "must be spelt Level/Objects.dat",
                        level -> level.with(LevelFile.carried("Level/objects.dat"), bytes(level, LevelFile.OBJECTS))
                                .without(LevelFile.OBJECTS)),
                error(
                        "file.lfs-pointer",
                        "Foliage.blob is a Git LFS pointer",
                        level -> level.with(
                                LevelFile.FOLIAGE,
                                Bytes.utf8("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 600\n"))),
                error(
                        "file.conflict-markers",
                        "unresolved merge",
                        hierarchy(text -> text.replaceFirst(
                                "(\"Available_Instance_ID\" \"\\d+\"\r?\n)",
                                "<<<<<<< HEAD\n$1=======\n$1>>>>>>> theirs\n"))),
                error(
                        "file.conflict-markers",
                        "Players.dat holds",
                        level -> raw(
                                level,
                                LevelFile.PLAYERS,
                                Bytes.utf8("<<<<<<< HEAD\n")
                                        .plus(bytes(level, LevelFile.PLAYERS))
                                        .plus(Bytes.utf8("\n=======\nx\n>>>>>>> theirs\n")))),
                error(
                        "file.aborts-load",
                        "unknown value \"Egg\"",
                        level -> hierarchy(text -> text.replace("\"Box\"", "\"Egg\""))
                                .apply(item(level, ItemType.SAFEZONE, at(0, 0), 10))),
                error("file.aborts-load", "inside its header", level -> level.with(LevelFile.FOLIAGE, Bytes.EMPTY)),
                error(
                        "file.aborts-load",
                        "moon",
                        level -> level.update(
                                LevelFile.LIGHTING,
                                light -> light.withCycle(new Lighting.Cycle(0, 0.6f, 0.5f, 0.3f, 9)))),
                error(
                        "file.damaged",
                        "Lighting.dat is damaged at byte",
                        level -> raw(
                                level,
                                LevelFile.LIGHTING,
                                bytes(level, LevelFile.LIGHTING).slice(0, 100))),
                error(
                        "file.damaged",
                        "cut short",
                        level -> raw(
                                level,
                                LevelFile.heights(ORIGIN),
                                bytes(level, LevelFile.heights(ORIGIN)).slice(0, 9000))),
                notice(
                        "file.trailing-bytes",
                        "3 bytes after",
                        level -> raw(
                                level,
                                LevelFile.PLAYERS,
                                bytes(level, LevelFile.PLAYERS).plus(Bytes.utf8("abc")))),
                error("file.trailing-bytes", "count is too low", level -> {
                    byte[] trees = bytes(tree(tree(level, Village.PINE), Village.PINE), LevelFile.TREES)
                            .array();
                    trees[1]--;
                    return raw(level, LevelFile.TREES, Bytes.wrap(trees));
                }),
                warning("release.version-unchanged", "Objects.dat changed", level -> object(level, Village.HOUSE, 1)));
    }

    private static List<Fault> losses() {
        LevelFile<Blob> asset = LevelFile.carried("Bundles/Mine/Mine.unity3d");
        return List.of(
                error(
                        "file.damaged",
                        "Objects.dat is damaged at byte 0: it holds nothing but zeros",
                        zeroed(LevelFile.OBJECTS)),
                error("file.damaged", "Trees.dat is damaged at byte 0", zeroed(LevelFile.TREES)),
                error("file.damaged", "Level.dat is damaged at byte 0", zeroed(LevelFile.INFO)),
                error("file.damaged", "nothing but zeros", zeroed(LevelFile.HIERARCHY)),
                error(
                        "file.damaged",
                        "web page",
                        hierarchy(text -> "<html><body class=\"error\">Not found</body></html>")),
                error(
                        "file.damaged",
                        "run of zeros",
                        level -> raw(level, LevelFile.ITEM_POINTS, Bytes.wrap(Arrays.copyOf(new byte[] {4}, 40_000)))),
                error("file.zero-filled", "Tile_0_0_Source.heightmap", zeroed(LevelFile.heights(ORIGIN))),
                error("file.zero-filled", "Tile_0_0_Source.splatmap", zeroed(LevelFile.splats(ORIGIN))),
                error("file.zero-filled", "Mine.unity3d", level -> level.with(asset, Bytes.wrap(new byte[9000]))),
                error("file.missing", "Level.dat", level -> level.without(LevelFile.INFO)),
                error("file.missing", "Lighting.dat", level -> level.without(LevelFile.LIGHTING)),
                warning("file.missing", "Objects.dat", level -> level.without(LevelFile.OBJECTS)),
                error(
                        "terrain.wrong-size",
                        "made for Small",
                        level -> raw(
                                json("{}").apply(level.without(LevelFile.CONVERTED_MARKER)),
                                LevelFile.of("Terrain/Heightmap.png"),
                                Images.png(new BufferedImage(129, 129, BufferedImage.TYPE_INT_ARGB)))),
                warning(
                                "assets.damaged-bundle",
                                "Charts.unity3d is damaged: it does not start like a Unity bundle",
                                level -> level.with(ModelSource.CHARTS, Bytes.utf8("<html>")))
                        .curedBy(level -> level.without(ModelSource.CHARTS)),
                warning(
                        "assets.stale-hash",
                        "mine.masterbundle.hash is stale",
                        level -> level.with(LevelFile.carried("Bundles/mine.masterbundle"), Bytes.utf8("UnityFS"))
                                .with(
                                        LevelFile.carried("Bundles/mine.masterbundle.hash"),
                                        Bytes.utf8("\2" + "x".repeat(60)))));
    }

    private static List<Fault> play() {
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

    private static UnaryOperator<Level> zeroed(LevelFile<?> file) {
        return level -> raw(level, file, Bytes.wrap(new byte[bytes(level, file).length()]));
    }

    private static Level unlisted(Level level) {
        return level.update(
                LevelFile.HIERARCHY,
                all -> all.withTiles(all.tiles().stream()
                        .filter(tile -> !tile.coord().equals(ORIGIN))
                        .toList()));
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

    private static List<Fault> config() {
        return List.of(
                error("config.rejected", "Line 1, column 15", json("{\"Gravity\": -5; \"Tips\": 0}")),
                warning(
                        "config.out-of-range",
                        "Items.Spawn_Chance is 10, and should be at most 1",
                        json("{\"Mode_Config_Overrides\": {\"Items.Spawn_Chance\": 10}}")),
                error(
                        "config.out-of-range",
                        "On Hard: Players.Health_Default is 256",
                        json("{\"HardDifficulty_Config_Overrides\": {\"Players.Health_Default\": 256}}")),
                warning(
                                "config.misfit-magazine",
                                "Drum (6) does not fit Pistol (5)",
                                json("{\"Spawn_Loadouts\": [{\"Table_ID\": 74, \"Amount\": 2}]}"))
                        .curedBy(json("{}")),
                error("config.rejected", "comma", json("{\"Gravity\": -5 \"Tips\": 0}")),
                error("config.rejected", "quot", json("{“Gravity”: -5}")),
                error("config.rejected", "True", json("{\"Allow_Skills\": True}")),
                error("config.rejected", "Tips", json("{\"Tips\": 2.0}")),
                error("config.null-list", "Arena_Loadouts", json("{\"Arena_Loadouts\": [null]}"))
                        .onArena(),
                error("config.null-list", "Creators", json("{\"Creators\": null}")),
                warning("config.ignored-key", "Allow_Holiday_Redirects", json("{\"Allow_Holiday_Redirect\": true}")),
                warning("config.doubtful-value", "more than once", json("{\"Gravity\": -1, \"gravity\": -2}")),
                warning(
                        "config.skipped-override",
                        "Zombies.Spawn_Chance",
                        json("{\"Mode_Config_Overrides\": {\"Zombies.spawn_chance\": 1}}")),
                warning(
                        "config.skipped-override",
                        "all after it",
                        json(
                                "{\"Mode_Config_Overrides\": {\"Items.Spawn_Chance\": null, \"Zombies.Spawn_Chance\": 1}}")),
                warning("config.bad-version", "v1.2", json("{\"Version\": \"v1.2\"}")),
                warning(
                        "config.skipped-train",
                        "no road 3",
                        json("{\"Trains\": [{\"VehicleID\": 186, \"RoadIndex\": 3}]}")),
                warning("config.empty-loadout", "Amount is 0", json("{\"Spawn_Loadouts\": [{\"Table_ID\": 70}]}")),
                warning("config.empty-loadout", "Table_ID is 0", json("{\"Spawn_Loadouts\": [{\"Amount\": 1}]}")),
                warning(
                        "config.empty-loadout",
                        "no spawn table 999",
                        json("{\"Spawn_Loadouts\": [{\"Table_ID\": 999, \"Amount\": 1}]}")),
                warning(
                        "config.empty-loadout",
                        "unknown item 998",
                        json("{\"Spawn_Loadouts\": [{\"Table_ID\": 71, \"Amount\": 1}]}")));
    }

    private static List<Fault> world() {
        return List.of(
                error(
                        "terrain.overwritten-tiles",
                        "4 tiles are replaced",
                        level -> json("{}").apply(level.without(LevelFile.CONVERTED_MARKER))),
                error("terrain.unlisted-tiles", "Level.hierarchy is gone", level -> level.without(LevelFile.HIERARCHY)),
                warning("terrain.unlisted-tiles", "(0, 0)", Faults::unlisted),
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

    private static List<Fault> assets() {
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
                warning("assets.missing-reference", "would erase: 999 in \"Farm\"", tiers(tier(1, 4, 999))),
                warning(
                        "assets.missing-reference",
                        "level asset",
                        json("{\"Asset\": {\"GUID\": \"" + UNKNOWN + "\"}}")),
                warning("assets.undeclared-dependency", "Workshop item 777", level -> object(level, BORROWED, 1)),
                warning("assets.not-loaded", "Mine.dat", level -> level.with(asset, Bytes.utf8("Type Nonsense\n")))
                        .curedBy(level -> level.without(asset)));
    }

    private static List<Fault> spawns() {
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

    private static List<Fault> arena() {
        return Stream.concat(
                        Stream.of(
                                        error(
                                                "arena.too-few-spawns",
                                                "the map has no arena spawn",
                                                players(SpawnPoint::alternate)),
                                        error("arena.too-few-spawns", "seats nobody", level -> circle(level, 0, 80)),
                                        error(
                                                "arena.too-few-spawns",
                                                "seats 1 of 8",
                                                level -> player(circle(level, 0, 80), at(5, 5), true)),
                                        error(
                                                "arena.centre-out-of-bounds",
                                                "beyond the border",
                                                level -> circle(level, 300, 100)),
                                        error("arena.min-players", "is 0", override("Arena_Min_Players\": 0")),
                                        error(
                                                "arena.min-players",
                                                "On Hard: Arena_Min_Players is 1",
                                                json(
                                                        "{\"HardDifficulty_Config_Overrides\": {\"Events.Arena_Min_Players\": 1}}")),
                                        warning("arena.min-players", "is 4", override("Arena_Min_Players\": 4")),
                                        warning(
                                                "arena.unsafe-spawn",
                                                "out of bounds",
                                                level -> player(circle(level, 0, 400), at(250, 0), true)),
                                        warning(
                                                "arena.unsafe-spawn",
                                                "under the terrain",
                                                level -> player(level, at(5, 5).withY(10), true)),
                                        warning(
                                                "arena.unsafe-spawn",
                                                "kill volume",
                                                level -> item(level, ItemType.KILL, at(0, 100), 10)),
                                        warning("arena.unsafe-spawn", "so small", level -> circle(level, 120, 10)),
                                        warning("arena.lobby-in-play", "lobby spawn", level -> circle(level, 0, 200)),
                                        warning(
                                                "arena.never-closes",
                                                "speed is 0",
                                                override("Arena_Compactor_Speed_Tiny\": 0")),
                                        warning(
                                                "arena.never-closes",
                                                "factor is 1",
                                                override("Arena_Compactor_Shrink_Factor\": 1")),
                                        warning(
                                                "arena.never-closes",
                                                "factor is 0",
                                                override("Arena_Compactor_Shrink_Factor\": 0")),
                                        warning(
                                                "arena.never-closes",
                                                "damage",
                                                override(
                                                        "Arena_Compactor_Damage\": 0, \"Events.Arena_Compactor_Extra_Damage_Per_Second\": 0")),
                                        warning(
                                                "arena.timer-wraps",
                                                "Arena_Restart_Timer is 300",
                                                override("Arena_Restart_Timer\": 300")),
                                        warning(
                                                "arena.timer-wraps",
                                                "plus Arena_Clear_Timer is 257",
                                                override("Arena_Compactor_Delay_Timer\": 252")),
                                        notice("arena.limits", "end out of bounds", level -> circle(level, 150, 200))
                                                .curedBy(level -> Limits.with(
                                                        level, LimitKey.named("max_out_of_bounds"), "100%")),
                                        error(
                                                        "arena.limits",
                                                        "over the limit of 0:30",
                                                        level -> Limits.with(level, LimitKey.LONGEST, "30"))
                                                .curedBy(level -> Limits.with(level, LimitKey.LONGEST, "")),
                                        error(
                                                        "team.unusable",
                                                        "the limit players",
                                                        level -> level.with(
                                                                LevelFile.TEAM,
                                                                Bytes.utf8("{limits: {players: 'many'}}")))
                                                .curedBy(level -> Limits.with(level, LimitKey.PLAYERS, "8")),
                                        notice("arena.collapse", "circle 0", level -> circle(level, 150, 200)),
                                        warning(
                                                "arena.idle-airdrop",
                                                "cargo table",
                                                level -> marker(level, at(0, 0), 999)),
                                        warning(
                                                "arena.idle-airdrop",
                                                "out of reach",
                                                level -> marker(level, at(0, 0).withY(200), 70)),
                                        warning(
                                                "arena.idle-airdrop",
                                                "Pause is off",
                                                level -> override("Arena_Use_Compactor_Pause\": false")
                                                        .apply(marker(level, at(0, 0), 70))),
                                        warning(
                                                "arena.unused",
                                                "Use_Arena_Compactor is off",
                                                level -> json("{\"Use_Arena_Compactor\": false}")
                                                        .apply(circle(level, 0, 200))),
                                        warning(
                                                "arena.unused",
                                                "Trains is set",
                                                json("{\"Trains\": [{\"VehicleID\": 186}]}")))
                                .map(Fault::onArena),
                        Stream.of(
                                warning(
                                        "arena.unused",
                                        "Arena_Loadouts is set",
                                        json("{\"Arena_Loadouts\": [{\"Table_ID\": 70, \"Amount\": 1}]}")),
                                warning("arena.unused", "1 arena circle", level -> circle(level, 0, 200))))
                .toList();
    }

    private static Fault error(String id, String says, UnaryOperator<Level> build) {
        return new Fault(id, Severity.ERROR, says, LevelType.SURVIVAL, build, Optional.empty());
    }

    private static Fault warning(String id, String says, UnaryOperator<Level> build) {
        return new Fault(id, Severity.WARNING, says, LevelType.SURVIVAL, build, Optional.empty());
    }

    private static Fault notice(String id, String says, UnaryOperator<Level> build) {
        return new Fault(id, Severity.NOTICE, says, LevelType.SURVIVAL, build, Optional.empty());
    }

    private static Vec3 at(double x, double z) {
        return Village.at(x, z);
    }

    private static Bytes bytes(Level level, LevelFile<?> file) {
        return Formats.encode(level.part(file)).read(Formats.MAX_BYTES);
    }

    private static Level raw(Level level, LevelFile<?> file, Bytes bytes) {
        return level.withPart(Formats.decode(file, bytes));
    }

    private static UnaryOperator<Level> json(String text) {
        return level -> raw(level, LevelFile.CONFIG, Bytes.utf8(text));
    }

    private static UnaryOperator<Level> override(String entry) {
        return json("{\"Mode_Config_Overrides\": {\"Events." + entry + "}}");
    }

    private static UnaryOperator<Level> hierarchy(UnaryOperator<String> change) {
        return level -> raw(
                level,
                LevelFile.HIERARCHY,
                Bytes.utf8(change.apply(
                        EncodedText.decode(bytes(level, LevelFile.HIERARCHY)).text())));
    }

    private static Level add(Level level, Thing thing) {
        return new Things(level, Catalogue.EMPTY).add(List.of(thing)).level();
    }

    private static Level item(Level level, ItemType type, Vec3 at, double size) {
        return level.update(
                LevelFile.HIERARCHY,
                all -> all.plus(List.of(HierarchyItem.create(type, at).withScale(Vec3.all(size)))));
    }

    private static Level circle(Level level, double z, double radius) {
        return item(level, ItemType.ARENA_COMPACTOR, at(0, z), 2 * radius);
    }

    private static Level marker(Level level, Vec3 at, int table) {
        return level.update(
                LevelFile.HIERARCHY,
                all -> all.plus(
                        List.of(HierarchyItem.create(ItemType.AIRDROP, at).with("SpawnTable_ID", "" + table))));
    }

    private static Level object(Level level, Guid asset, long id) {
        return level.update(
                LevelFile.OBJECTS,
                file -> file.withRows(file.rows().plus(LevelObject.placed(asset, 0, at(9, 9), id)), id + 1));
    }

    private static Level tree(Level level, Guid asset) {
        return level.update(LevelFile.TREES, file -> file.withRows(file.rows().plus(Tree.placed(asset, 0, at(9, 9)))));
    }

    private static Level point(Level level, SpawnKind kind, SpawnPoint point) {
        return level.update(
                kind.pointsFile(), file -> file.withPoints(file.points().plus(point)));
    }

    private static Level player(Level level, Vec3 at, boolean alternate) {
        return point(level, SpawnKind.PLAYER, SpawnPoint.player(at, 0, alternate));
    }

    private static UnaryOperator<Level> players(Predicate<SpawnPoint> unwanted) {
        return level -> level.update(
                LevelFile.PLAYERS, file -> file.withPoints(file.points().removeIf(unwanted)));
    }

    private static SpawnTable.Tier tier(float chance, Integer... ids) {
        return new SpawnTable.Tier(ShortText.of("Tier"), chance, List.of(ids));
    }

    private static UnaryOperator<Level> tiers(SpawnTable.Tier... tiers) {
        return level -> level.update(
                LevelFile.ITEM_TABLES,
                file -> file.withTables(List.of(new SpawnTable(Rgb.WHITE, ShortText.of("Farm"), 0, List.of(tiers)))));
    }
}
