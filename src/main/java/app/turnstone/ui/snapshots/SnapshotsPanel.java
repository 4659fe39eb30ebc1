package app.turnstone.ui.snapshots;

import app.turnstone.base.Words;
import app.turnstone.store.snapshot.Difference;
import app.turnstone.store.snapshot.Retention;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Widgets;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Shell;
import app.turnstone.workspace.OpenMap;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.apache.commons.io.FilenameUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The open map's snapshots, the files that have changed since the chosen one, and the way back to it. */
public final class SnapshotsPanel {
    private final Shell shell;
    private final TableView<Snapshot> list = Controls.withId(
            Controls.table(
                    "No snapshots yet. One is taken when the map is opened for editing, and before every save.",
                    List.of(
                            Controls.<Snapshot>column("Taken", 150, Snapshot::when),
                            Controls.<Snapshot>column("Why", 220, Snapshot::reason))),
            "snapshots");
    private final TableView<Map.Entry<String, Difference>> files = Controls.withId(
            Controls.table(
                    "",
                    List.of(
                            Controls.<Map.Entry<String, Difference>>column("File", 250, Map.Entry::getKey),
                            Controls.<Map.Entry<String, Difference>>column(
                                    "Now", 90, file -> file.getValue().label()))),
            "snapshot-files");
    private final Latest<List<Snapshot>> lists;
    private final Latest<SortedMap<String, Difference>> differences;
    private final ObservableValue<Boolean> onShow;

    public SnapshotsPanel(Shell shell, Consumer<Snapshot> compare) {
        this.shell = shell;
        lists = shell.tasks().latest(this::show);
        differences = shell.tasks().latest(found -> {
            files.getItems()
                    .setAll(found.entrySet().stream()
                            .map(file -> Map.entry(file.getKey(), file.getValue()))
                            .toList());
            files.setPlaceholder(Controls.wrapped("The map on disk is the same as this snapshot.", Styles.TEXT_MUTED));
        });
        ReadOnlyObjectProperty<Snapshot> chosen = list.getSelectionModel().selectedItemProperty();
        chosen.addListener((property, before, now) -> compareFiles());
        Button take = Widgets.smallButton("Take one now", MaterialDesignC.CAMERA_OUTLINE, this::take);
        take.setTooltip(new Tooltip("Of the map as it is on disk. " + Retention.RULE));
        Button diff = Controls.withId(
                Widgets.smallButton(
                        "Show differences", MaterialDesignC.COMPARE_HORIZONTAL, () -> compare.accept(chosen.get())),
                "snapshot-compare");
        Button whole = Controls.withId(
                Widgets.smallButton(
                        "Restore the map",
                        MaterialDesignB.BACKUP_RESTORE,
                        () -> restore(chosen.get(), Optional.empty())),
                "restore-map");
        Button one = Controls.withId(
                Widgets.smallButton(
                        "Restore this file",
                        MaterialDesignF.FILE_RESTORE_OUTLINE,
                        () -> restore(
                                chosen.get(),
                                Optional.of(files.getSelectionModel()
                                        .getSelectedItem()
                                        .getKey()))),
                "restore-file");
        diff.disableProperty().bind(chosen.isNull());
        whole.disableProperty().bind(chosen.isNull());
        one.disableProperty()
                .bind(files.getSelectionModel().selectedItemProperty().isNull());
        SplitPane split = Widgets.grow(new SplitPane(list, files));
        split.setDividerPositions(0.55);
        Tab tab = shell.docks()
                .add(
                        Docks.Area.BOTTOM,
                        22,
                        "Snapshots",
                        MaterialDesignC.CAMERA_OUTLINE,
                        new VBox(
                                Widgets.styled(Controls.row(take, diff, whole, Controls.spacer(), one), "panel-bar"),
                                split));
        onShow = tab.selectedProperty().and(shell.docks().openProperty(Docks.Area.BOTTOM));
        onShow.addListener((property, was, is) -> reload());
        shell.mapProperty().addListener((property, before, now) -> {
            if (before == null || now == null || before.opening() != now.opening()) {
                lists.drop();
                list.getItems().clear();
            }
            if (before == null || now == null || before.stored() != now.stored()) {
                reload();
            }
        });
    }

    public void reload() {
        snapshots().filter(unused -> onShow.getValue()).ifPresent(snapshots -> lists.request(snapshots::list));
    }

    public void take() {
        shell.map()
                .map(OpenMap::folder)
                .ifPresent(folder -> shell.tasks()
                        .run(
                                "Taking a snapshot",
                                progress -> shell.store().snapshot(folder, "Taken by hand", progress),
                                taken -> shell.notices()
                                        .inform(
                                                taken.isNew()
                                                        ? "Took a snapshot of the map as it is on disk"
                                                        : "The snapshot of "
                                                                + taken.snapshot()
                                                                        .when()
                                                                + " already has the map as it is on disk")));
    }

    private Optional<Snapshots> snapshots() {
        return shell.map().map(open -> shell.store().snapshots(open.folder()));
    }

    private void show(List<Snapshot> found) {
        Snapshot before = list.getSelectionModel().getSelectedItem();
        list.getItems().setAll(found);
        list.getSelectionModel().select(Math.max(0, before == null ? 0 : found.indexOf(before)));
        compareFiles();
    }

    private void compareFiles() {
        Snapshot chosen = list.getSelectionModel().getSelectedItem();
        differences.drop();
        files.getItems().clear();
        files.setPlaceholder(new Label());
        snapshots()
                .filter(unused -> chosen != null)
                .ifPresent(snapshots -> differences.request(() -> snapshots.differences(chosen)));
    }

    private void restore(Snapshot snapshot, Optional<String> file) {
        String what = file.orElse("the whole map");
        if (shell.dialogs()
                .confirm(
                        "Restore " + file.map(FilenameUtils::getName).orElse(what) + "?",
                        "This writes " + what + " back to disk as it was at " + snapshot.when()
                                + ". What it replaces becomes a snapshot, and Undo brings it back along with any unsaved edits.",
                        "Restore")) {
            shell.attempt(() -> shell.tasks()
                    .then(
                            shell.tasks()
                                    .track(
                                            "Restoring",
                                            progress -> shell.workspace().restore(snapshot, file, progress)),
                            plan -> shell.notices()
                                    .succeed("Restored "
                                            + Words.count(plan.changes().size(), "file") + " from "
                                            + snapshot.when())));
        }
    }
}
