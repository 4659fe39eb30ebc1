package app.turnstone.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.store.MapWriter;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.walk.WalkMode;
import app.turnstone.workspace.History;
import app.turnstone.workspace.OpenMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;

/** Drives the real window, with a user folder of its own and no game. Any error on the JavaFX thread fails the test. */
@Tag("window")
public abstract class WindowTest extends ApplicationTest implements Gestures {
    @TempDir
    protected Path temp;

    protected Shell shell;
    protected Views views;
    protected WalkMode walking;

    private final List<Throwable> errors = new CopyOnWriteArrayList<>();

    /** Override to give the window a game. */
    protected Installation installation() throws IOException {
        return Installation.NONE;
    }

    TurnstoneApp launch(Stage stage, UserData data) throws IOException {
        return new TurnstoneApp(stage, data, Optional.of(installation()));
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
        TurnstoneApp app = launch(stage, data);
        shell = app.shell();
        views = app.views();
        walking = app.walking();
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
        Path folder = shell.userData().maps().resolve(name);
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
                        && shell.currentMap().ready().get()
                        && !shell.game().isLoading()
                        && !shell.game().models().heldBack().get());
        // A listener that throws leaves the map open, and only this shows it.
        opened.join();
    }

    protected Level level() {
        return onFx(shell.currentMap()::level);
    }

    /** Presses Ctrl+S, and waits for the save. */
    protected void save() {
        push(KeyCode.CONTROL, KeyCode.S);
        await("the save", () -> shell.currentMap().map().orElseThrow().edited().isEmpty());
    }

    @Override
    public Shell shell() {
        return shell;
    }

    @Override
    public Views views() {
        return views;
    }

    @Override
    public void await(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(Integer.getInteger("await", 60), TimeUnit.SECONDS, () -> onFx(condition));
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

    /** Like {@link #pick}, with a picker that stays open for more. */
    protected void pickAndClose(String button, String query) {
        fire(button);
        enter("#picker-query", query);
        awaitText("Add another, or press Escape");
        push(KeyCode.ESCAPE);
        await("the picker to close", () -> lookup("#picker-query").tryQuery().isEmpty());
    }

    protected static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    protected void dragOnMap(double fromX, double fromZ, double toX, double toZ) {
        Point2D to = onMap(toX, toZ);
        drag(onMap(fromX, fromZ)).dropTo(to);
    }

    /** The names of the undo steps. */
    protected List<String> steps() {
        return onFx(() -> shell.currentMap().map().orElseThrow().history().steps().stream()
                .skip(1)
                .map(History.Step::name)
                .toList());
    }

    protected static <T> T onFx(Callable<T> work) {
        return Driver.onFx(work);
    }

    /** Clicks a main tab, and then the page if it is one. */
    protected void goTo(Dock dock) {
        dock.parent().ifPresent(this::goTo);
        clickWhenShown("#tab-" + dock.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
