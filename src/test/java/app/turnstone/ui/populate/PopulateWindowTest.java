package app.turnstone.ui.populate;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Guid;
import app.turnstone.example.TestExample;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.town.PlaceNames;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestTown;
import app.turnstone.render.Frame;
import app.turnstone.store.find.Installation;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.viewport.ViewMode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ListView;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class PopulateWindowTest extends WindowTest {
    @Override
    protected Installation installation() throws IOException {
        return TestExample.install(temp.resolve("game"));
    }

    private void openWith(Level level, String tool) throws IOException {
        open("Map", level);
        await("the game", () -> !shell.game().isLoading());
        interact(() -> views.show(ViewMode.MAP));
        perform(tool + " tool");
    }

    private int count(Guid asset) {
        return TestExample.positions(level(), asset).size();
    }

    @Test
    void aClickFurnishesAndNextPutsAnotherInteriorInTheSameStep() throws IOException {
        openWith(TestTown.with(Levels.tiny(), TestTown.at(TestExample.HOUSE, 40, TestExample.FLOOR, 40)), "Furnish");
        clickOn(onMap(40, 40));
        await("furniture", () -> count(TestExample.TABLE) + count(TestExample.CHEST) == 3);
        int tables = count(TestExample.TABLE);
        fire("#furnish-next");
        await("the other interior", () -> count(TestExample.TABLE) == 3 - tables && count(TestExample.CHEST) == tables);
        assertThat(steps()).containsExactly("Furnish");
    }

    @Test
    void aClickBuildsAVillageThatCanBeRolledAgain() throws IOException {
        openWith(Levels.tiny(), "Town");
        fill("#town-name", "Alder");
        clickOn(onMap(20, 20));
        await("the village", () -> PlaceNames.of(level()).equals(List.of("Alder")));
        List<Vec3> first = TestExample.positions(level(), TestExample.STREET);
        fire("#town-again");
        await(
                "other streets",
                () -> count(TestExample.STREET) > 0
                        && !TestExample.positions(level(), TestExample.STREET).equals(first));
        assertThat(steps()).containsExactly("Build Alder");
    }

    @Test
    void aNewMapIsBuiltAsItsPlanWasChanged() {
        await("the game", () -> !shell.game().isLoading());
        perform("New map…");
        clickWhenShown("#new-populate");
        interact(() -> {
            lookup("#new-size").queryComboBox().getSelectionModel().select(LevelSize.TINY);
            lookup("#new-ground").queryComboBox().getSelectionModel().select(Optional.of(Landform.FLAT));
        });
        // Unlike answer, this leaves the focus to the dialog that follows.
        await("the preview", () -> !lookup("Create").queryButton().isDisabled());
        clickOn("Create");
        fill("#plan-count", "1");
        await("the plan", () -> !lookup("Build").queryButton().isDisabled());
        Canvas canvas = lookup("#plan-canvas").query();
        ListView<TownPlan> list = lookup("#plan-list").queryListView();
        Vec3 centre = onFx(() -> list.getItems().get(0).centre());
        Vector2d from =
                Frame.mapped(Levels.tiny(), 520).toPixels().transformPosition(new Vector2d(centre.x(), centre.z()));

        drag(canvas.localToScreen(from.x, from.y)).dropTo(canvas.localToScreen(260, 260));
        await("the place to be chosen", () -> list.getSelectionModel().getSelectedIndex() == 0);
        fill("#plan-name", "Alder");
        answer("Build");
        await("the map", () -> shell.currentMap().map().isPresent());
        assertThat(level().items(ItemType.LOCATION)).singleElement().satisfies(place -> {
            assertThat(place.text("LocationName")).isEqualTo("Alder");
            assertThat(place.position().withY(0).length()).isLessThan(5);
        });
    }
}
