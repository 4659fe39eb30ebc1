package app.turnstone.ui.overlays;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.MapAssets;
import app.turnstone.store.maps.MapStore;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.SeeThroughLevel;
import app.turnstone.ui.viewport.Views;
import app.turnstone.workspace.OverlaySet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The overlays of the open map. They go when it does. */
final class Overlays {
    /** Each is a whole map in memory and in both views. */
    private static final int MOST = 12;

    /** {@code things} is null where it could not be loaded. */
    private record Loaded(OverlaySet.Entry source, @Nullable Things things, String remark) {}

    private final GameData game;
    private final Tasks tasks;
    private final Notices notices;
    private final Docks docks;
    private final MapStore store;
    private final Views views;
    private final ObservableList<Overlay> all = FXCollections.observableArrayList();

    /** Rises when all are unloaded, so that a load under way is dropped. */
    private int generation;

    Overlays(
            CurrentMap currentMap,
            GameData game,
            Tasks tasks,
            Notices notices,
            Docks docks,
            MapStore store,
            Views views) {
        this.game = game;
        this.tasks = tasks;
        this.notices = notices;
        this.docks = docks;
        this.store = store;
        this.views = views;
        currentMap.onSwitch(this::unloadAll);
    }

    ObservableList<Overlay> all() {
        return all;
    }

    /** Loads them side by side under one progress bar. One that fails is dropped with its reason. */
    void load(List<OverlaySet.Entry> sources) {
        if (all.size() + sources.size() > MOST) {
            throw new Refusal("At most " + MOST + " overlays can be loaded at once");
        }
        int started = generation;
        Catalogue catalogue = game.catalogue();
        tasks.run(
                "Loading " + Words.count(sources.size(), "overlay"),
                progress -> {
                    List<Progress> parts =
                            progress.split("Loading " + Words.count(sources.size(), "overlay"), sources.size());
                    return IntStream.range(0, sources.size())
                            .parallel()
                            .mapToObj(i -> read(sources.get(i), catalogue, parts.get(i)))
                            .toList();
                },
                loaded -> loaded.stream().filter(one -> started == generation).forEach(this::add));
    }

    void unload(Overlay overlay) {
        all.remove(overlay);
        overlay.seeThrough().remove();
    }

    void unloadAll() {
        generation++;
        List.copyOf(all).forEach(this::unload);
    }

    private Loaded read(OverlaySet.Entry source, Catalogue catalogue, Progress progress) {
        try {
            Level level = source.load(store, progress);
            level.ground();
            return new Loaded(
                    source,
                    new Things(level, MapAssets.overlay(catalogue, source.label(), level)),
                    level.damage().isEmpty()
                            ? ""
                            : source.label() + " is shown without its damaged files: " + Words.some(level.damage(), 2));
        } catch (IOException | UncheckedIOException | Refusal e) {
            return new Loaded(source, null, source.label() + " was dropped: " + Refusal.describe(e));
        }
    }

    private void add(Loaded loaded) {
        if (!loaded.remark.isEmpty()) {
            notices.warn(loaded.remark);
        }
        if (loaded.things != null) {
            SeeThroughLevel seeThrough = views.addSeeThrough(loaded.things);
            seeThrough.offset().set(Vec3.of(loaded.source.x(), loaded.source.y(), loaded.source.z()));
            seeThrough.opacity().set(loaded.source.opacity());
            all.add(new Overlay(loaded.source, loaded.things, seeThrough));
            docks.show(Dock.OVERLAYS);
        }
    }
}
