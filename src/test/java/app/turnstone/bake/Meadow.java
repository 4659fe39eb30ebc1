package app.turnstone.bake;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Guid;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.Instances;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.unity.TestBundle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A flat level of one material, and a game of our own with something of every kind to grow on it and a house to walk around. */
public final class Meadow {
    public static final Guid GRASS = TestGame.guid(901);
    public static final Guid PEBBLE = TestGame.guid(902);
    public static final Guid COLLECTION = TestGame.guid(905);
    public static final Guid SOIL = TestGame.guid(906);
    public static final Guid OAK = TestGame.guid(907);
    public static final Guid STUMP = TestGame.guid(908);

    /** A closed box, 16 m wide and long and 6 m high. */
    public static final Guid HOUSE = TestGame.guid(909);

    /** Like the house, with grass on its roof. */
    public static final Guid MOUND = TestGame.guid(910);

    /** Large, and its bundle is missing. */
    public static final Guid RUIN = TestGame.guid(911);

    /** Foliage grows from the origin to this, along x and z. */
    public static final int SIDE = 128;

    private static final String ANYWHERE =
            "Max_Weight 1\nMax_Angle 40\nMin_Scale 1, 1, 1\nMax_Scale (1, 2, 1)\nMax_Rotation 0, 360, 0\n";

    private Meadow() {}

    /** Only the text assets of what grows. */
    public static TestGame assets(TestGame game) {
        foliage(
                game,
                "Grass",
                GRASS,
                "FoliageInstancedMeshInfoAsset",
                ANYWHERE
                        + "Density 4\nMin_Weight 0.5\nMesh core.masterbundle:Grass.fbx\nMaterial core.masterbundle:Grass.mat");
        foliage(
                game,
                "Pebble",
                PEBBLE,
                "FoliageInstancedMeshInfoAsset",
                ANYWHERE + "Density 32\nNormal_Rotation_Alignment 0");
        foliage(
                game,
                "Oaks",
                TestGame.guid(903),
                "FoliageResourceInfoAsset",
                ANYWHERE + "Density 128\nResource " + OAK);
        foliage(
                game,
                "Stumps",
                TestGame.guid(904),
                "FoliageObjectInfoAsset",
                ANYWHERE.replace("0, 360, 0", "0, 0, 360") + "Density 512\nNormal_Rotation_Offset -90, 0, 0\nObject "
                        + STUMP);
        foliage(
                game,
                "Meadow",
                COLLECTION,
                "FoliageInfoCollectionAsset",
                IntStream.of(901, 902, 903, 904, 999)
                        .mapToObj(id -> "{\nAsset " + TestGame.guid(id) + "\n}\n")
                        .collect(Collectors.joining("", "Foliage\n[\n", "]")));
        return game.modern("Soil", 906, "LandscapeMaterialAsset", "Foliage " + COLLECTION)
                .asset("Oak", "Type Resource\nID 61\nGUID " + OAK)
                .asset("Stump", "Type Small\nID 62\nGUID " + STUMP);
    }

    public static TestGame game(Path folder) throws IOException {
        TestGame game = assets(new TestGame(folder))
                .file(
                        "Bundles/MasterBundle.dat",
                        "Asset_Bundle_Name core.masterbundle\nAsset_Prefix Assets/Core\nAsset_Bundle_Version 4")
                .asset("House", "Type Large\nID 63\nGUID " + HOUSE)
                .asset("Mound", "Type Large\nID 64\nGUID " + MOUND + "\nFoliage " + COLLECTION)
                .asset("Ruin", "Type Large\nID 65\nGUID " + RUIN);
        TestBundle core = new TestBundle();
        core.list("assets/core/grass.fbx", core.box(0.2f, 1, 0.2f));
        core.list("assets/core/grass.mat", core.paint(0x20C020));
        core.prefab("assets/core/oak/resource.prefab").shows(core.box(1, 8, 1), core.paint(0x604020));
        for (String name : List.of("house", "mound")) {
            core.prefab("assets/core/" + name + "/object.prefab")
                    .shows(core.box(16, 16, 12), core.paint(0xC08040))
                    .collides(16, 16, 12);
            core.prefab("assets/core/" + name + "/nav.prefab").collides(16, 16, 12);
        }
        core.write(folder.resolve("Bundles/core.masterbundle"), TestBundle.Packing.values()[0]);
        return game;
    }

    public static Level level() {
        HierarchyItem volume = HierarchyItem.create(ItemType.FOLIAGE_VOLUME, Vec3.of(SIDE / 2.0, 0, SIDE / 2.0))
                .withScale(new Vec3(SIDE, 2048, SIDE))
                .with("Mode", "ADDITIVE");
        return sown(Levels.tiny()).update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(List.of(volume)));
    }

    /** With soil as the first material of every tile. */
    public static Level sown(Level level) {
        List<Guid> materials = Stream.concat(Stream.of(SOIL), Collections.nCopies(7, Guid.NONE).stream())
                .toList();
        return level.update(
                LevelFile.HIERARCHY,
                hierarchy -> hierarchy.withTiles(hierarchy.tiles().stream()
                        .map(tile -> new ListedTile(tile.coord(), materials))
                        .toList()));
    }

    public static Level with(Level level, Catalogue catalogue, Guid object, double x, double z) {
        return new Things(level, catalogue)
                .add(List.of(NewThings.of(AssetRef.resolve(catalogue, object, IdSpace.OBJECT, 0))
                        .movedTo(Village.at(x, z))))
                .level();
    }

    /** With a navigation area of 5 by 5 tiles from the origin. */
    public static Level withArea(Level level) {
        Thing flag = NewThings.navigationFlag();
        return new Things(level, Catalogue.EMPTY)
                .add(List.of(flag.withPose(Pose.at(Village.at(32, 32)).withScale(new Vec3(64, 1, 64)))))
                .level();
    }

    /** With the ground from x = 16 on rising eastwards by a metre in four, for 32 m, and level after that. */
    public static Level withSlope(Level level) {
        return level.update(
                LevelFile.heights(new TileCoord(0, 0)),
                old -> HeightTile.of((row, column) -> HeightTile.toRaw(old.metres(row, column)
                        + ((row > 0 && row < 40 && column < 40) ? Math.max(0, Math.min(8, column - 4)) : 0))));
    }

    /** Each instance by itself. */
    public static List<Instances> all(Level level, Guid mesh) {
        return new Foliage(level)
                .tiles().values().stream()
                        .map(tile -> tile.read().getOrDefault(mesh, Instances.NONE))
                        .flatMap(all -> IntStream.range(0, all.count()).mapToObj(all::one))
                        .toList();
    }

    private static void foliage(TestGame game, String name, Guid guid, String type, String body) {
        game.file(
                "Bundles/Assets/" + name + ".asset",
                "Metadata\n{\nGUID %s\nType SDG.Framework.Foliage.%s, Assembly-CSharp\n}\nAsset\n{\n%s\n}\n"
                        .formatted(guid, type, body));
    }
}
