package app.turnstone.ui.window;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.merge.Conflict;
import app.turnstone.patch.merge.ThreeVersions;
import app.turnstone.store.MissingInfo;
import app.turnstone.store.SavePlan;
import app.turnstone.store.disk.Transaction;
import app.turnstone.store.disk.UnsettledSave;
import app.turnstone.store.find.MapFinder;
import app.turnstone.store.find.MapLocation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Dialogs.Answer;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.OpenConflicts;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.stage.Stage;

/** Opening, saving and leaving the map, with the questions that keep work from being lost. */
public final class MapLifecycle {
    private enum Access {
        READ_ONLY,
        EDIT
    }

    private enum Unsaved {
        SAVE,
        DISCARD
    }

    /** What sharing a map needs to do when the user is about to leave it. */
    public interface Leaving {
        /** The user is asked about unsaved work once this completes. */
        CompletableFuture<?> begin();

        /** The map has been left, or stays after all. */
        void end();
    }

    private static final String RECENT = "recentMaps";

    private final CurrentMap currentMap;
    private final Tasks tasks;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Workspace workspace;
    private final UserSettings userSettings;
    private final UserData userData;
    private final Stage stage;
    private final SaveWatch watch;
    private final OpenConflicts conflicts;
    private final GameData game;
    private final ObservableList<Path> recent;
    private final ReadOnlyObjectWrapper<List<SavePlan.Change>> lastSaved = new ReadOnlyObjectWrapper<>(List.of());
    private Consumer<Path> rescue = folder -> {};
    private Optional<Leaving> leaving = Optional.empty();
    private boolean checking;
    private boolean saving;

    MapLifecycle(
            CurrentMap currentMap,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            Workspace workspace,
            UserSettings userSettings,
            UserData userData,
            Stage stage,
            SaveWatch watch,
            OpenConflicts conflicts,
            GameData game) {
        this.conflicts = conflicts;
        this.game = game;
        this.currentMap = currentMap;
        this.tasks = tasks;
        this.notices = notices;
        this.dialogs = dialogs;
        this.workspace = workspace;
        this.userSettings = userSettings;
        this.userData = userData;
        this.stage = stage;
        this.watch = watch;
        recent = FXCollections.observableArrayList(
                userSettings.list(RECENT).stream().map(Path::of).toList());
        currentMap.onSwitch(() -> lastSaved.set(List.of()));
        stage.focusedProperty().addListener((property, was, focused) -> {
            if (focused && currentMap.ready().get() && !checking && !saving) {
                tasks.then(checkOutside(), settled -> {});
            }
        });
    }

    /** Newest first. */
    public ObservableList<Path> recent() {
        return recent;
    }

    /** What the last save of this map wrote. */
    ReadOnlyObjectProperty<List<SavePlan.Change>> lastSaved() {
        return lastSaved.getReadOnlyProperty();
    }

    /** The files that the last save of this map wrote or deleted. */
    public List<LevelFile<?>> lastWritten() {
        return lastSaved.get().stream().<LevelFile<?>>map(SavePlan.Change::file).toList();
    }

    /** Runs {@code next} once the open map has all that other programs have saved in its folder. */
    public void takeInOutsideChanges(Runnable next) {
        tasks.then(checkOutside(), currentMap.unlessSwitched(settled -> next.run()));
    }

    public void open(Path folder, boolean readOnly) {
        leave(() -> {
            if (readOnly || MapLocation.workshopIdOf(folder) == 0) {
                load(folder, readOnly);
            } else {
                dialogs.ask(
                                "Edit this Workshop copy?",
                                MapLocation.WORKSHOP_WARNING
                                        + " To make it your own, open it read-only and use Save as.",
                                new Answer<>(Access.READ_ONLY, "Open read-only"),
                                new Answer<>(Access.EDIT, "Edit anyway"))
                        .ifPresent(answer -> load(folder, answer == Access.READ_ONLY));
            }
        });
    }

    /** Opens the map that the program was started with, before the window is built. {@code ended} runs whether or not it opens. */
    public void openFirst(Path folder, boolean readOnly, Runnable ended) {
        if (readOnly || MapLocation.workshopIdOf(folder) == 0) {
            load(folder, readOnly, ended);
        } else {
            Platform.runLater(() -> {
                ended.run();
                open(folder, false);
            });
        }
    }

    /** Says what to offer for a folder that has lost its Level.dat. */
    public void onMissingInfo(Consumer<Path> offer) {
        rescue = offer;
    }

    public void onLeaving(Leaving hooks) {
        leaving = Optional.of(hooks);
    }

    public void close() {
        close(() -> {});
    }

    /** Runs {@code next} unless the user keeps the map open. */
    public void close(Runnable next) {
        leave(() -> {
            workspace.closeMap();
            next.run();
        });
    }

    public void save() {
        save(() -> {});
    }

    /** Writes the map with its edits to a new folder, and goes on there. */
    public void saveAs(Path target, Runnable written) {
        whileLeaving(() -> tasks.track("Saving a copy", progress -> workspace.saveCopy(target, progress))
                .thenAccept(copy -> {
                    written.run();
                    load(copy, false);
                }));
    }

    /** Runs {@code next} once unsaved work is saved or given up, unless the user cancels. */
    void leave(Runnable next) {
        whileLeaving(() -> {
            OpenMap open = currentMap.mapProperty().get();
            Optional<Unsaved> answer = (open == null || open.readOnly() || open.isJoined() || !watch.hasUnsaved())
                    ? Optional.of(Unsaved.DISCARD)
                    : dialogs.ask(
                            "Save the changes to " + open.name() + "?",
                            "Not saved yet: " + Words.some(open.edited(), 6) + ".",
                            new Answer<>(Unsaved.SAVE, "Save"),
                            new Answer<>(Unsaved.DISCARD, "Discard"));
            if (answer.equals(Optional.of(Unsaved.SAVE))) {
                return saving(next);
            }
            answer.ifPresent(discard -> next.run());
            return CompletableFuture.completedFuture(null);
        });
    }

    private void whileLeaving(Supplier<CompletableFuture<Void>> work) {
        CompletableFuture<?> ready =
                leaving.isPresent() ? leaving.get().begin() : CompletableFuture.completedFuture(null);
        tasks.then(
                ready.thenCompose(unused -> work.get())
                        .whenComplete((unused, failure) -> leaving.ifPresent(Leaving::end)),
                unused -> {});
    }

    private void load(Path folder, boolean readOnly) {
        load(folder, readOnly, () -> {});
    }

    private void load(Path folder, boolean readOnly, Runnable ended) {
        CompletableFuture<OpenMap> loading = tasks.track(
                "Opening " + folder.getFileName(),
                progress -> workspace.open(
                        folder, readOnly, progress, notice -> Platform.runLater(() -> notices.inform(notice))));
        tasks.then(
                loading.whenComplete((opened, failure) -> {
                    ended.run();
                    if (failure != null && failure.getCause() instanceof UnsettledSave unsettled) {
                        Platform.runLater(() -> offerToAbandon(folder, readOnly, unsettled));
                    } else if (failure != null && failure.getCause() instanceof MissingInfo) {
                        rescue.accept(folder);
                    } else if (failure != null && !MapFinder.isMap(folder)) {
                        recent.remove(folder);
                    }
                }),
                opened -> {
                    recent.setAll(Stream.concat(Stream.of(opened.folder()), recent.stream())
                            .distinct()
                            .limit(8)
                            .toList());
                    userSettings.put(RECENT, recent.stream().map(Path::toString).toList());
                    List<Damage> damage = opened.level().damage();
                    if (!damage.isEmpty()) {
                        notices.warn(Words.count(damage.size(), "damaged file") + ", kept read-only: "
                                + Words.some(damage.stream().map(Damage::file).toList(), 3)
                                + ". Problems has the details");
                    }
                });
    }

    private void offerToAbandon(Path folder, boolean readOnly, UnsettledSave unsettled) {
        if (dialogs.confirm("Use the map as it is?", Refusal.describe(unsettled) + ".", "Move it away and open")) {
            tasks.run(
                    "Setting the save aside",
                    progress -> Transaction.abandon(folder, userData.resolve("interrupted")),
                    kept -> {
                        notices.inform("The files of the interrupted save are now in " + kept);
                        load(folder, readOnly);
                    });
        }
    }

    /** Runs {@code saved} only if the save goes through. */
    public void save(Runnable saved) {
        tasks.then(saving(saved), unused -> {});
    }

    /** Runs one of the two, whatever becomes of the save. */
    public void save(Runnable saved, Runnable notSaved) {
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<Void> work = saving(() -> {
            done.set(true);
            saved.run();
        });
        tasks.then(
                work.whenComplete((unused, failure) -> {
                    if (!done.get()) {
                        notSaved.run();
                    }
                }),
                unused -> {});
    }

    private CompletableFuture<Void> saving(Runnable saved) {
        if (saving) {
            return CompletableFuture.completedFuture(null);
        }
        // A field commits its text when it loses the focus.
        Node focused = stage.getScene().getFocusOwner();
        if (focused instanceof TextInputControl) {
            stage.getScene().getRoot().requestFocus();
            focused.requestFocus();
        }
        saving = true;
        CompletableFuture<Optional<SavePlan>> work = checkOutside()
                .thenCompose(settled -> settled && keepsOurSide()
                        ? tasks.track("Saving", workspace::save).thenApply(Optional::of)
                        : CompletableFuture.completedFuture(Optional.<SavePlan>empty()));
        return work.whenComplete((plan, failure) -> saving = false)
                .thenAccept(result -> result.ifPresent(plan -> {
                    lastSaved.set(plan.changes());
                    List<LevelFile<?>> files = lastWritten();
                    notices.succeed(
                            files.isEmpty()
                                    ? "Nothing to save"
                                    : "Saved "
                                            + (files.size() == 1 ? files.get(0) : Words.count(files.size(), "file"))
                                            + plan.restartNotice()
                                                    .map(notice -> ". " + notice)
                                                    .orElse(""));
                    conflicts.saved();
                    saved.run();
                }));
    }

    /** Gives false where the other program's work conflicts with the unsaved edits. */
    private CompletableFuture<Boolean> checkOutside() {
        checking = true;
        return workspace
                .checkOutside(game.catalogue())
                .thenApply(changes -> {
                    List<Conflict> found = changes.merged().conflicts();
                    changes.merged().notices().forEach(notices::warn);
                    if (!found.isEmpty()) {
                        conflicts.add(
                                new OpenConflicts.Merge(
                                        changes.levels(),
                                        new ThreeVersions<>(
                                                "As last saved", "your unsaved edits", "what another program saved"),
                                        () -> {}),
                                found);
                        notices.warn(
                                "Another program changed what you have edited too. Choose whose version stays, and then save");
                    } else if (!changes.files().isEmpty()) {
                        notices.inform("Changed by another program, and taken in: " + Words.some(changes.files(), 4));
                    }
                    return found.isEmpty();
                })
                .whenComplete((settled, failure) -> checking = false);
    }

    private boolean keepsOurSide() {
        return conflicts.undecided() == 0
                || dialogs.confirm(
                        "Keep ours for " + Words.count(conflicts.undecided(), "conflict") + "?",
                        "Wherever you have chosen no side in the Conflicts panel, saving now leaves out their version.",
                        "Keep ours and save");
    }
}
