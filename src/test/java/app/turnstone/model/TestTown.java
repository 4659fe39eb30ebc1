package app.turnstone.model;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.unity.TestBundle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Things of our own making to build with. All of them are boxes, in a master bundle of their own. */
public final class TestTown {
    /** 12 m square, on foundations, with floors at 0 and {@link #UPSTAIRS} and its roof at {@link #ROOF}. */
    public static final Guid VILLA = TestGame.guid(101);

    /** 2 m square and 1 m high. */
    public static final Guid TABLE = TestGame.guid(102);

    /** 0.4 m a side, around its position. */
    public static final Guid VASE = TestGame.guid(103);

    /** 4 m from west to east. */
    public static final Guid FENCE = TestGame.guid(104);

    /** A closed block of 10 m a side, standing on its position. */
    public static final Guid BLOCK = TestGame.guid(105);

    public static final Guid SPRUCE = TestGame.guid(106);
    public static final Guid BIRCH = TestGame.guid(107);

    /** A large object without a model. */
    public static final Guid HANGAR = TestGame.guid(108);

    public static final double UPSTAIRS = 3;
    public static final double ROOF = 6;

    /** Where a villa's floor is when it has been put down on the flat test map. */
    public static final double FLOOR = Village.GROUND + 0.25;

    private TestTown() {}

    public static TestGame install(TestGame game) throws IOException {
        game.file("Bundles/Town/MasterBundle.dat", "Asset_Bundle_Name town.masterbundle\nAsset_Prefix Assets/Town\n");
        Map.of(
                        "Villa Large",
                        VILLA,
                        "Table Medium",
                        TABLE,
                        "Vase Small",
                        VASE,
                        "Fence Medium",
                        FENCE,
                        "Block Large",
                        BLOCK,
                        "Spruce Resource",
                        SPRUCE,
                        "Birch Resource",
                        BIRCH,
                        "Hangar Large",
                        HANGAR)
                .forEach((words, guid) -> {
                    String[] name = StringUtils.split(words);
                    game.file("Bundles/Town/" + name[0] + "/" + name[0] + ".dat", "GUID " + guid + "\nType " + name[1]);
                });
        TestBundle bundle = new TestBundle();
        Object wall = bundle.paint(TestModels.WALL);
        TestBundle.Child villa = bundle.prefab("assets/town/villa/object.prefab");
        villa.child("Foundations").at(0, 0, -1.5f).shows(bundle.box(12, 12, 3), bundle.paint(TestModels.INSIDE));
        villa.child("Upstairs").at(0, 0, 2.9f).shows(bundle.box(12, 12, 0.2f), wall);
        villa.child("Roof").at(0, 0, 5.9f).shows(bundle.box(12, 12, 0.2f), bundle.paint(TestModels.ROOF));
        for (float side : new float[] {-5.9f, 5.9f}) {
            villa.child("Side").at(side, 0, 2.9f).shows(bundle.box(0.2f, 12, 5.8f), wall);
            villa.child("End").at(0, side, 2.9f).shows(bundle.box(12, 0.2f, 5.8f), wall);
        }
        bundle.prefab("assets/town/table/object.prefab")
                .child("Top")
                .at(0, 0, 0.5f)
                .shows(bundle.box(2, 2, 1), wall);
        bundle.prefab("assets/town/vase/object.prefab").shows(bundle.box(0.4f, 0.4f, 0.4f), wall);
        bundle.prefab("assets/town/fence/object.prefab")
                .child("Boards")
                .at(0, 0, 1)
                .shows(bundle.box(4, 0.1f, 2), wall);
        bundle.prefab("assets/town/block/object.prefab")
                .child("Stone")
                .at(0, 0, 5)
                .shows(bundle.box(10, 10, 10), wall);
        for (String tree : List.of("spruce", "birch")) {
            bundle.prefab("assets/town/" + tree + "/resource.prefab")
                    .child("Trunk")
                    .at(0, 6, 0)
                    .shows(bundle.box(1, 12, 1), bundle.paint(TestModels.LEAF));
        }
        bundle.write(game.folder().resolve("Bundles/Town/town.masterbundle"), TestBundle.Packing.NONE);
        return game;
    }

    public static ModelSource models(Path folder) throws IOException {
        return ModelSource.of(
                ModelLibrary.in(folder.resolve("cache")),
                install(new TestGame(folder.resolve("game"))).load(),
                Progress.NONE);
    }

    public static Thing at(Guid asset, double x, double y, double z) {
        IdSpace space = asset.equals(SPRUCE) || asset.equals(BIRCH) ? IdSpace.RESOURCE : IdSpace.OBJECT;
        return NewThings.of(AssetRef.resolve(Catalogue.EMPTY, asset, space, 0)).movedTo(Vec3.of(x, y, z));
    }

    /** In this order: the villa, a table downstairs, a vase on it, a table upstairs, and a vase on the outside of the east wall. */
    public static List<Thing> furnished(double x, double floor, double z) {
        return List.of(
                at(VILLA, x, floor, z),
                at(TABLE, x + 3, floor, z + 3),
                at(VASE, x + 3, floor + 1.2, z + 3),
                at(TABLE, x - 3, floor + UPSTAIRS, z),
                at(VASE, x + 6.2, floor + 4, z));
    }

    /** Flat, with no spawns. */
    public static Level empty() {
        Things things = new Things(Levels.tiny(), Catalogue.EMPTY);
        return things.remove(things.all(ThingKind.PLAYER_SPAWN).map(Thing::id).toList());
    }

    public static Level with(Level level, List<Thing> things) {
        return new Things(level, Catalogue.EMPTY).add(things).level();
    }

    public static Level with(Level level, Thing... things) {
        return with(level, List.of(things));
    }

    /** With a round hill of this height, 120 m across. */
    public static Level withHill(Level level, double x, double z, double height) {
        return Heightmaps.shaped(
                level,
                Progress.NONE,
                (atX, atZ) -> Village.GROUND + height * new Dab(60, 1, 1).weight(Math.hypot(atX - x, atZ - z)));
    }

    /** In the order in which they were added, which a save does not keep. */
    public static List<Thing> objects(Level level) {
        return new Things(level, Catalogue.EMPTY)
                .all(ThingKind.OBJECT)
                .sorted(Comparator.comparingLong(thing -> level.get(LevelFile.OBJECTS)
                        .rows()
                        .get(thing.id().row())
                        .instanceId()))
                .toList();
    }

    /** The positions of the objects, each from that of the first. */
    public static List<Vec3> layout(Level level) {
        List<Vec3> places = objects(level).stream().map(Thing::position).toList();
        return places.stream().map(place -> place.minus(places.get(0))).toList();
    }

    /** To a millimetre. */
    public static void assertSame(List<Vec3> actual, List<Vec3> expected) {
        assertThat(actual).hasSameSizeAs(expected);
        assertThat(IntStream.range(0, actual.size())
                        .filter(i -> !(actual.get(i).minus(expected.get(i)).length() < 0.001))
                        .mapToObj(i -> actual.get(i) + " for " + expected.get(i)))
                .isEmpty();
    }

    /** With its asset looked up, as the palette gives it. */
    public static Thing resolved(Thing thing, ModelSource models) {
        return thing.withAsset(AssetRef.of(
                models.catalogue().find(thing.asset().orElseThrow().guid()).orElseThrow()));
    }
}
