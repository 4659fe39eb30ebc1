package app.turnstone.ui.walk;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.level.LevelFile;
import app.turnstone.player.ObstacleCourse;
import app.turnstone.render.figure.Layer;
import app.turnstone.store.find.Installation;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.viewport.ViewMode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WalkModeTest extends WindowTest {
    @Override
    protected Installation installation() throws IOException {
        return Installation.find(
                Optional.empty(),
                Optional.of(ObstacleCourse.game(temp.resolve("game")).folder()));
    }

    private float north() {
        return walking.body().map(body -> body.feet().z()).orElse(Float.NaN);
    }

    @Test
    void aPlayerWalksThroughADoorAndEscapeLeavesTheCameraThere() throws IOException {
        open("Course", ObstacleCourse.object(Levels.tiny(), ObstacleCourse.DOOR, 0, 3));
        await("the game", () -> !shell.game().isLoading());
        interact(() -> {
            views.show(ViewMode.WORLD);
            views.editing()
                    .selection()
                    .set(views.editing()
                            .things()
                            .all(ThingKind.PLAYER_SPAWN)
                            .map(Thing::id)
                            .toList());
        });
        moveTo(views.world().orElseThrow());
        await("the pointer", () -> views.pointer().isPresent());
        push(KeyCode.CONTROL, KeyCode.P);
        await("a body", () -> walking.body().isPresent());
        assertThat(onFx(views::pointer)).as("what would be outlined").isEmpty();
        assertThat(onFx(() -> views.settings().layers().get().shows(Layer.PLAYERS)))
                .isFalse();
        press(KeyCode.W);
        await("the door", () -> north() > 2.3 && walking.body().orElseThrow().isAtRest());
        sleep(500);
        assertThat(onFx(this::north)).isLessThan(3);
        type(KeyCode.F);
        await("the other side", () -> north() > 6);
        release(KeyCode.W).type(KeyCode.ESCAPE);
        await("editing", () -> walking.body().isEmpty());
        assertThat(onFx(() -> views.world().orElseThrow().viewpoint().position().z()))
                .isGreaterThan(5);
        assertThat(steps()).isEmpty();
    }

    @Test
    void theReachPageListsATrappedSpawnPlaysARouteAndFollowsAnEdit() throws IOException {
        open("Course", ObstacleCourse.pen(Levels.tiny(), 0, 0, 4));
        goTo(Dock.REACH);
        awaitText("Fails: 1 trapped spawn");
        Path report = temp.resolve("reach.html");
        interact(() -> shell.dialogs().presetFile(report));
        fire("#reach-export");
        awaitText("Wrote " + report);
        assertThat(report).content().contains("<h1>Course</h1>", "Fails: 1 trapped spawn");
        interact(() ->
                shell.edits().edit("Open the pen", level -> level.withPartOf(Levels.tiny(), LevelFile.HIERARCHY)));
        awaitText("No spawn is trapped");
        clickOn(onMap(12, 0));
        awaitText("on foot from the nearest spawn");
        fire("#reach-play");
        await(
                "the route's end",
                () -> walking.body().filter(body -> body.feet().x() > 8).isPresent());
        goTo(Dock.FRAME_COST);
        awaitText("triangles are in range");
        assertThat(onFx(walking::body)).isEmpty();
    }

    @Test
    void frameCostForgetsAMapThatWasClosedWhileAnotherPageWasOnShow() throws IOException {
        open("First", Levels.tiny());
        goTo(Dock.FRAME_COST);
        awaitText("triangles are in range");
        Labeled summary = onFx(() -> lookup("#cost-summary").queryLabeled());
        goTo(Dock.WORLD);

        open("Second", Levels.tiny());

        await("the first map's figures to go", () -> !summary.getText().contains("triangles are in range"));
    }
}
