package app.turnstone.ui.reconcile;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.operation.GitSetupOperation;
import app.turnstone.operation.MapState;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.repo.GitConflict;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FileField;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.OpenConflicts;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.window.MapLifecycle;
import app.turnstone.workspace.OpenMap;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.apache.commons.io.function.Uncheck;

/** Starts a merge in the open map: of the commits at which Git has stopped, or of another copy. */
final class Reconciling {
    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final OpenConflicts conflicts;
    private final GameData game;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Notices notices;
    private final MapLifecycle lifecycle;
    private final Runnable gitChanged;
    private final Map<String, FileField> fields = new HashMap<>();

    /** The Git merge that the user has been asked about, so that they are asked once. */
    private Optional<ThreeVersions<String>> offered = Optional.empty();

    Reconciling(
            CurrentMap currentMap,
            MapEdits edits,
            OpenConflicts conflicts,
            GameData game,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices,
            MapLifecycle lifecycle,
            Runnable gitChanged) {
        this.gitChanged = gitChanged;
        this.currentMap = currentMap;
        this.edits = edits;
        this.conflicts = conflicts;
        this.game = game;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.notices = notices;
        this.lifecycle = lifecycle;
        currentMap.onSwitch(() -> {
            offered = Optional.empty();
            offerGit();
        });
    }

    /** A repository that cannot be read is no reason to interrupt; asking for it by the menu gives the cause. */
    void offerGit() {
        currentMap
                .map()
                .filter(open -> !conflicts.isMerging())
                .ifPresent(open -> tasks.then(
                        tasks.quietly(() -> GitConflict.in(open.folder())).exceptionally(failure -> Optional.empty()),
                        currentMap.unlessSwitched(found -> {
                            boolean changed = !offered.equals(found.map(GitConflict::names));
                            boolean fresh = changed && found.isPresent();
                            if (changed) {
                                gitChanged.run();
                            }
                            offered = found.map(GitConflict::names);
                            if (fresh && open.readOnly()) {
                                notices.warn(open.name()
                                        + " is in the middle of a Git merge. Open it for editing to reconcile it");
                            } else if (fresh
                                    && dialogs.confirm(
                                            open.name() + " is in the middle of a Git merge",
                                            "Git could not merge "
                                                    + Words.some(found.get().unmerged(), 3)
                                                    + ". Turnstone can keep the work of both sides, and asks where they clash.\n\nOurs: "
                                                    + found.get().names().ours() + "\nTheirs: "
                                                    + found.get().names().theirs(),
                                            "Reconcile")) {
                                git();
                            }
                        })));
    }

    void git() {
        record Found(GitConflict conflict, ThreeVersions<Level> levels, Reconciliation result) {}
        lifecycle.takeInOutsideChanges(() -> {
            OpenMap open = currentMap.map().orElseThrow();
            if (!open.edited().isEmpty()) {
                throw new Refusal(
                        "Undo or save your edits first. The merge is worked out from Git's commits, and would replace them");
            }
            Catalogue catalogue = game.catalogue();
            edits.prepare(
                    "Reconciling",
                    (level, progress) -> Uncheck.get(() -> {
                        GitConflict conflict = GitConflict.in(open.folder())
                                .orElseThrow(
                                        () -> new Refusal("Git lists no file of " + open.name() + " as conflicted"));
                        ThreeVersions<Level> levels = conflict.levels(level);
                        return new Found(conflict, levels, Reconciliation.of(levels, catalogue, unused -> Side.OURS));
                    }),
                    found -> {
                        Runnable stage = () -> {
                            List<LevelFile<?>> written = lifecycle.lastWritten();
                            tasks.run("Staging", progress -> found.conflict.stage(written), done -> {
                                notices.succeed(done);
                                gitChanged.run();
                            });
                        };
                        apply(
                                "Reconcile the Git merge",
                                open.level(),
                                new OpenConflicts.Merge(found.levels, found.conflict.names(), stage),
                                found.result);
                        if (found.result.conflicts().isEmpty()) {
                            lifecycle.save();
                        }
                    });
        });
    }

    /** Kept from one time to the next, so that a slip in one folder does not cost the other. */
    private FileField folder(String id, String title) {
        return fields.computeIfAbsent(
                id,
                unused -> new FileField(
                        id,
                        () -> dialogs.chooseFolder(
                                title,
                                currentMap.map().map(open -> open.folder().getParent())),
                        () -> {}));
    }

    void copies(MapStore store) {
        FileField theirs = folder("reconcile-theirs", "Their copy of the map");
        FileField base = folder("reconcile-base", "The copy that both started from");
        GridPane form = Controls.form();
        Controls.field(form, "Their copy", theirs.node());
        Controls.field(form, "What both started from", base.node());
        VBox content = new VBox(
                10,
                Controls.wrapped(
                        "Brings into this map what someone else has changed in their copy, and keeps your own work."),
                form);
        content.setPrefWidth(520);
        Dialog<ButtonType> dialog = dialogs.form("Reconcile with another copy", content, "Reconcile");
        Dialogs.acceptButton(dialog).disableProperty().bind(theirs.empty().or(base.empty()));
        if (!Dialogs.confirmed(dialog)) {
            return;
        }
        ThreeVersions<Path> folders =
                new ThreeVersions<>(base.value(), currentMap.map().orElseThrow().folder(), theirs.value());
        Level before = currentMap.committed();
        Catalogue catalogue = game.catalogue();
        edits.prepare(
                "Reconciling",
                (level, progress) -> {
                    ThreeVersions<Level> levels = ThreeVersions.of(side -> side == Side.OURS
                            ? level
                            : Uncheck.get(() -> store.read(folders.get(side), progress, notice -> {})
                                    .level()));
                    return Map.entry(levels, Reconciliation.of(levels, catalogue, unused -> Side.OURS));
                },
                found -> {
                    apply(
                            "Reconcile with " + folders.theirs().getFileName(),
                            before,
                            new OpenConflicts.Merge(
                                    found.getKey(),
                                    new ThreeVersions<>(
                                            "The base",
                                            "this map",
                                            folders.theirs().toString()),
                                    () -> {}),
                            found.getValue());
                    if (found.getValue().conflicts().isEmpty()) {
                        notices.succeed("Their work is now in this map, with no conflicts. Save to keep it");
                    }
                });
    }

    private void apply(String name, Level before, OpenConflicts.Merge merge, Reconciliation result) {
        conflicts.apply(name, before, merge, result);
        result.notices().forEach(notices::warn);
    }

    void prepareForGit() {
        OpenMap open = currentMap.map().orElseThrow();
        GitSetupOperation operation = new GitSetupOperation();
        Catalogue catalogue = game.catalogue();
        if (dialogs.confirm(
                "Prepare " + open.name() + " for Git?",
                "This adds rules to .gitattributes and .gitignore in the map's folder, and saves the map. Git then keeps every byte of its files, "
                        + "never writes conflict markers into them, and leaves out Editor/.",
                "Prepare and save")) {
            Level before = currentMap.committed();
            edits.prepare(
                    operation.title(),
                    (level, progress) -> Uncheck.get(
                            () -> operation.propose(new MapState(open.stored(), level, () -> catalogue), progress)),
                    proposal -> {
                        edits.accept(operation.title(), before, proposal.accept());
                        proposal.notices().forEach(notices::inform);
                        lifecycle.save(() -> tasks.run(
                                operation.title(), progress -> operation.finish(open.folder()), notices::succeed));
                    });
        }
    }
}
