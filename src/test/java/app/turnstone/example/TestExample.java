package app.turnstone.example;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Guid;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestModels;
import app.turnstone.model.TestTown;
import app.turnstone.store.find.Installation;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.unity.TestBundle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A game install with buildings, streets and furniture of our own making, and a small furnished map to learn from. */
public final class TestExample {
    public static final Guid HOUSE = TestGame.guid(201);
    public static final Guid SHOP = TestGame.guid(202);
    /** It stands on no example map. */
    public static final Guid HALL = TestGame.guid(203);

    public static final Guid TABLE = TestGame.guid(204);
    public static final Guid CHEST = TestGame.guid(205);
    public static final Guid FENCE = TestGame.guid(206);
    public static final Guid LAMP = TestGame.guid(207);
    public static final Guid STREET = TestGame.guid(208);
    public static final Guid CROSSING = TestGame.guid(209);
    public static final Guid COTTAGE = TestGame.guid(210);
    public static final double FLOOR = Village.GROUND + 0.25;

    private TestExample() {}

    /** With the example under a name of the game's own maps. */
    public static Installation install(Path folder) throws IOException {
        TestGame game = new TestGame(folder).item(1, "Beans").item(2, "Axe");
        game.file(
                "Bundles/Objects/MasterBundle.dat",
                "Asset_Bundle_Name example.masterbundle\nAsset_Prefix Assets/Example\n");
        TestBundle bundle = new TestBundle();
        Object paint = bundle.paint(TestModels.WALL);
        BiFunction<String, Guid, TestBundle.Child> object = (path, guid) -> {
            game.file(
                    "Bundles/Objects/" + path + "/" + StringUtils.substringAfterLast(path, "/") + ".dat",
                    "GUID " + guid + "\nType " + StringUtils.substringBefore(path, "/"));
            return bundle.prefab("assets/example/" + path.toLowerCase(Locale.ROOT) + "/object.prefab");
        };
        Map.of("House_0", HOUSE, "House_1", COTTAGE, "Grocer_0", SHOP, "Hall_0", HALL)
                .forEach((name, guid) -> {
                    TestBundle.Child house = object.apply("Large/Buildings/" + name, guid);
                    house.child("Floor")
                            .at(0, 0, -1.5f)
                            .shows(bundle.box(12, 12, 3), paint)
                            .onLayer(15)
                            .collides(12, 12, 3);
                    house.child("Roof")
                            .at(0, 0, 3.9f)
                            .shows(bundle.box(12, 12, 0.2f), paint)
                            .onLayer(15)
                            .collides(12, 12, 0.2f);
                    house.child("Back")
                            .at(0, -5.9f, 1.9f)
                            .shows(bundle.box(12, 0.2f, 3.8f), paint)
                            .onLayer(15)
                            .collides(12, 0.2f, 3.8f);
                    for (float side : new float[] {-1, 1}) {
                        house.child("Side")
                                .at(5.9f * side, 0, 1.9f)
                                .shows(bundle.box(0.2f, 12, 3.8f), paint)
                                .onLayer(15)
                                .collides(0.2f, 12, 3.8f);
                        house.child("Front")
                                .at(3.5f * side, 5.9f, 1.9f)
                                .shows(bundle.box(5, 0.2f, 3.8f), paint)
                                .onLayer(15)
                                .collides(5, 0.2f, 3.8f);
                    }
                });
        object.apply("Medium/Furniture/Table_0", TABLE)
                .child("Top")
                .at(0, 0, 0.5f)
                .shows(bundle.box(2, 1, 1), paint)
                .onLayer(15)
                .collides(2, 1, 1);
        object.apply("Medium/Furniture/Chest_0", CHEST)
                .child("Top")
                .at(0, 0, 0.4f)
                .shows(bundle.box(1, 1, 0.8f), paint)
                .onLayer(15)
                .collides(1, 1, 0.8f);
        object.apply("Medium/Fences/Fence_0", FENCE)
                .child("Boards")
                .at(0, 0, 0.6f)
                .shows(bundle.box(4, 0.1f, 1.2f), paint)
                .onLayer(15)
                .collides(4, 0.1f, 1.2f);
        object.apply("Medium/Street/Lamp_0", LAMP)
                .child("Post")
                .at(0, 0, 2)
                .shows(bundle.box(0.2f, 0.2f, 4), paint)
                .onLayer(15)
                .collides(0.2f, 0.2f, 4);
        Map.of("Road_Line", STREET, "Road_Quad", CROSSING)
                .forEach((name, guid) -> object.apply("Large/Roads/" + name, guid)
                        .child("Slab")
                        .at(0, 0, -0.25f)
                        .shows(bundle.box(24, 24, 0.6f), paint)
                        .onLayer(15)
                        .collides(24, 24, 0.6f));
        bundle.write(folder.resolve("Bundles/Objects/example.masterbundle"), TestBundle.Packing.NONE);
        Levels.write(map(), folder.resolve("Maps/PEI"));
        return Installation.find(Optional.empty(), Optional.of(folder));
    }

    /** A crossing with a street to the north and one to the south, along which stand two different interiors of one house, a cottage and a shop. */
    public static Level map() {
        Level level = TableLists.add(
                TableLists.add(
                        Levels.tiny(),
                        SpawnKind.ITEM,
                        new SpawnTable(
                                Rgb.WHITE,
                                ShortText.of("Civilian"),
                                0,
                                List.of(new SpawnTable.Tier(ShortText.of("All"), 1, List.of(1, 2))))),
                ZombieTable.named(1, ShortText.of("Civilian")));
        List<Thing> things = new ArrayList<>(List.of(
                TestTown.at(CROSSING, 0, Village.GROUND + 0.1, 0), TestTown.at(FENCE, 22, Village.GROUND, 30.4)));
        for (int z : new int[] {-72, -48, -24, 24, 48, 72}) {
            things.addAll(List.of(
                    TestTown.at(STREET, 0, Village.GROUND + 0.1, z), TestTown.at(LAMP, 10, Village.GROUND + 0.15, z)));
        }
        IntStream.of(-24, 24)
                .mapToObj(x -> TestTown.at(STREET, x, Village.GROUND + 0.1, 0))
                .forEach(side -> things.add(side.withPose(side.pose().withYaw(90))));
        things.addAll(furnished(level, HOUSE, TABLE, 24));
        things.addAll(furnished(level, HOUSE, CHEST, 52));
        things.addAll(furnished(level, SHOP, TABLE, -24));
        things.addAll(furnished(level, COTTAGE, CHEST, -52));
        return TestTown.with(level, things);
    }

    /** Furniture at (3, 4), (-4, 3) and (4, -2) from its middle, two item points and a zombie point. */
    private static List<Thing> furnished(Level level, Guid building, Guid furniture, double z) {
        return List.of(
                TestTown.at(building, 22, FLOOR, z),
                TestTown.at(furniture, 25, FLOOR, z + 4),
                TestTown.at(furniture, 18, FLOOR, z + 3),
                TestTown.at(furniture, 26, FLOOR, z - 2),
                NewThings.spawn(level, SpawnKind.ITEM, 0).movedTo(Vec3.of(21, FLOOR, z + 1)),
                NewThings.spawn(level, SpawnKind.ITEM, 0).movedTo(Vec3.of(19, FLOOR, z - 2)),
                NewThings.spawn(level, SpawnKind.ZOMBIE, 0).movedTo(Vec3.of(23, FLOOR, z)));
    }

    /** The positions of the objects of an asset. */
    public static List<Vec3> positions(Level level, Guid asset) {
        return new Things(level, Catalogue.EMPTY)
                .all(ThingKind.OBJECT)
                .filter(thing -> thing.asset().orElseThrow().guid().equals(asset))
                .map(Thing::position)
                .toList();
    }
}
