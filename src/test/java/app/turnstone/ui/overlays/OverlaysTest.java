package app.turnstone.ui.overlays;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.NewThings;
import app.turnstone.things.Things;
import app.turnstone.ui.WindowTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

class OverlaysTest extends WindowTest {
    private Path other;

    private void openWithOverlay() throws IOException {
        Level tower = new Things(Levels.tiny(), Catalogue.EMPTY)
                .add(List.of(NewThings.of(ItemType.LOCATION).movedTo(new Vec3(100, 32, -100))))
                .level();
        other = Levels.write(tower, shell.userData().maps().resolve("Tower")).folder();
        open("Base", Levels.blank(LevelSize.LARGE, LevelType.SURVIVAL));
        await("the list of maps", () -> shell.game().maps().size() == 2);
        perform(OverlaysPanel.ADD);
        fill("#overlay-search", "tow");
        answer("Overlay");
        await("the overlay", () -> lookup("#overlay-merge").tryQuery().isPresent());
    }

    @Test
    void overlaysAMapAndMergesItInOneStep() throws IOException {
        openWithOverlay();
        fill("#overlay-x", "1024");
        fill("#overlay-y", "8");

        clickOn("#overlay-merge");
        answer("Combine");

        await(
                "the merge",
                () -> shell.currentMap().map().orElseThrow().history().canUndo());
        assertThat(level().items(ItemType.LOCATION))
                .extracting(HierarchyItem::position)
                .singleElement()
                .satisfies(at ->
                        assertThat(at.minus(new Vec3(1124, 40, -100)).length()).isLessThan(0.05));
        assertThat(level().ground().heightAt(1124, -100)).isCloseTo(40, within(0.05));
        assertThat(lookup("#overlay-merge").tryQuery()).isEmpty();
        interact(shell.workspace()::undo);
        assertThat(onFx(() -> shell.currentMap().map().orElseThrow().edited())).isEmpty();
    }

    @Test
    void copiesThingsFromAnOverlayAndReopensASetByItsTag() throws IOException {
        openWithOverlay();
        fill("#overlay-x", "1000");
        clickOn("#view-map");
        clickOn("#overlay-copy");
        dragOnMap(1050, -50, 1400, -400);
        assertThat(level().items(ItemType.LOCATION))
                .extracting(HierarchyItem::position)
                .containsExactly(new Vec3(1100, 32, -100));

        perform(OverlaysPanel.SAVE_SET);
        fill("#set-tags", "north, draft");
        answer("Save the set");
        interact(shell.workspace()::closeMap);
        assertThat(lookup("#overlay-merge").tryQuery()).isEmpty();
        perform("Open a set of maps…");
        fill("#set-search", "draft");
        answer("Open the set");
        await(
                "the set",
                () -> lookup("#overlay-x")
                        .tryQueryAs(TextField.class)
                        .filter(field -> field.getText().equals("1000"))
                        .isPresent());

        PathUtils.deleteDirectory(other);
        perform("Open a set of maps…");
        answer("Open the set");
        await(
                "the reason",
                () -> shell.notices().shown().stream().anyMatch(notice -> notice.startsWith("Tower was dropped")));
    }

    @Test
    void aShiftThatWouldLoseThingsCannotBeAccepted() throws IOException {
        Level level = TableEdits.create(Levels.tiny(), SpawnKind.ITEM, "Loot");
        open(
                "Map",
                new Things(level, Catalogue.EMPTY)
                        .add(List.of(NewThings.spawn(level, SpawnKind.ITEM, 0)))
                        .level());

        perform("Shift or turn the map…");
        fill("#shift-x", "5120");
        await(
                "the obstacle",
                () -> lookup((Node node) ->
                                node instanceof Label label && label.getText().contains("outside the grid"))
                        .tryQuery()
                        .isPresent());
        assertThat(lookup("Shift").queryButton().isDisabled()).isTrue();
        fill("#shift-x", "1024");
        answer("Shift");

        await(
                "the shift",
                () -> SpawnKind.ITEM
                                .points(shell.currentMap().level())
                                .get(0)
                                .position()
                                .x()
                        == 1024);
    }
}
