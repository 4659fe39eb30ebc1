package app.turnstone.ui.shell;

import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.store.maps.MapStore;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** What the window offers to its features. Use it on the JavaFX thread. */
public final class Shell implements AutoCloseable {
    private final Stage stage;
    private final UserData data;
    private final UserSettings settings;
    private final MapStore store;
    private final Workspace workspace;
    private final Notices notices = new Notices();
    private final Dialogs dialogs;
    private final Tasks tasks;
    private final Docks docks;
    private final Actions actions;
    private final GameData game;
    private final ReadOnlyObjectWrapper<@Nullable OpenMap> map = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Level> level = new ReadOnlyObjectWrapper<>();
    private final BooleanBinding hasMap = level.isNotNull();
    private final IntegerProperty viewsLoading = new SimpleIntegerProperty();
    private final BooleanBinding ready = hasMap.and(viewsLoading.isEqualTo(0));
    private final List<Runnable> switchListeners = new ArrayList<>();
    private final List<BiFunction<Level, Level, List<String>>> stepNotices = new ArrayList<>();
    private final ObservableList<Node> statusItems = FXCollections.observableArrayList();

    /** {@code installation} overrides the search for the game. */
    public Shell(Stage stage, UserData data, Optional<Installation> installation) {
        this.stage = stage;
        this.data = data;
        settings = new UserSettings(data);
        store = new MapStore(data, new Disk());
        workspace = new Workspace(Platform::runLater, store);
        dialogs = new Dialogs(stage);
        tasks = new Tasks(this::report);
        docks = new Docks(settings);
        actions = new Actions(this::attempt);
        game = new GameData(installation, settings, tasks, dialogs, notices, map);
        workspace.addListener(this::follow);
    }

    /** The level as the user sees it, previews included; null while no map is open. */
    public ReadOnlyObjectProperty<@Nullable Level> levelProperty() {
        return level.getReadOnlyProperty();
    }

    /** {@link Level#EMPTY} while no map is open. */
    public Level level() {
        return Objects.requireNonNullElse(level.get(), Level.EMPTY);
    }

    /** The open map with its folder, history and saved state. */
    public ReadOnlyObjectProperty<@Nullable OpenMap> mapProperty() {
        return map.getReadOnlyProperty();
    }

    public Optional<OpenMap> map() {
        return Optional.ofNullable(map.get());
    }

    public BooleanBinding hasMap() {
        return hasMap;
    }

    /** Runs when a map has been opened or closed, after the level's listeners: the time to reset cameras and selections. */
    public void onSwitch(Runnable listener) {
        switchListeners.add(listener);
    }

    /** A view calls this as it starts to build a new map, and runs the result once it shows it. */
    public Runnable viewLoading() {
        viewsLoading.set(viewsLoading.get() + 1);
        AtomicBoolean done = new AtomicBoolean();
        return () -> viewsLoading.set(viewsLoading.get() - (done.getAndSet(true) ? 0 : 1));
    }

    /** Whether a map is open and every view has reported ready. Watching for outside changes waits for it. */
    public BooleanBinding ready() {
        return ready;
    }

    /** Makes one named undo step. A refusal shows as a notice; call {@link Workspace#edit} to catch it yourself. */
    public boolean edit(String name, UnaryOperator<Level> edit) {
        return attempt(() -> workspace.edit(name, edit));
    }

    /** Computes a slow edit in the background, and makes it a step unless the level has changed meanwhile. */
    public void editInBackground(String name, BiFunction<Level, Progress, Level> edit) {
        Level before = level();
        tasks.run(name, progress -> edit.apply(before, progress), after -> replace(name, before, after));
    }

    /** Makes a step of a level that was worked out from an earlier one, unless the map has moved on since. */
    public void replace(String name, Level before, Level after) {
        edit(name, now -> {
            if (now != before) {
                throw new Refusal("The map changed while this was being worked out. Try again");
            }
            return after;
        });
    }

    /** Writes a file outside the map in the background, and says so. */
    public void export(Path file, Tasks.Job<Bytes> content) {
        tasks.run(
                "Writing " + file.getFileName(),
                progress -> Files.write(file, content.run(progress).array()),
                written -> notices.succeed("Wrote " + written));
    }

    /** Adds to what the user is told after each new step, given the level before and after it. */
    public void addStepNotices(BiFunction<Level, Level, List<String>> describe) {
        stepNotices.add(describe);
    }

    /** Runs something that may be refused, and shows why if it is. */
    public boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (Refusal | UncheckedIOException e) {
            report(e);
            return false;
        }
    }

    /** Tells the user of a failure: a refusal as a notice, and anything unexpected with a report to copy. */
    public void report(Throwable failure) {
        Throwable cause = failure instanceof CompletionException
                ? Objects.requireNonNullElse(failure.getCause(), failure)
                : failure;
        if (cause instanceof Refusal || cause instanceof UncheckedIOException || cause instanceof IOException) {
            notices.warn(Refusal.describe(cause));
        } else if (!(cause instanceof CancellationException)) {
            dialogs.unexpected(cause);
        }
    }

    public Stage stage() {
        return stage;
    }

    /** Undo, and gestures: {@code preview} any number of times from the starting level, then {@code commitPreview}. */
    public Workspace workspace() {
        return workspace;
    }

    /** For reading other maps, off the JavaFX thread. */
    public MapStore store() {
        return store;
    }

    public UserData data() {
        return data;
    }

    public UserSettings settings() {
        return settings;
    }

    public Notices notices() {
        return notices;
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    public Tasks tasks() {
        return tasks;
    }

    public Docks docks() {
        return docks;
    }

    public Actions actions() {
        return actions;
    }

    public GameData game() {
        return game;
    }

    /** What features show at the left of the status bar. */
    public ObservableList<Node> statusItems() {
        return statusItems;
    }

    private void follow() {
        OpenMap before = map.get();
        OpenMap now = workspace.map().orElse(null);
        if (before == now) {
            return;
        }
        map.set(now);
        level.set(now == null ? null : now.level());
        if (before == null || now == null || before.opening() != now.opening()) {
            switchListeners.forEach(Runnable::run);
        } else if (now.history().follows(before.history())) {
            stepNotices.forEach(describe ->
                    describe.apply(before.history().level(), now.level()).forEach(notices::inform));
        }
    }

    @Override
    public void close() {
        tasks.close();
        workspace.close();
    }
}
