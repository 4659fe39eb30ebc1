package app.turnstone.ui.window;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import app.turnstone.store.SavePlan;
import app.turnstone.store.disk.Transaction;
import app.turnstone.store.disk.UnsettledSave;
import app.turnstone.store.find.MapFinder;
import app.turnstone.store.find.MapLocation;
import app.turnstone.ui.shell.Shell;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.OutsideChanges;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;

/** Opening, saving and leaving the map, with the questions that keep work from being lost. */
public final class MapLifecycle {
    private static final String RECENT = "recentMaps";

    private final Shell shell;
    private final SaveWatch watch;
    private final ObservableList<Path> recent;
    private final ReadOnlyObjectWrapper<List<SavePlan.Change>> lastSaved = new ReadOnlyObjectWrapper<>(List.of());
    private boolean checking;
    private boolean saving;

    MapLifecycle(Shell shell, SaveWatch watch) {
        this.shell = shell;
        this.watch = watch;
        recent = FXCollections.observableArrayList(
                shell.settings().list(RECENT).stream().map(Path::of).toList());
        shell.onSwitch(() -> lastSaved.set(List.of()));
        shell.stage().focusedProperty().addListener((property, was, focused) -> {
            if (focused && shell.ready().get() && !checking && !saving) {
                shell.tasks().then(checkOutside(), settled -> {});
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

    public void open(Path folder, boolean readOnly) {
        leave(() -> {
            if (readOnly || MapLocation.workshopIdOf(folder) == 0) {
                load(folder, readOnly);
            } else {
                shell.dialogs()
                        .ask(
                                "Edit this Workshop copy?",
                                MapLocation.WORKSHOP_WARNING
                                        + " To make it your own, open it read-only and use Save as.",
                                "Open read-only",
                                "Edit anyway")
                        .ifPresent(answer -> load(folder, answer.equals("Open read-only")));
            }
        });
    }

    public void close() {
        leave(shell.workspace()::closeMap);
    }

    public void save() {
        save(() -> {});
    }

    /** Writes the map with its edits to a new folder, and goes on there. */
    public void saveAs(Path target, Runnable written) {
        shell.tasks()
                .then(
                        shell.tasks()
                                .track(
                                        "Saving a copy",
                                        progress -> shell.workspace().saveCopy(target, progress)),
                        copy -> {
                            written.run();
                            load(copy, false);
                        });
    }

    /** Runs {@code next} once unsaved work is saved or given up, unless the user cancels. */
    void leave(Runnable next) {
        OpenMap open = shell.mapProperty().get();
        if (open == null || open.readOnly() || !watch.hasUnsaved()) {
            next.run();
            return;
        }
        shell.dialogs()
                .ask(
                        "Save the changes to " + open.name() + "?",
                        "Not saved yet: " + Words.some(open.edited(), 6) + ".",
                        "Save",
                        "Discard")
                .ifPresent(answer -> {
                    if (answer.equals("Save")) {
                        save(next);
                    } else {
                        next.run();
                    }
                });
    }

    private void load(Path folder, boolean readOnly) {
        CompletableFuture<OpenMap> loading = shell.tasks()
                .track(
                        "Opening " + folder.getFileName(),
                        progress -> shell.workspace()
                                .open(
                                        folder,
                                        readOnly,
                                        progress,
                                        notice -> Platform.runLater(
                                                () -> shell.notices().inform(notice))));
        shell.tasks()
                .then(
                        loading.whenComplete((opened, failure) -> {
                            if (failure != null && failure.getCause() instanceof UnsettledSave unsettled) {
                                Platform.runLater(() -> offerToAbandon(folder, readOnly, unsettled));
                            } else if (failure != null && !MapFinder.isMap(folder)) {
                                recent.remove(folder);
                            }
                        }),
                        opened -> {
                            recent.setAll(Stream.concat(Stream.of(opened.folder()), recent.stream())
                                    .distinct()
                                    .limit(8)
                                    .toList());
                            shell.settings()
                                    .put(
                                            RECENT,
                                            recent.stream().map(Path::toString).toList());
                            List<Damage> damage = opened.level().damage();
                            if (!damage.isEmpty()) {
                                shell.notices()
                                        .warn(Words.count(damage.size(), "damaged file") + ", kept read-only: "
                                                + Words.some(
                                                        damage.stream()
                                                                .map(Damage::file)
                                                                .toList(),
                                                        3) + ". Problems has the details");
                            }
                        });
    }

    private void offerToAbandon(Path folder, boolean readOnly, UnsettledSave unsettled) {
        if (shell.dialogs()
                .confirm("Use the map as it is?", Refusal.describe(unsettled) + ".", "Move it away and open")) {
            shell.tasks()
                    .run(
                            "Setting the save aside",
                            progress -> Transaction.abandon(folder, shell.data().resolve("interrupted")),
                            shelf -> {
                                shell.notices().inform("The files of the interrupted save are now in " + shelf);
                                load(folder, readOnly);
                            });
        }
    }

    /** Runs {@code saved} only if the save goes through. */
    public void save(Runnable saved) {
        if (saving) {
            return;
        }
        // A field commits its text when it loses the focus.
        Node focused = shell.stage().getScene().getFocusOwner();
        if (focused instanceof TextInputControl) {
            shell.stage().getScene().getRoot().requestFocus();
            focused.requestFocus();
        }
        saving = true;
        CompletableFuture<Optional<SavePlan>> work = checkOutside()
                .thenCompose(settled -> settled
                        ? shell.tasks().track("Saving", shell.workspace()::save).thenApply(Optional::of)
                        : CompletableFuture.completedFuture(Optional.<SavePlan>empty()));
        shell.tasks()
                .then(
                        work.whenComplete((plan, failure) -> saving = false),
                        result -> result.ifPresent(plan -> {
                            List<LevelFile<?>> files = plan.changes().stream()
                                    .<LevelFile<?>>map(SavePlan.Change::file)
                                    .toList();
                            lastSaved.set(plan.changes());
                            shell.notices()
                                    .succeed(
                                            files.isEmpty()
                                                    ? "Nothing to save"
                                                    : "Saved "
                                                            + (files.size() == 1
                                                                    ? files.get(0)
                                                                    : Words.count(files.size(), "file")));
                            saved.run();
                        }));
    }

    /** Gives false where the user left a conflict open. */
    private CompletableFuture<Boolean> checkOutside() {
        checking = true;
        return shell.workspace()
                .checkOutside()
                .thenApply(changes -> {
                    if (!changes.reloaded().isEmpty()) {
                        shell.notices()
                                .inform("Changed by another program, and reloaded: "
                                        + Words.some(changes.reloaded(), 4));
                    }
                    return changes.conflicts().stream().allMatch(file -> resolve(changes, file));
                })
                .whenComplete((settled, failure) -> checking = false);
    }

    private boolean resolve(OutsideChanges changes, LevelFile<?> file) {
        Optional<String> answer = shell.dialogs()
                .ask(
                        file + " was changed by another program",
                        "You have unsaved edits to the same file. Keep yours, and the next save replaces the other program's. "
                                + "Take theirs, and your edits to this file are dropped, along with the undo history.",
                        "Keep mine",
                        "Take theirs");
        answer.ifPresent(choice -> shell.workspace().resolve(changes, file, choice.equals("Keep mine")));
        return answer.isPresent();
    }
}
