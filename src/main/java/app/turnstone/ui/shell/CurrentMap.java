package app.turnstone.ui.shell;

import app.turnstone.config.ConfigDocument;
import app.turnstone.config.LevelConfig;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.find.MapLocation;
import app.turnstone.store.maps.MapStore;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import org.jspecify.annotations.Nullable;

/** The open map as the window sees it, and the one place that tells a switch of map from a change to it. */
public final class CurrentMap {
    private final ReadOnlyObjectWrapper<@Nullable OpenMap> map = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Level> level = new ReadOnlyObjectWrapper<>();
    private final BooleanBinding hasMap = level.isNotNull();
    private final IntegerProperty viewsLoading = new SimpleIntegerProperty();
    private final BooleanBinding ready = hasMap.and(viewsLoading.isEqualTo(0));

    // A page that is built while these are being told adds its own.
    private final List<Runnable> beforeSwitch = new CopyOnWriteArrayList<>();
    private final List<Runnable> onSwitch = new CopyOnWriteArrayList<>();
    private final List<BiConsumer<OpenMap, OpenMap>> onChange = new CopyOnWriteArrayList<>();
    private final List<Runnable> onSnapshot = new CopyOnWriteArrayList<>();
    private int switches;

    CurrentMap(Workspace workspace, MapStore store) {
        workspace.addListener(() -> follow(workspace.map().orElse(null)));
        store.onSnapshot(() -> Platform.runLater(() -> onSnapshot.forEach(Runnable::run)));
    }

    /** The open map with its folder, history and saved state; null while there is none. */
    public ReadOnlyObjectProperty<@Nullable OpenMap> mapProperty() {
        return map.getReadOnlyProperty();
    }

    public Optional<OpenMap> map() {
        return Optional.ofNullable(map.get());
    }

    /** The level as the user sees it, previews included; null while no map is open. */
    public ReadOnlyObjectProperty<@Nullable Level> levelProperty() {
        return level.getReadOnlyProperty();
    }

    /** {@link Level#EMPTY} while no map is open. */
    public Level level() {
        return map().map(OpenMap::level).orElse(Level.EMPTY);
    }

    /** The level at the last undo step, without what a drag is previewing. */
    public Level committed() {
        return map().map(open -> open.history().level()).orElse(Level.EMPTY);
    }

    public ConfigDocument document() {
        return level().get(LevelFile.CONFIG);
    }

    public LevelConfig config() {
        return level().config();
    }

    /** The name of the map's folder. */
    public String name() {
        return map().map(OpenMap::name).orElse("");
    }

    /** 0 unless the map came from the Workshop. */
    public long workshopId() {
        return map().map(open -> MapLocation.workshopIdOf(open.folder())).orElse(0L);
    }

    public BooleanBinding hasMap() {
        return hasMap;
    }

    /** Runs before anything sees another map, or none: the time to drop what belongs to the old one. */
    public void beforeSwitch(Runnable listener) {
        beforeSwitch.add(listener);
    }

    /** Runs once a map has been opened or closed, after the listeners of the properties. */
    public void onSwitch(Runnable listener) {
        onSwitch.add(listener);
    }

    /** Runs after an edit, preview, undo or save, with the same map before and after it. */
    public void onChange(BiConsumer<OpenMap, OpenMap> listener) {
        onChange.add(listener);
    }

    public void onSnapshot(Runnable listener) {
        onSnapshot.add(listener);
    }

    /** Wraps the callback of background work, so that it does nothing once the map has been switched. */
    public <T> Consumer<T> unlessSwitched(Consumer<T> done) {
        int started = switches;
        return result -> {
            if (switches == started) {
                done.accept(result);
            }
        };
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

    private void follow(@Nullable OpenMap now) {
        OpenMap before = map.get();
        if (before == now) {
            return;
        }
        if (before != null && now != null && before.opening() == now.opening()) {
            publish(now);
            onChange.forEach(listener -> listener.accept(before, now));
        } else {
            switches++;
            beforeSwitch.forEach(Runnable::run);
            publish(now);
            onSwitch.forEach(Runnable::run);
        }
    }

    private void publish(@Nullable OpenMap now) {
        map.set(now);
        level.set(map().map(OpenMap::level).orElse(null));
    }
}
