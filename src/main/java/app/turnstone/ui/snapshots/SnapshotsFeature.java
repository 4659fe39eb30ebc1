package app.turnstone.ui.snapshots;

import app.turnstone.base.Lazy;
import app.turnstone.base.Words;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.workspace.Autosave;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Adds the Snapshots panel, and offers back the unsaved work that a crash left. */
public final class SnapshotsFeature {
    private enum Leftover {
        RECOVER,
        DISCARD
    }

    private SnapshotsFeature() {}

    /** {@code compare} shows how the open map differs from a snapshot. */
    public static void install(Shell shell, Consumer<Snapshot> compare) {
        Lazy<SnapshotsPanel> snapshots = new Lazy<>(() -> new SnapshotsPanel(
                shell.currentMap(),
                shell.tasks(),
                shell.notices(),
                shell.dialogs(),
                shell.docks(),
                shell.workspace(),
                shell.store(),
                compare));
        shell.docks().add(Dock.SNAPSHOTS, () -> snapshots.get().node());
        shell.actions()
                .add(Action.of(
                                ActionId.TAKE_SNAPSHOT,
                                "Take a snapshot",
                                () -> snapshots.get().take())
                        .icon(MaterialDesignC.CAMERA_OUTLINE)
                        .when(shell.currentMap().hasMap()));
        shell.store().queue().showIn(ended -> shell.tasks().onceReporting("Taking a snapshot", ended));
        shell.currentMap().onSwitch(() -> {
            if (shell.currentMap().hasMap().get()) {
                Consumer<Autosave.Leftover> offer = shell.currentMap().unlessSwitched(work -> offerBack(shell, work));
                shell.tasks()
                        .then(
                                shell.workspace().leftovers(),
                                found -> found.stream()
                                        .findFirst()
                                        .ifPresent(work -> Platform.runLater(() -> offer.accept(work))));
            }
        });
    }

    /** Cancel leaves the work where it is, to be offered again. */
    private static void offerBack(Shell shell, Autosave.Leftover work) {
        String when = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT)
                .format(work.time().atZone(ZoneId.systemDefault()));
        String conflict = !work.replaced().isEmpty()
                ? " Since then, " + Words.some(work.replaced(), 3)
                        + " changed on disk too; recovering puts your version in its place."
                : work.changedSince().isEmpty()
                        ? ""
                        : " What has changed on disk since then is kept, unless you changed the same thing.";
        shell.dialogs()
                .ask(
                        "Recover unsaved work on " + shell.currentMap().name() + "?",
                        "Turnstone ended at " + when + " with changes to " + Words.some(work.paths(), 5) + "."
                                + conflict + " Recovering is one undo step, and saves nothing.",
                        new Dialogs.Answer<>(Leftover.RECOVER, "Recover"),
                        new Dialogs.Answer<>(Leftover.DISCARD, "Discard"))
                .ifPresent(answer -> {
                    if (answer == Leftover.RECOVER) {
                        shell.tasks().then(shell.workspace().recover(work), done -> {});
                    } else {
                        shell.tasks()
                                .run(
                                        "Discarding",
                                        progress -> {
                                            work.discard();
                                            return work;
                                        },
                                        done -> {});
                    }
                });
    }
}
