package app.turnstone.ui;

import app.turnstone.base.Progress;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.walk.WalkMode;
import app.turnstone.workspace.OpenMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.apache.commons.io.FileUtils;
import org.testfx.api.FxRobot;
import org.testfx.util.WaitForAsyncUtils;

/** Runs the real window from a plain program, for benchmarks and screenshots. */
public final class Driver extends FxRobot implements Gestures, AutoCloseable {
    private final Path scratch = Files.createTempDirectory("turnstone-window");
    private final TurnstoneApp app;

    public Driver(Installation installation, int width, int height) throws IOException {
        UserData data = new UserData(scratch.resolve("home"));
        UserSettings settings = new UserSettings(data);
        settings.put("windowWidth", width);
        settings.put("windowHeight", height);
        Platform.startup(() -> {});
        app = onFx(() -> new TurnstoneApp(new Stage(), data, Optional.of(installation)));
    }

    public Path scratch() {
        return scratch;
    }

    @Override
    public Shell shell() {
        return app.shell();
    }

    public WalkMode walking() {
        return app.walking();
    }

    @Override
    public Views views() {
        return app.views();
    }

    public void open(Path folder) {
        CompletableFuture<OpenMap> opened =
                onFx(() -> shell().workspace().open(folder, false, Progress.NONE, notice -> {}));
        await(opened::isDone);
        settle();
    }

    /** Waits until nothing is being loaded, worked out or drawn. */
    public void settle() {
        WaitForAsyncUtils.sleep(300, TimeUnit.MILLISECONDS);
        await(() -> (shell().currentMap().ready().get()
                        || shell().currentMap().map().isEmpty())
                && !shell().game().isLoading()
                && !shell().game().models().heldBack().get()
                && !shell().game().models().isLoading()
                && shell().tasks().running().isEmpty()
                && (!views().onShow().get() || views().current().isSettled())
                && (views().current().isFlat()
                        || !views().onShow().get()
                        || views().world().orElseThrow().isLit()));
    }

    /** Chooses the action that the menus show under this label. */
    public static void choose(Shell shell, String label) {
        shell.actions()
                .perform(shell.actions().all().stream()
                        .filter(action -> action.label().equals(label))
                        .findFirst()
                        .orElseThrow());
    }

    public void run(Runnable work) {
        onFx(Executors.callable(work));
    }

    public void await(Callable<Boolean> condition) {
        await("the window", condition);
    }

    @Override
    public void await(String what, Callable<Boolean> condition) {
        for (int tries = 0; !onFx(condition); tries++) {
            if (tries > 4800) {
                throw new IllegalStateException("Gave up waiting for " + what);
            }
            WaitForAsyncUtils.sleep(50, TimeUnit.MILLISECONDS);
        }
    }

    public static <T> T onFx(Callable<T> work) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }

    @Override
    public void close() {
        run(shell()::close);
        Platform.exit();
        FileUtils.deleteQuietly(scratch.toFile());
    }
}
