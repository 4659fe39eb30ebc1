package app.turnstone.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.store.MapWriter;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.shell.Shell;
import app.turnstone.workspace.OpenMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;

/** Drives the real window, with a user folder of its own and no game. Any error on the JavaFX thread fails the test. */
public abstract class WindowTest extends ApplicationTest {
    @TempDir
    protected Path temp;

    protected Shell shell;

    private final List<Throwable> errors = new CopyOnWriteArrayList<>();

    /** Override to give the window a game. */
    protected Installation installation() throws IOException {
        return Installation.NONE;
    }

    @Override
    public void start(Stage unused) throws IOException {
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> errors.add(error));
        UserData data = new UserData(temp.resolve("home"));
        UserSettings settings = new UserSettings(data);
        settings.put("windowWidth", 1280);
        settings.put("windowHeight", 720);
        Stage stage = new Stage();
        stage.setX(0);
        stage.setY(0);
        shell = TurnstoneApp.start(stage, data, Optional.of(installation()), Optional.empty(), false);
        stage.requestFocus();
    }

    @Override
    public void stop() {
        shell.workspace().closeMap();
        List.copyOf(Window.getWindows()).forEach(Window::hide);
        shell.close();
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(errors).isEmpty();
        assertThat(lookup("Something went wrong in Turnstone").tryQuery()).isEmpty();
    }

    /** Writes a level where the browser finds it, and opens it. */
    protected Path open(String name, Level level) throws IOException {
        Path folder = shell.data().maps().resolve(name);
        MapWriter.create(level, folder, Progress.NONE);
        open(folder);
        return folder;
    }

    protected void open(Path folder) {
        CompletableFuture<OpenMap> opened =
                onFx(() -> shell.workspace().open(folder, false, Progress.NONE, notice -> {}));
        await(
                "the map to open",
                () -> opened.isDone()
                        && shell.ready().get()
                        && !shell.game().loadingProperty().get());
    }

    protected Level level() {
        return onFx(shell::level);
    }

    /** Presses Ctrl+S, and waits for the save. */
    protected void save() {
        push(KeyCode.CONTROL, KeyCode.S);
        await("the save", () -> shell.map().orElseThrow().edited().isEmpty());
    }

    /** Checks the condition on the JavaFX thread until it holds. */
    protected void await(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> onFx(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("Gave up waiting for " + what + "; notices: " + onFx(shell.notices()::shown), e);
        }
    }

    /** Waits for a visible node with this text or selector, then clicks it. */
    protected void clickWhenShown(String query) {
        await(
                query,
                () -> lookup(query).match(NodeQueryUtils.isVisible()).tryQuery().isPresent());
        WaitForAsyncUtils.waitForFxEvents();
        clickOn(query);
    }

    protected static <T> T onFx(Callable<T> work) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }
}
