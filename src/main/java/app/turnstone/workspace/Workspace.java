package app.turnstone.workspace;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Threads;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.LoadStep;
import app.turnstone.store.MapWriter;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.maps.SaveOutlook;
import app.turnstone.store.snapshot.Restoration;
import app.turnstone.store.snapshot.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * The one writer of the open map. Call it on its owner's thread only; futures complete and listeners run there too.
 * Disk work runs in order on a thread of its own, and a result that has gone stale meanwhile is dropped.
 */
public final class Workspace implements AutoCloseable {
    /** A switch of map goes through these in order. One that fails or is cancelled falls back to where it began. */
    public enum Phase {
        IDLE,
        REQUESTED,
        LOADING,
        LOADED
    }

    private final Executor owner;
    private final MapStore store;
    private final Autosaver autosaver;
    private final ExecutorService disk = Executors.newSingleThreadExecutor(
            BasicThreadFactory.builder().namingPattern("disk").daemon(true).build());
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final long historyBudget = Runtime.getRuntime().maxMemory() / 4;
    private Phase phase = Phase.IDLE;
    private @Nullable OpenMap map;
    private int switches;
    private int savesRunning;
    private Optional<String> saveFailure = Optional.empty();

    public Workspace(Executor owner, MapStore store) {
        this.owner = owner;
        this.store = store;
        autosaver = new Autosaver(store);
    }

    /** Runs after every change of phase or of the open map, so also before and after each load. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Runs once, after the next change. */
    public void whenChanged(Runnable next) {
        addListener(new Runnable() {
            @Override
            public void run() {
                removeListener(this);
                next.run();
            }
        });
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    public Phase phase() {
        return phase;
    }

    public Optional<OpenMap> map() {
        return Optional.ofNullable(map);
    }

    /** Replaces the open map, unsaved work and all, once the new one has loaded. */
    public CompletableFuture<OpenMap> open(Path folder, boolean readOnly, Progress progress, Consumer<String> notices) {
        int request = ++switches;
        publish(Phase.REQUESTED, map);
        publish(Phase.LOADING, map);
        return onDisk(() -> {
                    StoredMap stored =
                            readOnly ? store.read(folder, progress, notices) : store.open(folder, progress, notices);
                    stored.level().ground();
                    if (!readOnly) {
                        store.snapshotInBackground(stored.folder(), "On opening");
                    }
                    Stream.of(LoadStep.values())
                            .filter(step -> step.compareTo(LoadStep.CONVERSION) > 0)
                            .forEach(step -> step.report(progress));
                    return new OpenMap(
                            stored,
                            History.start("Open " + stored.name(), stored.level()),
                            null,
                            readOnly,
                            Optional.empty(),
                            request);
                })
                .whenComplete((opened, failure) -> {
                    if (request != switches) {
                        throw new CancellationException("Another map was chosen");
                    }
                    OpenMap next = failure == null ? opened : map;
                    publish(next == null ? Phase.IDLE : Phase.LOADED, next);
                });
    }

    /** Replaces the open map, unsaved work and all, with one that someone else hosts. */
    public OpenMap openJoined(StoredMap stored, Level level, OpenMap.Guard guard) {
        OpenMap joined = new OpenMap(
                stored, History.start("Join " + stored.name(), level), null, false, Optional.of(guard), ++switches);
        publish(Phase.LOADED, joined);
        return joined;
    }

    /** Notes how a joined map's folder is, now that it has what the host saved. */
    public void noteHostSaved(StoredMap stored) {
        publish(required().withStored(stored));
    }

    /**
     * Takes in other people's edits, which led from one level to the other, without making a step. Of each conflict with
     * the edits made here since {@code from}, their side is kept.
     *
     * @param outcomes what edits that were made here came to, for undoing them
     */
    public Reconciliation takeIn(Level from, Level to, Map<History.Edit, History.Edit> outcomes, Catalogue catalogue) {
        OpenMap open = required();
        Level own = open.history().level();
        Reconciliation merged = own == from
                ? new Reconciliation(to, List.of(), List.of())
                : Reconciliation.ofEdit(from, own, to, catalogue, Side.OURS);
        publish(open.withHistory(open.history().restated(outcomes).withLevel(merged.level())));
        return merged;
    }

    /** Lets go of the open map, unsaved work and all. */
    public void closeMap() {
        switches++;
        publish(Phase.IDLE, null);
    }

    /** Makes one named undo step, unless the edit changes nothing. A {@link Refusal} leaves everything as it was. */
    public void edit(String name, UnaryOperator<Level> edit) {
        OpenMap open = editable();
        Level before = open.history().level();
        Level after = edit.apply(before);
        open.guard().ifPresent(guard -> guard.requireAllowed(before, after));
        publish(open.withHistory(
                after.changedSince(before).isEmpty()
                        ? open.history()
                        : open.history().then(name, after, historyBudget)));
    }

    /** Shows the last step with this edit on top, in place of any earlier preview, without making a step. */
    public void preview(UnaryOperator<Level> edit) {
        OpenMap open = editable();
        Level after = edit.apply(open.history().level());
        open.guard().ifPresent(guard -> guard.requireAllowed(open.history().level(), after));
        publish(open.withPreview(after));
    }

    /** Makes one step of the preview, if there is one. */
    public void commitPreview(String name) {
        if (map != null && map.preview() != null) {
            Level previewed = map.preview();
            try {
                edit(name, level -> previewed);
            } finally {
                cancelPreview();
            }
        }
    }

    public void cancelPreview() {
        if (map != null && map.preview() != null) {
            publish(map.withHistory(map.history()));
        }
    }

    /** Changes a file in every step alike, so that undo leaves it alone. It is saved like any other. */
    public <T> void setOutsideHistory(LevelFile<T> file, T value) {
        OpenMap open = required();
        Level saved = open.stored().level();
        Level source = saved.with(file, value);
        publish(open.withHistory(open.history().everywhere(level -> level.withPartOf(source, file))));
    }

    /** Undoes or redoes up to a step of the history. */
    public void jumpTo(int step) {
        if (map != null) {
            publish(map.withHistory(map.history().at(step)));
        }
    }

    public void undo() {
        map().ifPresent(open -> jumpTo(open.history().position() - 1));
    }

    public void redo() {
        map().ifPresent(open -> jumpTo(open.history().position() + 1));
    }

    /** Works out what saving the last step would do, between the other disk work. */
    public CompletableFuture<SaveOutlook> outlook() {
        OpenMap open = required();
        return onDisk(() -> SaveOutlook.of(open.stored(), open.history().level()));
    }

    /** Saves the last step. It fails rather than overwrite a file that another program has changed. */
    public CompletableFuture<SavePlan> save(Progress progress) {
        OpenMap open = startWriting();
        return onDisk(() -> {
                    SavePlan plan = SavePlan.of(open.stored(), open.history().level());
                    return Map.entry(plan, store.save(plan, progress));
                })
                .whenComplete((saved, failure) -> {
                    savesRunning--;
                    noteSaveFailure(failure);
                })
                .thenApply(saved -> {
                    if (map != null && map.opening() == open.opening()) {
                        publish(map.savedAs(saved.getValue(), open.history().level()));
                    }
                    return saved.getKey();
                });
    }

    /**
     * For a map that nobody watches: takes in what other programs have changed, and then saves any edits. It fails
     * rather than replace a damaged file, since nobody can be asked.
     */
    public CompletableFuture<Optional<SavePlan>> saveUnattended(Catalogue catalogue, Consumer<OutsideChanges> taken) {
        return checkOutside(catalogue, Workspace::requireEditedFilesWhole)
                .thenCompose(changes -> {
                    taken.accept(changes);
                    return required().edited().isEmpty()
                            ? CompletableFuture.completedFuture(Optional.<SavePlan>empty())
                            : save(Progress.NONE).thenApply(Optional::of);
                })
                .whenComplete((plan, failure) -> noteSaveFailure(failure));
    }

    /** Why the last save failed, until one goes through. */
    public Optional<String> saveFailure() {
        return saveFailure;
    }

    /** Sets the unsaved work aside now, and leaves it there even when the workspace closes. Gives where. */
    public CompletableFuture<Path> keepUnsaved() {
        return autosaver.keep().whenCompleteAsync((folder, failure) -> {}, owner);
    }

    /**
     * Writes a snapshot back to disk, or one file of it, and makes that a step. Undoing the step brings back the level
     * as it was, unsaved edits included.
     */
    public CompletableFuture<Restoration> restore(Snapshot snapshot, Optional<String> only, Progress progress) {
        OpenMap open = startWriting();
        return onDisk(() -> {
                    Restoration restoration =
                            store.snapshots(open.folder()).restore(LevelLoader.refresh(open.stored()), snapshot, only);
                    return Map.entry(restoration, store.restore(restoration.plan(), snapshot, progress));
                })
                .whenComplete((saved, failure) -> savesRunning--)
                .thenApply(saved -> {
                    if (map != null && map.opening() == open.opening()) {
                        Level disk = saved.getValue().level();
                        Optional<LevelFile<?>> file = only.map(LevelFile::of);
                        // For one file, other files that changed on disk are left for checkOutside to find.
                        OpenMap known = file.isPresent()
                                ? map.keeping(saved.getValue(), List.of(file.get()))
                                : map.withStored(saved.getValue());
                        Level next = file.isPresent() ? known.history().level().withPartOf(disk, file.get()) : disk;
                        publish(known.withHistory(known.history()
                                .then(
                                        "Restore " + only.orElse("the map") + " from " + snapshot.when(),
                                        next,
                                        historyBudget)));
                    }
                    return saved.getKey();
                });
    }

    /** The unsaved work that crashed sessions left of the open map, newest first. */
    public CompletableFuture<List<Autosave.Leftover>> leftovers() {
        OpenMap open = required();
        return onDisk(() ->
                (open.readOnly() || open.isJoined()) ? List.of() : Autosave.leftovers(store.data(), open.stored()));
    }

    /** Makes one step of such work. Its files are removed once this session has set the work aside itself. */
    public CompletableFuture<Void> recover(Autosave.Leftover work) {
        Level before = editable().history().level();
        return onDisk(() -> work.applyTo(before, store.scratch())).thenAccept(after -> {
            if (editable().history().level() != before) {
                throw new Refusal("The map changed while the work was being read. Open it again to recover that");
            }
            edit("Recover unsaved work", level -> after);
            autosaver.flushThen(work::discard);
        });
    }

    /** Writes the map with its edits into a new folder, and leaves this one as it is. */
    public CompletableFuture<Path> saveCopy(Path target, Progress progress) {
        OpenMap open = required();
        return onDisk(() -> {
            MapWriter.copy(open.stored(), open.history().level(), target, progress);
            return target;
        });
    }

    /**
     * Takes in the files that another program has changed, together with the unsaved edits, and keeps the history. Of
     * each conflict our side is kept; theirs stays on disk until the next save. The catalogue gives names.
     */
    public CompletableFuture<OutsideChanges> checkOutside(Catalogue catalogue) {
        return checkOutside(catalogue, (open, fresh) -> {});
    }

    private CompletableFuture<OutsideChanges> checkOutside(Catalogue catalogue, BiConsumer<OpenMap, Level> guard) {
        record Found(OutsideChanges changes, OpenMap next) {}
        OpenMap open = required();
        if (open.isJoined()) {
            return CompletableFuture.completedFuture(OutsideChanges.none(open.level()));
        }
        return onDisk(() -> {
                    StoredMap fresh = HalfWrittenFiles.refreshOnceWhole(open);
                    guard.accept(open, fresh.level());
                    if (fresh.level().changedSince(open.stored().level()).isEmpty()) {
                        // The game's editor writes every file, changed or not. Noting their new times spares reading
                        // them again.
                        return new Found(
                                OutsideChanges.none(open.level()),
                                fresh.files() == open.stored().files() ? open : open.withStored(fresh));
                    }
                    OutsideChanges changes = OutsideChanges.between(open, fresh.level(), catalogue);
                    return new Found(changes, changes.takenInto(open, fresh, catalogue));
                })
                .thenCompose(found -> {
                    OpenMap now = map;
                    if (now == null
                            || now.stored() != open.stored()
                            || savesRunning > 0
                            || now.preview() != null
                            || found.next == open) {
                        return CompletableFuture.completedFuture(OutsideChanges.none(open.level()));
                    } else if (now.history() != open.history()) {
                        return checkOutside(catalogue, guard);
                    }
                    publish(found.next);
                    if (!found.changes.files().isEmpty() && !open.readOnly()) {
                        store.snapshotInBackground(open.folder(), "Changed by another program");
                    }
                    return CompletableFuture.completedFuture(found.changes);
                });
    }

    /** Waits for a save that is under way. */
    @Override
    public void close() {
        Threads.finish(disk);
        autosaver.close();
        store.close();
    }

    private static void requireEditedFilesWhole(OpenMap open, Level onDisk) {
        for (LevelFile<?> file : open.edited()) {
            if (!onDisk.part(file).isReadable()) {
                throw new Refusal(
                        "Another program has left " + file
                                + " damaged or half-written, and it is not overwritten. Let that program finish, or restore the file from a snapshot");
            }
        }
    }

    private void noteSaveFailure(@Nullable Throwable failure) {
        Optional<String> why = Optional.ofNullable(failure)
                .map(thrown -> thrown instanceof CompletionException ? thrown.getCause() : thrown)
                .filter(cause -> !(cause instanceof CancellationException))
                .map(Refusal::describe);
        if (!why.equals(saveFailure)) {
            saveFailure = why;
            publish(map);
        }
    }

    private <T> CompletableFuture<T> onDisk(IOSupplier<T> work) {
        return CompletableFuture.supplyAsync(work.asSupplier(), disk).whenCompleteAsync((result, failure) -> {}, owner);
    }

    private OpenMap required() {
        if (map == null) {
            throw new Refusal("Open a map first");
        }
        return map;
    }

    private OpenMap startWriting() {
        OpenMap open = editable();
        if (open.isJoined()) {
            throw new Refusal("Only the host saves this map. For a copy of your own, use Save as");
        }
        if (savesRunning > 0) {
            throw new Refusal("The map is still being saved");
        }
        savesRunning++;
        return open;
    }

    private OpenMap editable() {
        OpenMap open = required();
        if (open.readOnly() || phase != Phase.LOADED) {
            throw new Refusal(
                    open.readOnly()
                            ? open.name() + " is open read-only. Use Save as to edit a copy"
                            : "Another map is being opened");
        }
        return open;
    }

    private void publish(@Nullable OpenMap next) {
        publish(phase, next);
    }

    private void publish(Phase nextPhase, @Nullable OpenMap next) {
        phase = nextPhase;
        saveFailure = saveFailure.filter(why -> map != null && next != null && map.opening() == next.opening());
        map = next;
        autosaver.follow(next);
        listeners.forEach(Runnable::run);
    }
}
