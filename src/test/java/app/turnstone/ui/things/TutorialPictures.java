package app.turnstone.ui.things;

import app.turnstone.Levels;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.edit.placing.Line;
import app.turnstone.generate.land.Landform;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.find.Installation;
import app.turnstone.ui.Screenshots;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.unity.TestBundle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Follows the tutorial with models of our own, and takes its pictures. Its name keeps it out of the test run. */
class TutorialPictures extends TownWindowTest {
    private static final Guid HOUSE = TestGame.guid(1);
    private static final Guid BED = TestGame.guid(2);
    private static final Guid FENCE = TestGame.guid(3);
    private static final Guid PINE = TestGame.guid(4);

    @Override
    protected Installation installation() throws IOException {
        TestGame game = new TestGame(temp.resolve("game"))
                .file(
                        "Bundles/Town/MasterBundle.dat",
                        "Asset_Bundle_Name town.masterbundle\nAsset_Prefix Assets/Town\n");
        asset(game, "House", "House #01", HOUSE, "Large");
        asset(game, "Bed", "Bed", BED, "Medium");
        asset(game, "Fence", "Fence Wood", FENCE, "Medium");
        asset(game, "Pine", "Pine #1", PINE, "Resource");

        TestBundle bundle = new TestBundle();
        Object wall = bundle.paint(0xE8DCC0);
        Object wood = bundle.paint(0x9A7048);
        TestBundle.Child house = bundle.prefab("assets/town/house/object.prefab");
        house.child("Floor").at(0, 0, -1.5f).shows(bundle.box(16, 12, 3), wood);
        house.child("Partition").at(1, 1.5f, 2).shows(bundle.box(0.3f, 9, 4), wall);
        for (float side : new float[] {-1, 1}) {
            house.child("Side").at(7.8f * side, 0, 2).shows(bundle.box(0.3f, 12, 4), wall);
            house.child("End").at(0, 5.8f * side, 2).shows(bundle.box(16, 0.3f, 4), wall);
        }
        for (int step = 0; step < 7; step++) {
            house.child("Roof")
                    .at(0, 0, 4.25f + step / 2f)
                    .shows(bundle.box(17, 13 - 1.9f * step, 0.5f), bundle.paint(0xA8483A));
        }
        TestBundle.Child bed = bundle.prefab("assets/town/bed/object.prefab");
        bed.child("Blanket").at(0, 0, 0.3f).shows(bundle.box(2, 3, 0.6f), bundle.paint(0x4A78B8));
        bed.child("Pillow").at(0, 1.1f, 0.7f).shows(bundle.box(1.4f, 0.6f, 0.2f), bundle.paint(0xFFFFFF));
        bundle.prefab("assets/town/fence/object.prefab")
                .child("Boards")
                .at(0, 0, 0.8f)
                .shows(bundle.box(4, 0.15f, 1.6f), wood);
        bundle.write(game.folder().resolve("Bundles/Town/town.masterbundle"), TestBundle.Packing.NONE);
        return new Installation(Optional.of(game.folder()), List.of(), List.of(), Set.of());
    }

    private static void asset(TestGame game, String folder, String name, Guid guid, String type) {
        game.file("Bundles/Town/" + folder + "/" + folder + ".dat", "GUID " + guid + "\nType " + type)
                .file("Bundles/Town/" + folder + "/English.dat", "Name " + name);
    }

    @Test
    void take() throws IOException {
        openTown(Landform.ISLAND.on(Levels.blank(LevelSize.SMALL, LevelType.SURVIVAL), 1, Progress.NONE), 420);
        perform("Road tool");
        Stream.of(flat(-190, -10), flat(-60, 45), flat(110, 30), flat(240, 80)).forEach(this::click);
        push(KeyCode.ENTER);
        take("tutorial-road");
        perform("Grade the ground to the road…");
        answer("Grade");
        await("the grading", () -> !views.editing().isPreviewing());

        perform("Place tool");
        choose("house", HOUSE);
        click(flat(40, -30));
        push(KeyCode.ESCAPE);
        select(0);
        perform("Flatten under the selection");
        Vec3 house = place(0);
        from(house.plus(Vec3.of(-7, 19, -15)), 25, 49);
        perform("Height slice");
        perform("Place tool");
        choose("bed", BED);
        click(house.plus(Vec3.of(4.5, 0, 2.5)));
        click(house.plus(Vec3.of(-4, 0, 2.5)));
        push(KeyCode.ESCAPE);
        take("tutorial-room");
        perform("Height slice");

        select(0);
        perform("Save selection as prefab…");
        fill("#prefab-name", "Cottage");
        answer("Save");
        interact(() -> views.show(ViewMode.MAP));
        interact(() -> views.map().show(flat(0, 35), 130));
        settle();
        perform("Line tool");
        clickWhenShown(".palette-tile");
        fire("End to end, as a fence");
        enter("#dial-spacing", "45");
        enter("#dial-from-its-edge", "8");
        fire("At the road's height");
        interact(() -> lookup("#line-side").<ComboBox<Line.Side>>query().setValue(Line.Side.BOTH));
        click(flat(-60, 45));
        click(flat(110, 30));
        perform("Flatten under the selection");
        take("tutorial-street");

        fire("End to end, as a fence");
        choose("fence wood", FENCE);
        Stream.of(flat(20, -5), flat(20, -48), flat(80, -48), flat(80, -5)).forEach(this::click);
        push(KeyCode.ENTER);
        perform("Scatter tool");
        chooseInPalette("pine #", ".palette-tile");
        fire("Fill an outline");
        dragThrough(flat(-30, 75), flat(130, 65), flat(130, 140), flat(-30, 140));
        push(KeyCode.ESCAPE).push(KeyCode.ESCAPE);
        from(house.plus(Vec3.of(-50, 42, -55)), 24, 19);
        take("tutorial-village");
    }

    private void choose(String query, Guid asset) {
        choose(asset);
        fill("#palette-search", query);
    }

    private void from(Vec3 eye, double yaw, double pitch) {
        interact(() -> views.show(ViewMode.WORLD));
        settle();
        interact(() -> views.world().orElseThrow().place(eye, yaw, pitch));
        settle();
    }

    private void take(String name) throws IOException {
        settle();
        Screenshots.take(shell, name);
    }
}
