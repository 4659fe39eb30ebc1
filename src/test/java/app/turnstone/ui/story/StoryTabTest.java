package app.turnstone.ui.story;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.loot.LootMaps;
import app.turnstone.store.find.Installation;
import app.turnstone.story.StoryMaps;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.viewport.ViewMode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import javafx.scene.control.Button;
import org.junit.jupiter.api.Test;

/** Writing a story from patterns and playing it, through the window and without typing an id. */
class StoryTabTest extends WindowTest {
    @Override
    protected Installation installation() throws IOException {
        return new Installation(
                Optional.of(LootMaps.game(temp.resolve("game")).folder()),
                List.of(),
                List.of(),
                Set.of(),
                Optional.empty());
    }

    private void startPattern(String name) {
        chooseInMenu("#story-new", name + "…");
        await("the dialog", () -> lookup("#pattern-name").tryQuery().isPresent());
    }

    private void say(String... starts) {
        for (String start : starts) {
            Callable<Optional<Button>> option = () -> lookup(".talk-option").queryAllAs(Button.class).stream()
                    .filter(button -> button.getText().startsWith(start) && !button.isDisabled())
                    .findFirst();
            await(start, () -> option.call().isPresent());
            interact(onFx(option).orElseThrow()::fire);
        }
    }

    @Test
    void aTraderWithAQuestOfTwoStepsIsMadeAndPlayed() throws IOException {
        open("Isle", StoryMaps.level());
        await("the assets", () -> !shell.game().isLoading());
        interact(() -> views.show(ViewMode.MAP));
        goTo(Dock.STORY);
        startPattern("Trader");
        fill("#pattern-name", "Ann");
        pickAndClose("#pattern-items", "rifle");
        answer("Create");
        clickOn(onMap(10, 10));
        awaitText("Character of this map");
        startPattern("Fetch quest");
        pick("#pattern-who", "Ann");
        fill("#pattern-title", "Supper");
        pick("#pattern-items", "beans");
        answer("Create");
        await("the quest", () -> steps().size() == 2);
        startPattern("Fetch quest");
        pick("#pattern-who", "Ann");
        fill("#pattern-title", "Arms");
        pick("#pattern-items", "rifle");
        fill("#pattern-amount", "1");
        pick("#pattern-offered-after", "Supper");
        answer("Create");
        await("the second quest", () -> steps().size() == 3);

        clickWhenShown("Talk");
        awaitText("Needs: The quest Supper is completed");
        say("Is there work", "Accept", "Talk again");
        fire(".meet-goals");
        say(
                "It is done: Supper",
                "Hand in",
                "Talk again",
                "Is there work",
                "Accept",
                "Talk again",
                "Show me",
                "Buy Rifle",
                "Leave",
                "It is done: Arms",
                "Hand in");
        assertThat(onFx(() ->
                        lookup("#story-player .amount").queryTextInputControl().getText()))
                .as("experience")
                .isEqualTo("80");
    }

    @Test
    void aClickBesideEveryAreaDoesNotLoseTheHunt() throws IOException {
        open("Isle", StoryMaps.level());
        await("the assets", () -> !shell.game().isLoading());
        goTo(Dock.STORY);
        startPattern("Hunt in an area");
        fill("#pattern-name", "Ann");
        fill("#pattern-title", "Revenge");
        answer("Create");
        awaitText("Click the navigation area");
        clickOn(onMap(120, 120));
        awaitText("That is in no navigation area");
        clickOn(onMap(10, 10));
        awaitText("Click where Ann stands");
        clickOn(onMap(20, 20));
        await("the hunt", () -> steps().equals(List.of("Add a hunt in an area")));
    }
}
