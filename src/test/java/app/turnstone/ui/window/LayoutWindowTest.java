package app.turnstone.ui.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks.Area;
import java.io.IOException;
import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.scene.control.MenuItem;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class LayoutWindowTest extends WindowTest {
    @Test
    void aPanelKeepsTheWidthItWasDraggedToThroughResizingAndQuitting() {
        await("the usual width", () -> leftIsAbout(270));
        drag(".split-pane-divider").dropBy(80, 0);
        await("the dragged width", () -> leftIsAbout(350));

        interact(() -> shell.stage().setWidth(1150));
        await("the resize", () -> shell.stage().getScene().getWidth() == 1150 && leftIsAbout(350));
        interact(() -> shell.actions().perform(ActionId.QUIT));

        UserSettings stored = new UserSettings(shell.userData());
        assertThat(stored.get("panelSize.LEFT", Double.class, 0.0)).isCloseTo(350, within(3.0));
        assertThat(stored.get("windowWidth", Double.class, 0.0)).isEqualTo(1150);
    }

    @Test
    void theOutlinerIsThereAfterAMapWasOpenedBehindAWideTab() throws IOException {
        open("First", Levels.tiny());
        clickWhenShown("#tab-settings");
        interact(shell.workspace()::closeMap);
        open("Second", Levels.tiny());

        clickWhenShown("#tab-world");

        await("the outliner", () -> lookup("#outliner-search").tryQuery().isPresent());
    }

    @Test
    void aDialogKeepsInputFromTheWindowUntilItCloses() throws IOException {
        open("First", Levels.tiny());
        Point2D tab = point("#tab-settings").query();
        perform("Save as…");
        awaitText("Cancel");
        clickOn(tab);
        interact(() -> shell.stage().fireEvent(new WindowEvent(shell.stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(onFx(() -> shell.stage().isShowing() && views.onShow().get()))
                .isTrue();

        answer("Cancel");
        clickOn(tab);
        await("the other tab", () -> !views.onShow().get());
    }

    @Test
    void anArenaOpensWhileTheTestTabIsInFront() throws IOException {
        open("First", Levels.tiny());
        goTo(Dock.REACH);
        assertThat(onFx(() -> shell.docks().title(Dock.ARENA))).isEqualTo("Airdrops");

        open("Second", Levels.blank(LevelSize.TINY, LevelType.ARENA));

        awaitText("Starting circles");
        assertThat(lookup("Airdrops").tryQuery()).isEmpty();
    }

    @Test
    void theMapMenuHasRoadsBetweenTerrainAndBuildings() {
        assertThat(onFx(() -> Menus.of(shell.actions()).getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .map(MenuItem::getText)
                        .filter(Objects::nonNull)
                        .toList()))
                .containsSequence("Terrain", "Roads", "Buildings");
    }

    @Test
    void longSuccessesMakeWayAndWarningsStay() {
        String first = "Built a road. ".repeat(15);
        String second = "Built a town. ".repeat(15);

        assertThat(onFx(() -> {
                    shell.notices().warn("Mind the gap");
                    shell.notices().succeed(first);
                    shell.notices().succeed(second);
                    return shell.notices().shown();
                }))
                .containsExactly("Mind the gap", second);
    }

    private boolean leftIsAbout(double width) {
        return Math.abs(shell.docks().pane(Area.LEFT).getWidth() - width) <= 3;
    }
}
