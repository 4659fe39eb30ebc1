package app.turnstone.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.viewport.ViewMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import org.junit.jupiter.api.Test;

/** What needs the game says so before the work is done, and what can do without it goes through. */
class WithoutTheGameTest extends WindowTest {
    @Test
    void aNewMapCannotBePopulated() {
        await("the search for the game", () -> !shell.game().isLoading());
        perform("New map…");
        awaitText("That needs the game");
        assertThat(onFx(() -> lookup("#new-populate").query().isDisabled())).isTrue();
        answer("Cancel");
    }

    @Test
    void pagesOfFiguresSayWhatTheyLack() throws IOException {
        open("Isle", Levels.tiny());
        goTo(Dock.PLACES);
        awaitText("The game was not found, so its spawn tables count as empty");
        goTo(Dock.REACH);
        awaitText("The game was not found, so its buildings and objects are not solid");
        awaitText("No spawn is trapped");
        assertThat(onFx(() -> lookup("#reach-headline").query().getPseudoClassStates()))
                .doesNotContain(PseudoClass.getPseudoClass("passed"));
        goTo(Dock.FRAME_COST);
        awaitText("The game was not found, so the triangles");
    }

    @Test
    void aQuestAsksForAnItemByItsId() throws IOException {
        Path folder = open("Isle", Levels.tiny());
        interact(() -> views.show(ViewMode.MAP));
        goTo(Dock.STORY);
        chooseInMenu("#story-new", "Fetch quest…");
        fill("#pattern-name", "Maud");
        fill("#pattern-title", "Supper");
        pick("#pattern-items", "13");
        answer("Create");
        clickOn(onMap(10, 10));
        awaitText("Character of this map");
        save();

        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(file -> file.toString().contains("Supper") && Files.isRegularFile(file)))
                    .anySatisfy(file -> assertThat(file).content().containsPattern("ID 13\\b"));
        }
    }
}
