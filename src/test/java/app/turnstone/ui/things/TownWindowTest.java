package app.turnstone.ui.things;

import app.turnstone.assets.Asset;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Guid;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestTown;
import app.turnstone.store.find.Installation;
import app.turnstone.things.ThingId;
import app.turnstone.things.Village;
import app.turnstone.ui.viewport.ViewMode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.MouseButton;

/** The window with the test town's models installed. */
abstract class TownWindowTest extends ThingsWindowTest {
    static final double GROUND = Village.GROUND;

    @Override
    protected Installation installation() throws IOException {
        return new Installation(
                Optional.of(TestTown.install(new TestGame(temp.resolve("game"))).folder()),
                List.of(),
                List.of(),
                Set.of());
    }

    /** On the Map tab, showing so many metres around the origin. */
    void openTown(Level level, double radius) throws IOException {
        interact(() -> views.show(ViewMode.MAP));
        open("Town", level);
        awaitModels();
        interact(() -> views.map().show(Village.at(0, 0), radius));
        settle();
    }

    void awaitModels() {
        await(
                "the models",
                () -> views.drawnLevel().things().catalogue().hasGame()
                        && !views.drawnLevel().figures().hasProvisional()
                        && !shell.game().models().isLoading());
    }

    /** Also waits for its model, which is asked for once the pointer is in the view. */
    void choose(Guid asset) {
        Asset wanted =
                onFx(() -> views.editing().things().catalogue().find(asset).orElseThrow());
        chooseInPalette(asset.toString(), ".palette-tile");
        await("its model", () -> views.models().model(wanted).isPresent());
    }

    void select(int... rows) {
        interact(() -> {
            views.editing()
                    .selection()
                    .set(IntStream.of(rows)
                            .mapToObj(row -> TestTown.objects(views.editing().level())
                                    .get(row)
                                    .id())
                            .toList());
            view().requestFocus();
        });
    }

    Set<ThingId> selected() {
        return onFx(() -> views.editing().selection().ids());
    }

    Vec3 place(int row) {
        return TestTown.objects(level()).get(row).position();
    }

    void dragThrough(Vec3... points) {
        aim(screen(points[0])).press(MouseButton.PRIMARY);
        Stream.of(points).skip(1).forEach(point -> aim(screen(point)));
        release(MouseButton.PRIMARY);
        settle();
    }

    void undo() {
        interact(shell.workspace()::undo);
    }

    static Vec3 flat(double x, double z) {
        return Village.at(x, z);
    }
}
