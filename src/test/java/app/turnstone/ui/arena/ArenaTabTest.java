package app.turnstone.ui.arena;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.arena.Arenas;
import app.turnstone.cli.Run;
import app.turnstone.config.Scope;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.Dock;
import java.io.IOException;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ArenaTabTest extends WindowTest {
    private String text(String id) {
        return lookup(id).queryLabeled().getText();
    }

    private void openArena(Level level) throws IOException {
        open("Arena", level);
        goTo(Dock.ARENA);
        await("the lab", () -> !text("#arena-clock").isEmpty());
    }

    @Test
    void playsAndScrubsARoundAndProbesASpot() throws IOException {
        openArena(Arenas.level(Vec3.ZERO, 200, Arenas.line(8)));
        assertThat(text("#arena-clock")).isEqualTo("0:00 · Warm-up · radius 200 m · 8 waiting");
        assertThat(lookup("#tab-reach").query().getPseudoClassStates())
                .doesNotContain(PseudoClass.getPseudoClass("selected"));

        clickOn("#arena-play");
        await("play", () -> text("#arena-clock").matches(".* Play · radius 1\\d\\d m · 8 alive"));
        clickOn("#arena-play");
        Slider slider = lookup("#arena-time").query();
        drag(slider.lookup(".thumb"))
                .dropTo(point(slider).atPosition(Pos.CENTER_RIGHT).atOffset(-20, 0));
        assertThat(text("#arena-clock")).contains("Intermission", "radius 1 m", "0 alive");

        clickOn(onMap(-100, 100));
        assertThat(text("#arena-probe")).contains("hits once a second for 9, 10, 11, 12, 13, 14, 15, 16.");
    }

    @Test
    void aDraggedCircleIsOneStepAndShowsTheBreakAtOnce() throws IOException {
        openArena(Arenas.level(Vec3.ZERO, 200, Arenas.line(8)));

        dragOnMap(0, 0, -145, 0);

        await(
                "the break",
                () -> lookup(".arena-finding .label").queryAllAs(Label.class).stream()
                        .anyMatch(label -> label.getText().contains("seats 3 of 8")));
        assertThat(text("#arena-verdict")).contains("needs a restart");
        assertThat(text("#arena-grade")).startsWith("Fails");
        assertThat(steps()).containsExactly("Move an arena circle");
        fill("#circle-radius", "400");
        push(KeyCode.ENTER);
        await("the repair", () -> !text("#arena-grade").startsWith("Fails"));
    }

    @Test
    void settingsAreOverridesAndAFailingRoundCanBeReplayed() throws IOException {
        openArena(Arenas.level(new Vec3(300, 0, 0), 400, Arenas.line(8)));
        clickOn("#arena-settings");
        fill("#difficulty-search", "compactor speed small");
        fill("#cell-Events-Arena_Compactor_Speed_Small-NORMAL .text-field", "6");
        push(KeyCode.ENTER);
        assertThat(level().config().overrides(Scope.NORMAL)).containsOnlyKeys("Events.Arena_Compactor_Speed_Small");

        goTo(Dock.ARENA);
        clickOn("#arena-statistics");
        clickWhenShown("#replay-collapse");

        await("the replay", () -> lookup("Circle collapses").tryQuery().isPresent());
    }

    @Test
    void anAddedCircleDoesNotHideAnotherAndSeatsEveryone() throws IOException {
        openArena(Levels.blank(LevelSize.TINY, LevelType.ARENA));

        fire("#arena-add");
        fire("#arena-add");

        awaitText("2 circles");
        assertThat(level().items(ItemType.ARENA_COMPACTOR))
                .extracting(item -> item.volume().position())
                .doesNotHaveDuplicates();
        assertThat(lookup("Seats 24 · 0 airdrop markers").queryAll()).hasSizeGreaterThanOrEqualTo(2);
    }

    @Test
    void aHordeMapShowsItsWaves() throws IOException {
        openArena(Levels.blank(LevelSize.TINY, LevelType.HORDE));

        assertThat(lookup("#arena-schedule").<String>queryListView().getItems())
                .startsWith("Wave 1: 15 zombies", "Wave 2: 19 zombies");
        assertThat(onFx(() -> views.tools().current().get())).isNotInstanceOf(CircleTool.class);
    }

    @Test
    void limitsTurnTheVerdictAndACopiedRoundIsTheSameOnTheCommandLine() throws IOException {
        openArena(Arenas.armed(Arenas.level(new Vec3(300, 0, 0), 400, Arenas.line(8))));
        await("a doubt", () -> text("#arena-grade").startsWith("Not signed off"));
        clickOn("#arena-limits");
        enter("#limit-players", "6");
        enter("#limit-teams", "3");
        enter("#limit-max_collapse", "50");
        await(
                "the refusal, in a row of its own",
                () -> lookup(".refusal")
                        .match(Node::isVisible)
                        .tryQuery()
                        .filter(refusal -> refusal.getBoundsInParent().getHeight() > 10
                                && refusal.getBoundsInParent().getMaxY()
                                        <= lookup("#limit-max_over_water")
                                                        .query()
                                                        .getBoundsInParent()
                                                        .getMinY()
                                                + 2)
                        .isPresent());
        enter("#limit-max_collapse", "50%");
        enter("#limit-max_out_of_bounds", "50%");
        enter("#limit-max_overtaken", "100%");
        await("a pass", () -> text("#arena-grade").equals("Passes the team's limits"));
        assertThat(text("#arena-covers")).contains("6 players in 3 teams");
        fire("#limits-draw");
        dragOnMap(0, -100, 200, 100);
        await("a failure", () -> text("#arena-grade").startsWith("Fails"));
        save();

        clickOn("#arena-verdict-page");
        fire(".arena-example");
        clickWhenShown("#go-outside_play_area");
        fire("#arena-copy");
        List<String> words = List.of(onFx(() -> Clipboard.getSystemClipboard().getString())
                .replaceAll("['\"]", "")
                .split(" "));
        String printed = Run.of(
                        temp.resolve("cli"), words.subList(1, words.size()).toArray())
                .out();

        assertThat(printed)
                .contains(lookup("#arena-faults .label").queryAllAs(Label.class).stream()
                        .map(Label::getText)
                        .toList())
                .contains("outside the play area", "6 players in 3 teams");
    }

    @Test
    void theProbeAndDraggingWorkAfterASwitchOfMapAndProblemsCountsTheSamePlayers() throws IOException {
        openArena(Arenas.level(Vec3.ZERO, 100, Arenas.line(2)));
        open("Second", Arenas.level(Vec3.ZERO, 200, Arenas.line(8)));
        await("the second map", () -> text("#arena-clock").contains("radius 200 m"));

        clickOn(onMap(-100, 100));
        assertThat(text("#arena-probe")).contains("The wall reaches it");
        dragOnMap(0, 0, 20, 0);
        assertThat(steps()).containsExactly("Move an arena circle");

        enter("#arena-players .text-field", "12");
        await("the error", () -> text("#problems-status").contains("1 error"));
    }
}
