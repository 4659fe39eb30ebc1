package app.turnstone.ui.populate;

import app.turnstone.Levels;
import app.turnstone.base.Progress;
import app.turnstone.example.TestExample;
import app.turnstone.generate.land.Landform;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.store.find.Installation;
import app.turnstone.ui.Screenshots;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.viewport.ViewMode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Takes the tutorial's pictures, with models of our own. Its name keeps it out of the test run. */
class TutorialPictures extends WindowTest {
    @Override
    protected Installation installation() throws IOException {
        return TestExample.install(temp.resolve("game"));
    }

    @Test
    void take() throws IOException {
        await("the game", () -> !shell.game().isLoading());
        perform("New map…");
        clickWhenShown("#new-populate");
        interact(() -> lookup("#new-size").queryComboBox().getSelectionModel().select(LevelSize.MEDIUM));
        answer("Create");
        fill("#plan-count", "7");
        await("the plan", () -> !lookup("Build").queryButton().isDisabled());
        interact(() -> lookup("#plan-list").queryListView().getSelectionModel().select(2));
        fill("#plan-name", "Alder");
        Screenshots.take(lookup("#plan-list").query().getScene(), "tutorial-plan");
        answer("Cancel");

        open("Isle", Landform.HILLS.on(Levels.blank(LevelSize.SMALL, LevelType.SURVIVAL), 1, Progress.NONE));
        interact(() -> views.show(ViewMode.MAP));
        perform("Route tool");
        clickOn(onMap(-300, -150));
        clickOn(onMap(300, 200));
        await("the road", () -> shell.tasks().running().isEmpty());
        Screenshots.take(shell.stage().getScene(), "tutorial-road");
    }
}
