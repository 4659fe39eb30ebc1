package app.turnstone.ui.snapshots;

import app.turnstone.base.Words;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.snapshot.Difference;
import app.turnstone.store.snapshot.Restoration;
import app.turnstone.store.snapshot.Retention;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.apache.commons.io.FilenameUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The open map's snapshots, the files that have changed since the chosen one, and the way back to it. */
public final class SnapshotsPanel {
    private record Listed(List<Snapshot> intact, List<String> damage) {}

    private final CurrentMap currentMap;
    private final Tasks tasks;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Workspace workspace;
    private final MapStore store;
    private final TableView<Snapshot> list = Controls.withId(
            Lists.table(
                    "No snapshots yet. One is taken when the map is opened for editing, and before every save.",
                    List.of(
                            Lists.<Snapshot>column("Taken", 150, Snapshot::when),
                            Lists.<Snapshot>column("Name or reason", 220, Snapshot::title))),
            "snapshots");
    private final TableView<Map.Entry<String, Difference>> files = Controls.withId(
            Lists.table(
                    "",
                    List.of(
                            Lists.<Map.Entry<String, Difference>>column("File", 250, Map.Entry::getKey),
                            Lists.<Map.Entry<String, Difference>>column(
                                    "Now", 90, file -> file.getValue().label()))),
            "snapshot-files");
    private final Latest<Listed> lists;
    private final Label damage = Controls.withId(Controls.label("", Styles.WARNING), "snapshot-damage");
    private final Latest<SortedMap<String, Difference>> differences;
    private final ObservableValue<Boolean> onShow;
    private final VBox node;

    public SnapshotsPanel(
            CurrentMap currentMap,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            Docks docks,
            Workspace workspace,
            MapStore store,
            Consumer<Snapshot> compare) {
        this.currentMap = currentMap;
        this.tasks = tasks;
        this.notices = notices;
        this.dialogs = dialogs;
        this.workspace = workspace;
        this.store = store;
        lists = tasks.latest(this::show);
        differences = tasks.latest(found -> {
            files.getItems()
                    .setAll(found.entrySet().stream()
                            .map(file -> Map.entry(file.getKey(), file.getValue()))
                            .toList());
            files.setPlaceholder(Controls.wrapped(
                    "No file that this snapshot holds has changed.", Styles.TEXT_MUTED, "placeholder-text"));
        });
        ReadOnlyObjectProperty<Snapshot> chosen = list.getSelectionModel().selectedItemProperty();
        chosen.addListener((property, before, now) -> compareFiles());
        Button take = Controls.smallButton("Take one now", MaterialDesignC.CAMERA_OUTLINE, this::take);
        take.setTooltip(new Tooltip("Of the map as it is on disk. " + Retention.RULE));
        Button diff = Controls.withId(
                Controls.smallButton(
                        "Show differences", MaterialDesignC.COMPARE_HORIZONTAL, () -> compare.accept(chosen.get())),
                "snapshot-compare");
        Button whole = Controls.withId(
                Controls.smallButton(
                        "Restore the map",
                        MaterialDesignB.BACKUP_RESTORE,
                        () -> restore(chosen.get(), Optional.empty())),
                "restore-map");
        Button one = Controls.withId(
                Controls.smallButton(
                        "Restore this file",
                        MaterialDesignF.FILE_RESTORE_OUTLINE,
                        () -> restore(
                                chosen.get(),
                                Optional.of(files.getSelectionModel()
                                        .getSelectedItem()
                                        .getKey()))),
                "restore-file");
        Button name = Controls.withId(
                Controls.smallButton("Name…", MaterialDesignT.TAG_OUTLINE, () -> rename(chosen.get())),
                "snapshot-name");
        name.disableProperty().bind(chosen.isNull());
        diff.disableProperty().bind(chosen.isNull());
        whole.disableProperty().bind(chosen.isNull());
        one.disableProperty()
                .bind(files.getSelectionModel().selectedItemProperty().isNull());
        Node damageBar = Controls.shownWhen(
                Controls.styled(Controls.row(damage), "panel-bar"),
                damage.textProperty().isNotEmpty());
        SplitPane split = Controls.grow(new SplitPane(list, files));
        split.setDividerPositions(0.55);
        node = new VBox(
                Controls.styled(Controls.row(take, name, diff, whole, Controls.spacer(), one), "panel-bar"),
                damageBar,
                split);
        onShow = docks.onShow(Dock.SNAPSHOTS);
        onShow.addListener((property, was, is) -> reload());
        currentMap.beforeSwitch(() -> {
            lists.drop();
            list.getItems().clear();
        });
        currentMap.onSwitch(this::reload);
        currentMap.onSnapshot(this::reload);
        currentMap.onChange((before, now) -> {
            if (before.stored() != now.stored()) {
                reload();
            }
        });
    }

    Node node() {
        return node;
    }

    private void reload() {
        snapshots()
                .filter(unused -> onShow.getValue())
                .ifPresent(snapshots -> lists.request(() -> new Listed(snapshots.list(), snapshots.damage())));
    }

    public void take() {
        currentMap
                .map()
                .map(OpenMap::folder)
                .ifPresent(folder -> tasks.run(
                        "Taking a snapshot",
                        progress -> store.snapshot(folder, "Taken by hand", progress),
                        taken -> notices.inform(
                                taken.isNew()
                                        ? "Took a snapshot of the map as it is on disk"
                                        : "The snapshot of "
                                                + taken.snapshot().when()
                                                + " already has the map as it is on disk")));
    }

    private void rename(Snapshot snapshot) {
        TextField name = Controls.withId(new TextField(snapshot.given()), "snapshot-name-text");
        if (Dialogs.confirmed(dialogs.form(
                "Name the snapshot of " + snapshot.when(),
                new VBox(6, name, Controls.hint("A snapshot with a name is kept for good.")),
                "Name it"))) {
            String text = name.getText();
            snapshots()
                    .ifPresent(snapshots -> tasks.run(
                            "Naming a snapshot",
                            progress -> {
                                snapshots.rename(snapshot, text);
                                return text;
                            },
                            done -> reload()));
        }
    }

    private Optional<Snapshots> snapshots() {
        return currentMap.map().map(open -> store.snapshots(open.folder()));
    }

    private void show(Listed found) {
        Snapshot before = list.getSelectionModel().getSelectedItem();
        List<String> names = found.intact.stream().map(Snapshot::name).toList();
        damage.setText(Words.some(found.damage, 1));
        list.getItems().setAll(found.intact);
        list.getSelectionModel().select(Math.max(0, before == null ? 0 : names.indexOf(before.name())));
        compareFiles();
    }

    private void report(Restoration restoration, Snapshot snapshot) {
        notices.succeed(
                "Restored " + Words.count(restoration.plan().changes().size(), "file") + " from " + snapshot.when()
                        + restoration
                                .plan()
                                .restartNotice()
                                .map(notice -> ". " + notice)
                                .orElse(""));
        if (!restoration.skipped().isEmpty()) {
            notices.warn("Skipped: " + Words.some(restoration.skipped(), 3));
        }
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
        if (dialogs.confirm(
                "Restore " + file.map(FilenameUtils::getName).orElse(what) + "?",
                "This writes " + what + " back to disk as it was at " + snapshot.when()
                        + ". What it replaces becomes a snapshot, and Undo brings it back along with any unsaved edits."
                        + snapshot.caveat().map(caveat -> " " + caveat + ".").orElse(""),
                "Restore")) {
            notices.attempt(() -> tasks.then(
                    tasks.track("Restoring", progress -> workspace.restore(snapshot, file, progress)),
                    restoration -> report(restoration, snapshot)));
        }
    }
}
