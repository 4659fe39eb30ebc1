package app.turnstone.ui.things;

import static app.turnstone.things.Village.at;
import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.edit.placing.Grounding;
import app.turnstone.edit.placing.ThingFilter;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Visibility;
import app.turnstone.model.ModelSource;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.store.LevelLoader;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class EditingTest extends ThingsWindowTest {
    @Test
    void aHouseIsPlacedDraggedTurnedRetypedDeletedAndAllUndoneIn3d() throws IOException {
        open("Village", Village.bare());
        Level start = level();
        look(ViewMode.WORLD);
        chooseInPalette("house", "House_00");
        click(at(30, -20));
        assertThat(all(ThingKind.OBJECT))
                .singleElement()
                .satisfies(house ->
                        assertThat(house.position().minus(at(30, -20)).length()).isLessThan(2));
        assertThat(pixel(at(33, -20).withY(Village.GROUND + 6)))
                .as("its roof")
                .matches(roof -> roof.getRed() > roof.getGreen());

        push(KeyCode.Q);
        dragBetween(screen(all(ThingKind.OBJECT).get(0).position()), screen(at(-30, 10)));
        Vec3 moved = all(ThingKind.OBJECT).get(0).position();
        assertThat(moved.minus(at(-30, 10)).length()).isLessThan(3);

        double arm = 60 * onFx(() -> view().metresPerPixel(moved));
        press(KeyCode.CONTROL);
        dragBetween(screen(moved.plus(Vec3.of(arm, 0, 0))), screen(moved.plus(Vec3.of(arm + 20, 0, 8))));
        release(KeyCode.CONTROL);
        Vec3 pushed = all(ThingKind.OBJECT).get(0).position();
        assertThat(pushed.z()).as("the X arrow leaves z alone").isEqualTo(moved.z());
        assertThat(pushed.x())
                .as("Ctrl snaps")
                .isEqualTo(Math.round(pushed.x()))
                .isGreaterThan(moved.x() + 10);

        enter("#edit-position-x", "-1.05");
        enter("#edit-rotation-yaw", "+=22,5");
        enter("#edit-scale-y", "tall");
        assertThat(lookup("\"tall\" is not a number").tryQuery()).isPresent();
        push(KeyCode.ESCAPE);
        LevelObject stored = level().get(LevelFile.OBJECTS).rows().get(0);
        assertThat(stored.position().x()).isEqualTo(-1.05f);
        assertThat(stored.rotation()).isEqualTo(new Vec3(270, 22.5f, 0));

        click(stored.position().plus(new Vec3(3, 6, 0)));
        push(KeyCode.DELETE);
        assertThat(all(ThingKind.OBJECT)).isEmpty();
        assertThat(steps())
                .containsExactly(
                        "Place object", "Move object", "Move object", "Move object", "Rotate object", "Delete object");
        for (int i = 0; i < 6; i++) {
            push(KeyCode.CONTROL, KeyCode.Z);
        }
        assertThat(level().changedSince(start)).isEmpty();
        assertThat(pixel(at(33, -20)))
                .as("the grass where it stood")
                .matches(grass -> grass.getGreen() > grass.getRed());
    }

    @Test
    void theMapDrawsARoadScattersTreesAndCarriesABoxedSelectionToAnotherMap() throws IOException {
        open("First", Village.bare());
        look(ViewMode.MAP);
        aim(screen(at(0, -60))).push(KeyCode.Y);
        Stream.of(at(0, -60), at(40, -50), at(90, -60)).forEach(this::click);
        push(KeyCode.ENTER);
        click(at(18, -55));
        assertThat(all(ThingKind.ROAD_JOINT)).hasSize(4);
        click(at(90, -60));
        ThingId tangent = all(ThingKind.ROAD_JOINT).get(3).id().handles().get(0);
        Supplier<Vec3> tangentEnd =
                () -> Village.things(level()).find(tangent).orElseThrow().position();
        dragBetween(screen(tangentEnd.get()), screen(at(70, -75)));
        assertThat(tangentEnd.get().minus(at(70, -75)).length()).isLessThan(1.5);

        push(KeyCode.T);
        chooseInPalette("pine", "Pine_0");
        dragBetween(screen(at(30, 50)), screen(at(60, 50)));
        int scattered = all(ThingKind.TREE).size();
        assertThat(scattered).isBetween(12, 32);
        press(KeyCode.SHIFT);
        click(at(78, 50));
        release(KeyCode.SHIFT);
        int trees = all(ThingKind.TREE).size();
        assertThat(all(ThingKind.TREE))
                .hasSizeBetween(4, scattered - 2)
                .noneMatch(tree -> tree.position().minus(at(78, 50)).length() < 31);

        push(KeyCode.Q);
        dragBetween(screen(at(-20, -80)), screen(at(110, 100)));
        push(KeyCode.W);
        Vec3 pivot = Grounding.pivot(Village.things(level()).all().toList());
        double ring = 88 * onFx(() -> view().metresPerPixel(pivot));
        press(KeyCode.CONTROL);
        dragBetween(screen(pivot.plus(Vec3.of(0, 0, ring))), screen(pivot.plus(Vec3.of(ring, 0, 0))));
        release(KeyCode.CONTROL);
        assertThat(all(ThingKind.PLAYER_SPAWN).get(0).pose().angles().y())
                .as("a quarter turn clockwise")
                .isEqualTo(90);
        assertThat(steps())
                .containsExactly(
                        "Draw road",
                        "Insert road joint",
                        "Move road tangent",
                        "Scatter " + scattered + " trees",
                        "Erase " + (scattered - trees) + " trees",
                        "Rotate " + (trees + 5) + " things");

        push(KeyCode.CONTROL, KeyCode.C);
        open("Second", Village.bare());
        look(ViewMode.MAP);
        aim(screen(at(0, 0))).push(KeyCode.CONTROL, KeyCode.V);
        assertThat(all(ThingKind.TREE)).hasSize(trees);
        assertThat(all(ThingKind.ROAD_JOINT)).hasSize(4);
    }

    @Test
    void theOutlinerFindsAMissingAssetAndReplacesItAndLayerSwitchesStayOutOfTheHistory() throws IOException {
        Path folder = open("Village", Village.modern());
        interact(() -> lookup("#outliner-state")
                .<ComboBox<ThingFilter.Condition>>query()
                .setValue(ThingFilter.Condition.MISSING_ASSET));
        await("the filter", () -> lookup("1 listed").tryQuery().isPresent());
        clickOn("#outliner-all").clickOn("#outliner-replace").write("crate", 0).push(KeyCode.ENTER);
        answer("Replace");
        await(
                "the replacement",
                () -> lookup("#outliner").<ListView<?>>query().getItems().isEmpty());
        assertThat(all(ThingKind.OBJECT)).extracting(Thing::label).containsOnly("House_00", "Crate_00");

        interact(() -> shell.stage().requestFocus());
        push(KeyCode.F4).push(KeyCode.CONTROL, KeyCode.Z);
        assertThat(all(ThingKind.OBJECT))
                .anyMatch(object -> object.asset().orElseThrow().guid().equals(Village.NOT_INSTALLED));
        save();
        assertThat(LevelLoader.load(folder, Progress.NONE)
                        .level()
                        .get(LevelFile.VISIBILITY)
                        .hidden())
                .containsExactly(Visibility.Layer.ITEMS);
    }

    @Test
    void theSpawnsTabBuildsATableAndShowsItsOdds() throws IOException {
        open("Village", Village.modern());
        goTo(Dock.TABLES);
        clickWhenShown("#add-tier");
        clickWhenShown(".add-asset");
        write("beans", 0).push(KeyCode.ENTER);
        await(
                "the odds",
                () -> lookup("100.00%").tryQuery().isPresent()
                        && lookup("Beans (7003)").queryAll().size() >= 2);
        push(KeyCode.ESCAPE);
        interact(() -> shell.stage().requestFocus());
        enter("#edit-table-name", "Pantry");
        SpawnTable table = level().get(LevelFile.ITEM_TABLES).tables().get(0);
        assertThat(table.name()).hasToString("Pantry");
        assertThat(table.tiers())
                .singleElement()
                .satisfies(tier -> assertThat(tier.ids()).containsExactly(7003));
        assertThat(lookup("2 points").queryAll()).isNotEmpty();
    }

    @Test
    void the3dViewFollowsTheSeaLevelSculptingAndAGhost() throws IOException {
        open("Village", Village.bare());
        look(ViewMode.WORLD);
        Vec3 spot = at(40, 20);
        Color grass = pixel(spot);
        assertThat(grass.getGreen()).isGreaterThan(grass.getBlue() + 0.1);

        clickWhenShown("#tab-lighting");
        enter("#dial-sea-level", "60");
        assertThat(pixel(spot)).matches(sea -> sea.getBlue() > sea.getGreen());

        interact(() -> shell.workspace()
                .preview(level -> level.with(
                        LevelFile.heights(new TileCoord(0, 0)),
                        HeightTile.of(
                                (row, column) -> HeightTile.toRaw(row < 20 && column < 20 ? 70 : Village.GROUND)))));
        assertThat(pixel(spot.withY(70)))
                .as("raised out of the sea")
                .matches(land -> land.getGreen() > land.getBlue() + 0.1);

        Color before = pixel(at(-40, -20));
        DrawnLevel other = new DrawnLevel(shell.tasks().queue("other"));
        interact(() -> {
            view().addSeeThrough(other, new SimpleObjectProperty<>(new Vec3(0, 40, 0)), new SimpleDoubleProperty(0.8));
            other.show(Village.bare(), ModelSource.standIns(Catalogue.EMPTY), FigureOptions.PLAIN);
        });
        await("the other level", () -> !other.preparing().get());
        interact(() -> view().repaint());
        assertThat(pixel(at(-40, -20)).getBlue())
                .as("the ghost's grass over the sea")
                .isLessThan(before.getBlue() - 0.1);
    }
}
