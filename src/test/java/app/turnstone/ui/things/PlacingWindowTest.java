package app.turnstone.ui.things;

import static app.turnstone.model.TestTown.BLOCK;
import static app.turnstone.model.TestTown.FENCE;
import static app.turnstone.model.TestTown.FLOOR;
import static app.turnstone.model.TestTown.SPRUCE;
import static app.turnstone.model.TestTown.TABLE;
import static app.turnstone.model.TestTown.VASE;
import static app.turnstone.model.TestTown.VILLA;
import static app.turnstone.model.TestTown.assertSame;
import static app.turnstone.model.TestTown.at;
import static app.turnstone.model.TestTown.empty;
import static app.turnstone.model.TestTown.furnished;
import static app.turnstone.model.TestTown.layout;
import static app.turnstone.model.TestTown.with;
import static app.turnstone.model.TestTown.withHill;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.base.Guid;
import app.turnstone.edit.placing.Line;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.geometry.Box;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestTown;
import app.turnstone.things.NewThings;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.viewport.ViewMode;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PlacingWindowTest extends TownWindowTest {
    @Test
    void aRoomIsFurnishedThroughTheSliceAndASpawnLandsOnTheRoofIn3d() throws IOException {
        openTown(with(empty(), at(VILLA, 0, FLOOR, 0)), 14);
        select(0);
        perform("Height slice");
        assertThat(pixel(flat(-3, -3)))
                .as("its yellow floor")
                .matches(floor -> floor.getGreen() > floor.getBlue() + 0.4);
        choose(TABLE);
        click(flat(3, 3));
        choose(VASE);
        click(flat(3.3, 3.3));
        assertThat(List.of(place(1).y(), place(2).y())).containsExactly((float) FLOOR, (float) (FLOOR + 1.2));
        interact(() -> shell.docks().show(Dock.INSPECTOR));
        awaitText("Beneath it: Table");

        push(KeyCode.Q);
        perform("Height slice");
        select(1);
        dragThrough(flat(3, 3), flat(0, -3));
        assertThat(place(1).minus(Vec3.of(0, FLOOR, -3)).length())
                .as("under the roof, not on it")
                .isLessThan(0.2);
        assertThat(place(2).minus(place(1)).y()).isCloseTo(1.2f, within(0.001f));

        interact(() -> views.show(ViewMode.WORLD));
        interact(() -> views.world().orElseThrow().place(Vec3.of(0, FLOOR + 16, -26), 0, 25));
        settle();
        chooseInPalette("player spawn", "Player spawn");
        Vec3 roof = Vec3.of(2, FLOOR + TestTown.ROOF, 1);
        click(roof);
        assertThat(all(ThingKind.PLAYER_SPAWN).get(0).position().minus(roof).length())
                .isLessThan(0.3);
        push(KeyCode.Q);
        dragThrough(roof, flat(10, -6));
        assertThat(all(ThingKind.PLAYER_SPAWN)
                        .get(0)
                        .position()
                        .minus(flat(10, -6))
                        .length())
                .isLessThan(0.3);
    }

    @Test
    void theOptionsSnapCornersAndGiveAPlaneWithAnOffset() throws IOException {
        openTown(with(empty(), at(BLOCK, 0, GROUND, 0)), 30);
        choose(BLOCK);
        fire("Snap to corners and edges");
        click(flat(10.6, 0.5));
        assertThat(place(1).minus(place(0)).minus(new Vec3(10, 0, 0)).length()).isLessThan(0.001);
        fire("On a work plane");
        enter("#dial-plane-at", "80");
        enter("#dial-height-offset", "1,5");
        click(flat(20, 20));
        assertThat(place(2).y()).isEqualTo(81.5f);
    }

    @Test
    void aHouseIsDraggedTurnedDroppedAndRepeatedWithItsContentsAndShiftLeavesThem() throws IOException {
        openTown(with(empty(), furnished(0, FLOOR, 0)), 70);
        List<Vec3> furnished = layout(level());
        click(flat(-3, -3));
        awaitText("Carries 4 things");
        dragThrough(flat(0, 0), flat(-20, 20));
        enter("#edit-above", "9");
        assertThat((double) place(0).y()).isCloseTo(FLOOR + 9, within(0.03));
        select(0);
        push(KeyCode.G);
        assertThat((double) place(0).y()).isCloseTo(FLOOR, within(0.03));
        assertSame(layout(level()), furnished);
        enter("#edit-rotation-yaw", "90");
        assertSame(layout(level()).subList(1, 2), List.of(new Vec3(3, 0, -3)));
        undo();

        select(0);
        Vec3 table = place(1);
        press(KeyCode.SHIFT);
        dragThrough(place(0), flat(20, 20));
        release(KeyCode.SHIFT);
        assertThat(place(1)).isEqualTo(table);
        dragThrough(place(0), flat(20, -20));
        assertThat(place(1)).as("nor is it fetched afterwards").isEqualTo(table);
        undo();
        undo();

        push(KeyCode.CONTROL, KeyCode.D);
        enter("#edit-position-z", "-=30");
        interact(view()::requestFocus);
        push(KeyCode.CONTROL, KeyCode.D).push(KeyCode.CONTROL, KeyCode.D);
        Vec3 step = place(5).minus(place(0));
        assertThat(step.z()).isCloseTo(-30, within(0.001f));
        assertSame(
                layout(level()).subList(15, 20).stream()
                        .sorted(Comparator.comparing(Vec3::y).thenComparing(Vec3::x))
                        .toList(),
                furnished.stream().map(offset -> offset.plus(step.times(3))).toList());
        assertThat(steps())
                .containsExactly(
                        "Move object",
                        "Move object",
                        "Drop object to the ground",
                        "Duplicate 5 objects",
                        "Move 5 objects",
                        "Duplicate 5 objects",
                        "Duplicate 5 objects");
    }

    @Test
    void aPrefabOfAFurnishedHouseLinesAGradedRoadWithAFenceAndAForest() throws IOException {
        openTown(with(withHill(empty(), 40, -10, 12), furnished(0, FLOOR, 90)), 110);
        select(0);
        perform("Save selection as prefab…");
        fill("#prefab-name", "Home");
        answer("Save");
        awaitText("Home");
        aim(screen(flat(0, 0))).push(KeyCode.Y);
        Stream.of(flat(-45, 0), flat(30, 0), flat(125, 0)).forEach(this::click);
        push(KeyCode.ENTER);
        perform("Grade the ground to the road…");
        enter(".dialog-pane #dial-steepest-slope", "6");
        answer("Grade");
        await("the grading", () -> !views.editing().isPreviewing());
        interact(() -> lookup("Concrete, not gravel").query().requestFocus());
        push(KeyCode.E);
        assertThat(onFx(() -> views.tools().current().get().name()))
                .as("a key pressed on the options' button")
                .isEqualTo("Place");
        assertThat(onFx(() -> views.drawnLevel().roads().get(0).steepest())).isLessThan(6.01);

        perform("Line tool");
        assertThat(lookup("#palette-search").queryTextInputControl().getText()).isEqualTo("Home");
        chooseInPalette("Home", ".palette-tile");
        fire("End to end, as a fence");
        enter("#dial-spacing", "34");
        enter("#dial-from-its-edge", "8");
        fire("At the road's height");
        interact(() -> lookup("#line-side").<ComboBox<Line.Side>>query().setValue(Line.Side.BOTH));
        click(flat(30, 0));
        push(KeyCode.ENTER);
        perform("Flatten under the selection");
        assertThat(onFx(() -> views.drawnLevel().roads().get(0).steepest()))
                .as("the banks spare the road")
                .isLessThan(7);
        assertThat(all(ThingKind.OBJECT).stream()
                        .filter(thing -> thing.asset().orElseThrow().guid().equals(VILLA)))
                .hasSize(11)
                .allSatisfy(house -> assertThat(house.position().y()
                                - level().ground()
                                        .heightAt(
                                                house.position().x() + 5,
                                                house.position().z()))
                        .isBetween(0.2, 0.4));

        fire("End to end, as a fence");

        choose(FENCE);
        click(flat(0, 50));
        click(flat(40, 50));
        push(KeyCode.ENTER);
        perform("Scatter tool");
        choose(SPRUCE);
        fire("Fill an outline");
        dragThrough(flat(-10, -90), flat(120, -90), flat(120, 40), flat(-10, 40));
        int trees = all(ThingKind.TREE).size();
        assertThat(all(ThingKind.TREE))
                .hasSizeGreaterThan(30)
                .noneMatch(tree -> Math.abs(tree.position().z()) < 4);
        assertThat(steps())
                .containsExactly(
                        "Draw road",
                        "Grade road",
                        "Lay 50 objects",
                        "Flatten under 50 objects",
                        "Lay 10 objects",
                        "Scatter " + trees + " trees");
    }

    @Test
    void theGroundIsFlattenedToAPickedHeightAndPastedWithAHouse() throws IOException {
        openTown(with(withHill(empty(), 0, 0, 20), at(VILLA, 0, GROUND + 20, 0)), 150);
        select(0);
        perform("Copy with the ground and paint");
        aim(screen(flat(120, 0))).push(KeyCode.CONTROL, KeyCode.V);
        assertThat(level().ground().heightAt(128, 0) - place(1).y())
                .isCloseTo(level().ground().heightAt(8, 0) - place(0).y(), within(0.3));

        push(KeyCode.H).push(KeyCode.DIGIT2);
        press(KeyCode.CONTROL);
        click(flat(0, -30));
        release(KeyCode.CONTROL);
        double picked = level().ground().heightAt(0, -30);
        enter("#dial-strength", "1");
        click(flat(0, -110));
        assertThat(level().ground().heightAt(0, -110)).isCloseTo(picked, within(0.4));
        enter("#dial-height", "10");
        interact(() -> lookup("#flatten-way").<ComboBox<Stroke.Way>>query().setValue(Stroke.Way.RAISE));
        click(flat(0, -110));
        assertThat(level().ground().heightAt(0, -110)).isCloseTo(picked, within(0.4));
    }

    @Test
    void theRulerMeasuresTheScaleToolStretchesAndAVolumeIsResizedByAFace() throws IOException {
        openTown(
                with(
                        empty(),
                        at(BLOCK, 0, GROUND, 0),
                        NewThings.of(ItemType.WATER).movedTo(flat(40, -30))),
                60);
        aim(screen(flat(0, 30))).push(KeyCode.M);
        dragThrough(flat(0, 30), flat(0, 0));
        assertThat(lookup("#ruler-reading").queryLabeled().getText())
                .containsPattern("On the map (29\\.[789]|30\\.[0-3]) m")
                .contains("Rise +10.0 m", "Bearing 180");

        push(KeyCode.R);
        select(0);
        double arm = 60 * onFx(() -> views.map().scale());
        dragThrough(flat(arm, 0), flat(2 * arm, 0));
        assertThat(all(ThingKind.OBJECT)
                        .get(0)
                        .pose()
                        .scale()
                        .minus(new Vec3(2, 1, 1))
                        .length())
                .isLessThan(0.05);

        interact(() ->
                views.editing().selection().set(Village.ids(views.editing().level(), ThingKind.VOLUME)));
        dragThrough(flat(24, -30), flat(4, -30));
        enter("#edit-surface-height", "40");
        Box water = Box.around(
                all(ThingKind.VOLUME).get(0).position(),
                all(ThingKind.VOLUME).get(0).pose().scale().times(0.5));
        assertThat(water.minX()).isCloseTo(4, within(0.5f));
        assertSame(List.of(Vec3.of(water.maxX(), water.maxY(), water.minY())), List.of(Vec3.of(56, 40, GROUND - 16)));
        assertThat(steps()).containsExactly("Scale object", "Resize volume", "Set the water's surface");
    }

    @Test
    void aRoadIsSplitJoinedAndSmoothedFromTheRoadTool() throws IOException {
        openTown(RoadEdits.draw(empty(), List.of(flat(0, -40), flat(30, 0), flat(0, 40)), 0, Guid.NONE), 60);
        aim(screen(flat(30, 0))).push(KeyCode.Y);
        click(flat(30, 0));
        fire("Split");
        assertThat(level().get(LevelFile.ROADS).rows()).hasSize(2);
        perform("Select all that is shown");
        fire("Join");
        fire("Smooth");
        assertThat(all(ThingKind.ROAD_JOINT)).hasSize(3);
        assertThat(steps()).containsExactly("Split road", "Join roads", "Smooth road");
    }
}
