package app.turnstone.ui.things;

import static app.turnstone.model.TestTown.BLOCK;
import static app.turnstone.model.TestTown.FLOOR;
import static app.turnstone.model.TestTown.SPRUCE;
import static app.turnstone.model.TestTown.VILLA;
import static app.turnstone.model.TestTown.assertSame;
import static app.turnstone.model.TestTown.at;
import static app.turnstone.model.TestTown.empty;
import static app.turnstone.model.TestTown.layout;
import static app.turnstone.model.TestTown.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestTown;
import app.turnstone.patch.group.Groups;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.viewport.TransformOptions;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.world.WorldView;
import java.io.IOException;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class SelectingWindowTest extends TownWindowTest {
    private static Level row() {
        return with(
                empty(),
                at(BLOCK, 0, GROUND, 0),
                at(BLOCK, 15, GROUND, 5),
                at(BLOCK, 50, GROUND, -5),
                at(VILLA, 20, FLOOR, -30));
    }

    private List<Integer> rows() {
        List<ThingId> order = TestTown.objects(level()).stream().map(Thing::id).toList();
        return selected().stream().map(order::indexOf).sorted().toList();
    }

    private static boolean isRed(Color colour) {
        return colour.getRed() > colour.getGreen() + 0.2;
    }

    @Test
    void lassoSubtractInvertTheSameTheCountsAndTheContextMenuSelect() throws IOException {
        openTown(row(), 50);
        aim(screen(flat(0, 20))).push(KeyCode.K);
        dragThrough(flat(-10, 20), flat(30, 20), flat(30, -10), flat(-10, -10));
        assertThat(rows()).containsExactly(0, 1);
        push(KeyCode.Q);
        press(KeyCode.CONTROL);
        dragThrough(flat(30, 30), flat(10, -10));
        release(KeyCode.CONTROL);
        assertThat(rows()).containsExactly(0);
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.A);
        assertThat(rows()).containsExactly(1, 2, 3);
        fire("2 × Block");
        assertThat(rows()).containsExactly(1, 2);
        perform("Select all of the same");
        assertThat(rows()).containsExactly(0, 1, 2);

        aim(screen(flat(20, -30))).clickOn(MouseButton.SECONDARY);
        clickWhenShown("Duplicate");
        assertThat(steps()).containsExactly("Duplicate object");
        assertThat(place(4).minus(place(3)).length()).isLessThan(3);
    }

    @Test
    void aSelectionHasOnePositionTurnsAboutItsPivotAndIsArranged() throws IOException {
        openTown(row(), 50);
        select(0, 1, 2);
        enter("#edit-position-x", "0");
        assertThat(place(0).x()).isEqualTo(-25);
        perform("Align middles, south to north");
        perform("Space evenly");
        assertSame(layout(level()).subList(1, 3), List.of(new Vec3(25, 0, 0), new Vec3(50, 0, 0)));
        interact(() ->
                lookup("#edit-pivot").<ComboBox<TransformOptions.Pivot>>query().setValue(TransformOptions.Pivot.LAST));
        enter("#edit-turn-all-by", "90");
        assertSame(List.of(place(0), place(2)), List.of(flat(25, 50), flat(25, 0)));
        perform("Mirror north for south");
        assertSame(List.of(place(0)), List.of(flat(25, -50)));
    }

    @Test
    void thingsAndGroupsAreHiddenLockedAndIsolatedAndAGroupFollowsItsMembers() throws IOException {
        openTown(with(row(), at(SPRUCE, 0, GROUND, 30)), 50);
        select(0);
        push(KeyCode.CONTROL, KeyCode.H);
        assertThat(pixel(flat(2, 2))).matches(colour -> !isRed(colour));
        fire("#show-all");
        assertThat(pixel(flat(2, 2))).matches(SelectingWindowTest::isRed);
        select(0);
        push(KeyCode.CONTROL, KeyCode.L);
        click(flat(2, 2));
        assertThat(selected()).isEmpty();
        fire("#unlock-all");

        dragThrough(flat(-12, 38), flat(8, -10));
        perform("Group the selection…");
        fill("#name-field", "Yard");
        answer("Group");
        awaitText("Yard");
        dragThrough(flat(0, 0), flat(-10, -10));
        assertThat(Groups.of(level()).get(0).members()).isEqualTo(selected()).hasSize(2);
        fire(".group-isolate");
        assertThat(pixel(flat(50, -5))).matches(colour -> !isRed(colour));
        fire("#show-all");
        fire(".group-locked");
        fire(".group-hidden");
        interact(() -> views.show(ViewMode.WORLD));
        interact(() -> views.world().orElseThrow().place(Vec3.of(-10, GROUND + 8, -50), 0, 10));
        assertThat(pixel(Vec3.of(-10, GROUND + 3, -15))).matches(colour -> !isRed(colour));
        save();
        open(onFx(() -> shell.currentMap().map().orElseThrow().folder()));
        awaitText("2 hidden");
        awaitText("2 locked");
    }

    @Test
    void theOutlinerGroupsByAssetAndReplaceListsWhatItWillTouch() throws IOException {
        openTown(row(), 50);
        awaitText("× 3");
        assertThat(lookup("#outliner").queryListView().getItems()).hasSize(2);
        clickOn("× 3").push(KeyCode.RIGHT);
        assertThat(rows()).containsExactly(0, 1, 2);
        assertThat(lookup("#outliner").queryListView().getItems()).hasSize(5);
        fire("#outliner-all");
        pick("#outliner-replace", "table");
        fire("Villa (1)");
        answer("Replace");
        await(
                "the replacement",
                () -> views.editing()
                        .things()
                        .all(ThingKind.OBJECT)
                        .map(Thing::label)
                        .sorted()
                        .toList()
                        .equals(List.of("Table", "Table", "Table", "Villa")));
    }

    @Test
    void bothViewsShowSideBySideWithBookmarksMarkersThroughWallsAndNoTerrain() throws IOException {
        openTown(with(row(), NewThings.player(false).movedTo(Vec3.of(20, FLOOR, -30))), 50);
        perform("Bookmark this view…");
        fill("#name-field", "Square");
        answer("Add");
        double scale = onFx(() -> views.map().scale());
        aim(screen(flat(0, 0))).push(KeyCode.HOME);
        settle();
        assertThat(onFx(() -> views.map().radius())).as("all the dry ground").isGreaterThan(1024);
        interact(() -> lookup("#bookmarks-menu")
                .queryAs(MenuButton.class)
                .getItems()
                .get(0)
                .fire());
        settle();
        assertThat(onFx(() -> views.map().scale())).isCloseTo(scale, within(0.001));
        perform("Show terrain");
        assertThat(pixel(flat(-20, -20))).matches(dark -> dark.getGreen() < 0.15);

        perform("3D and map side by side");
        perform("Markers through walls");
        WorldView world = views.world().orElseThrow();
        interact(() -> world.place(Vec3.of(20, FLOOR + 2, -60), 0, 0));
        await(
                "both views",
                () -> world.isSettled()
                        && world.getWidth() > 300
                        && views.map().getWidth() > 300
                        && views.map().getScene() != null);
        aim(onFx(() -> world.localToScreen(world.project(Vec3.of(20, FLOOR + 1, -30)))))
                .clickOn();
        assertThat(selected()).singleElement().extracting(ThingId::kind).isEqualTo(ThingKind.PLAYER_SPAWN);
    }
}
