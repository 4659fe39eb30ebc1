package app.turnstone.ui.reconcile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.patch.RandomEdits;
import app.turnstone.store.repo.TeamRepository;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.Dock;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;

class ReconcileTest extends WindowTest {
    private static final ThingId FIRST = new ThingId(ThingKind.OBJECT, 0);
    private static final Level VILLAGE = RandomEdits.reloaded(Village.modern());

    /** Moves the first object, adds a house, and sets a key on a line that the other side changes too. */
    private static UnaryOperator<Level> work(int by, String key) {
        return level -> Village.things(
                        Village.things(level).transform(List.of(FIRST), pose -> pose.moved(new Vec3(0, by, 0))))
                .add(List.of(Village.of(Village.HOUSE).movedTo(Village.at(20 * by, 90))))
                .level()
                .update(LevelFile.CONFIG, config -> config.set(key, by));
    }

    private static float rise(Level level) {
        return level.get(LevelFile.OBJECTS).rows().stream()
                        .filter(it -> it.instanceId() == first().instanceId())
                        .findFirst()
                        .orElseThrow()
                        .position()
                        .y()
                - first().position().y();
    }

    private static LevelObject first() {
        return VILLAGE.get(LevelFile.OBJECTS).rows().get(0);
    }

    @Test
    void aGitConflictIsSettledInTheWindowAndStaged() throws Exception {
        TeamRepository team = TeamRepository.create(temp.resolve("team"), VILLAGE);
        team.diverge(work(2, "Tips"), work(4, "Batching_Version"));

        open(team.map());
        answer("Reconcile");
        awaitText("1 of 1 to decide");
        clickWhenShown("#conflict-0-theirs");
        awaitText("All decided");
        assertThat(rise(level())).isCloseTo(4, within(0.01f));
        interact(shell.workspace()::undo);
        awaitText("1 of 1 to decide");
        assertThat(rise(level())).isCloseTo(2, within(0.01f));
        fire("#conflicts-all-theirs");
        awaitText("All decided");
        fire("#conflicts-save");
        awaitText("The reconciled files are staged");
        await(
                "the error to go",
                () -> lookup((Node node) -> node instanceof Labeled label
                                && String.valueOf(label.getText()).matches("\\d+ errors?.*"))
                        .tryQuery()
                        .isEmpty());

        Level saved = Levels.load(team.map()).level();
        assertThat(rise(saved)).isCloseTo(4, within(0.01f));
        assertThat(saved.get(LevelFile.OBJECTS).rows().size())
                .isEqualTo(VILLAGE.get(LevelFile.OBJECTS).rows().size() + 2);
        assertThat(List.of(saved.config().integer("Tips"), saved.config().integer("Batching_Version")))
                .containsExactly(2, 4);
        assertThat(team.status().getConflicting()).isEmpty();
        assertThat(team.status().getModified()).isEmpty();
        assertThat(team.status().getChanged()).contains("Maps/Village/Level/Objects.dat", "Maps/Village/Config.json");
        assertThat(team.top().resolve(".git/MERGE_HEAD"))
                .as("committing is left to the user")
                .exists();
    }

    @Test
    void theSelectionStaysOnItsThingWhenOnlyTheirObjectsChanged() throws Exception {
        List<ThingId> objects =
                Village.ids(Levels.write(VILLAGE, temp.resolve("Base")).level(), ThingKind.OBJECT);
        Level base = Levels.load(temp.resolve("Base")).level();
        Path theirs = Levels.write(Village.things(base).remove(objects.subList(0, 1)), temp.resolve("Theirs"))
                .folder();
        open("Ours", base);
        interact(() -> views.editing().selection().set(objects.subList(1, 2)));
        Vec3 chosen = onFx(() -> views.editing().selected().get(0).position());

        perform("Reconcile with another copy…");
        fill("#reconcile-theirs", theirs.toString());
        fill("#reconcile-base", temp.resolve("Base").toString());
        answer("Reconcile");
        awaitText("Their work is now in this map");

        assertThat(onFx(() -> views.editing().selected()))
                .extracting(Thing::position)
                .containsExactly(chosen);
    }

    @Test
    void anotherCopyIsReconciledAndARowOfTheDifferencesReverted() throws Exception {
        Path base = Levels.write(VILLAGE, temp.resolve("Base")).folder();
        Path theirs = Levels.write(
                        VILLAGE.update(
                                LevelFile.CONFIG,
                                config -> config.set("Tips", 7).set("Gravity", -3f)),
                        temp.resolve("Theirs"))
                .folder();
        open("Ours", work(2, "Batching_Version").apply(VILLAGE));

        perform("Reconcile with another copy…");
        await("the dialog", () -> lookup("#reconcile-theirs").tryQuery().isPresent());
        fill("#reconcile-theirs", theirs.toString());
        fill("#reconcile-base", base.toString());
        answer("Reconcile");
        await("their work", () -> shell.currentMap().config().integer("Tips") == 7);
        interact(() -> shell.docks().show(Dock.DIFFERENCES));
        clickWhenShown("Tips: 0 → 7");
        fire("#diff-before");

        await("the revert", () -> shell.currentMap().config().integer("Tips") == 0);
        assertThat(level().config().number("Gravity")).isEqualTo(-3);
        assertThat(rise(level())).isCloseTo(2, within(0.01f));
    }

    @Test
    void backgroundWorkLandsAfterAnUnrelatedEdit() throws Exception {
        open("Map", VILLAGE);
        CompletableFuture<Boolean> edited = new CompletableFuture<>();

        interact(() -> {
            shell.edits()
                    .editInBackground(
                            "Slow",
                            (level, progress) -> edited.join() ? work(2, "Tips").apply(level) : level);
            shell.edits()
                    .edit(
                            "Quick",
                            level -> Village.things(level)
                                    .add(List.of(Village.of(Village.CRATE).movedTo(Village.at(5, 5))))
                                    .level());
            edited.complete(true);
        });

        await(
                "both",
                () -> shell.currentMap().level().get(LevelFile.OBJECTS).rows().size()
                        == VILLAGE.get(LevelFile.OBJECTS).rows().size() + 2);
        assertThat(steps()).containsExactly("Quick", "Slow");
    }
}
