package app.turnstone.model;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Colours;
import app.turnstone.base.Guid;
import app.turnstone.level.Level;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.unity.TestBundle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A game of our own making, whose models are boxes in one master bundle. */
public final class TestModels {
    public static final Guid HOUSE = TestGame.guid(1);
    public static final Guid TREE = TestGame.guid(2);
    public static final Guid DECAL = TestGame.guid(3);
    public static final Guid CRATE = TestGame.guid(4);
    public static final Guid FRIDGE = TestGame.guid(5);
    public static final Guid CAR = TestGame.guid(6);
    public static final Guid BARE = TestGame.guid(7);
    public static final Guid BROKEN = TestGame.guid(8);
    public static final Guid GIANT = TestGame.guid(9);
    public static final Guid PALETTE = TestGame.guid(10);
    public static final int CAR_ID = 3000;
    public static final int WALL = 0xC03020;
    public static final int ROOF = 0x2040D0;
    public static final int INSIDE = 0xF0E020;
    public static final int LEAF = 0x20C0C0;
    public static final int GROUND = 0xA030A0;
    public static final List<Integer> PAINTS = List.of(0x110000, 0x002200, 0x000033);

    private TestModels() {}

    public static Path core(TestGame game) {
        return game.folder().resolve("Bundles/core.masterbundle");
    }

    /** With so many bytes in the bundle that no model needs. */
    public static TestGame install(Path folder, int padding) throws IOException {
        TestGame game = new TestGame(folder)
                .file("Bundles/MasterBundle.dat", "Asset_Bundle_Name core.masterbundle\nAsset_Prefix Assets/Core\n")
                .asset("Cottage", "GUID " + HOUSE + "\nType Large\nID 10")
                .file("Bundles/Cottage/English.dat", "Name Cottage\nDescription A snug one")
                .asset("Oak", "GUID " + TREE + "\nType Resource\nID 1")
                .asset("Poster", "GUID " + DECAL + "\nType Decal\nDecal_X 2\nDecal_Y 6")
                .asset("Crate", "GUID " + CRATE + "\nType Medium\nRubble Destroy")
                .asset(
                        "Fridge",
                        "GUID " + FRIDGE + "\nType Small\nBundle_Override_Path /Giant\nMaterial_Palette " + PALETTE)
                .asset(
                        "Car",
                        "GUID " + CAR + "\nType Vehicle\nID " + CAR_ID
                                + "\nPaintableSections\n[\n{\nPath Body\n}\n]\nDefaultPaintColors\n[\n#FF8000\n]")
                .asset("Bare", "GUID " + BARE + "\nType Medium")
                .asset("Broken", "GUID " + BROKEN + "\nType Medium")
                .asset("Giant", "GUID " + GIANT + "\nType Medium")
                .modern(
                        "Paints",
                        10,
                        "MaterialPaletteAsset",
                        IntStream.range(0, PAINTS.size())
                                .mapToObj(i -> "{\nName core.masterbundle\nPath Paints/" + i + ".mat\n}\n")
                                .collect(Collectors.joining("", "Materials\n[\n", "]")));
        bundle(padding).write(core(game), TestBundle.Packing.LZMA);
        return game;
    }

    static TestBundle bundle(int padding) {
        TestBundle bundle = new TestBundle().padded(padding);
        cottage(bundle, bundle.prefab("assets/core/cottage/object.prefab").at(99, 99, 99));
        bundle.prefab("assets/core/cottage/nav.prefab").child("Hull").collides(8, 6, 4);
        TestBundle.Child oak = bundle.prefab("assets/core/oak/resource.prefab");
        oak.child("Trunk").at(0, 3, 0).shows(bundle.box(1, 6, 1), bundle.paint(0x604020));
        oak.child("Leaves")
                .at(0, 8, 0)
                .shows(
                        bundle.box(6, 4, 6),
                        bundle.material(-1, bundle.texture("Leaf", 2, Colours.OPAQUE | LEAF, 0), 1));
        bundle.list("assets/core/poster/decal.png", bundle.texture("Decal", 2, -1, 0));
        TestBundle.Child crate = bundle.prefab("assets/core/crate/object.prefab");
        crate.child("Alive").off().shows(bundle.box(1, 1, 1), bundle.paint(WALL));
        crate.child("Dead").shows(bundle.box(3, 3, 3), bundle.paint(WALL));
        bundle.prefab("assets/core/giant/object.prefab")
                .scaled(2, 2, 2)
                .child("Mirrored")
                .scaled(-1, 1, 1)
                .shows(bundle.box(1, 1, 1), bundle.paint(WALL));
        bundle.prefab("assets/core/car/vehicle.prefab")
                .child("Body")
                .shows(bundle.box(4, 3, 8), bundle.material(-1, bundle.texture("Car", 1, 0x00FFFFFF), 0));
        bundle.prefab("assets/core/broken/object.prefab")
                .shows(bundle.box(1, 1, 1), bundle.material(-1, bundle.texture("Short", 64, 64, 4, new byte[9]), 0));
        IntStream.range(0, PAINTS.size())
                .forEach(i -> bundle.list("assets/core/paints/" + i + ".mat", bundle.paint(PAINTS.get(i))));
        bundle.list("assets/core/ground.png", bundle.texture("Ground", 1, Colours.OPAQUE | GROUND));
        return bundle;
    }

    /** Lying on its back, as objects do. Upright it is 20 m wide and 8.5 m high, with a doorway and a lamp to the south. */
    private static void cottage(TestBundle bundle, TestBundle.Child root) {
        root.child("Left")
                .at(-6, 5, 4)
                .shows(bundle.box(8, 0.2f, 8), bundle.paint(WALL))
                .collides(8, 0.2f, 8);
        root.child("Right").at(6, 5, 4).shows(bundle.box(8, 0.2f, 8), bundle.paint(WALL));
        root.child("Back").at(0, -5, 4).shows(bundle.box(20, 0.2f, 8), bundle.paint(INSIDE));
        root.child("Porch").at(0, 7, 4).lit().off();
        root.child("Roof").at(0, 0, 8.25f).shows(bundle.box(20, 10.2f, 0.5f), bundle.paint(ROOF));
    }

    public static Thing at(Catalogue catalogue, Guid asset, double x, double z) {
        return NewThings.of(AssetRef.of(catalogue.find(asset).orElseThrow())).movedTo(Village.at(x, z));
    }

    /** A flat, empty map with these things on it. */
    public static Level level(Catalogue catalogue, Thing... things) {
        return new Things(Levels.tiny(), catalogue).add(List.of(things)).level();
    }
}
