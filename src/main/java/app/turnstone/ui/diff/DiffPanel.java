package app.turnstone.ui.diff;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.diff.Change;
import app.turnstone.diff.MapDiff;
import app.turnstone.level.Level;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.Views;
import app.turnstone.workspace.OpenMap;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Lists what differs between any two of the open map, its snapshots, its commits and other maps, and draws that. */
public final class DiffPanel {
    private record Result(DiffPainter painter, List<TreeItem<DiffRow>> rows) {}

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final GameData game;
    private final Dialogs dialogs;
    private final Docks docks;
    private final MapStore store;
    private final Views views;
    private final ComboBox<DiffSide> from = Controls.withId(
            Controls.choice(List.of(DiffSide.SAVED, DiffSide.EDITED), DiffSide.SAVED, DiffSide::label), "diff-from");
    private final ComboBox<DiffSide> to = Controls.withId(
            Controls.choice(List.of(DiffSide.SAVED, DiffSide.EDITED), DiffSide.EDITED, DiffSide::label), "diff-to");
    private final TreeView<DiffRow> tree = Controls.withId(new TreeView<>(new TreeItem<>()), "differences");
    private final Label empty = Controls.wrapped("", Styles.TEXT_MUTED, "placeholder-text");
    private final Latest<Result> results;
    private final Latest<List<DiffSide>> choices;
    private final ObservableValue<Boolean> onShow;
    private final VBox node;

    /** The other maps in use, so that an edit does not read them again. Replaced, not cleared: a worker may hold it. */
    private Map<DiffSide, Level> loaded = new ConcurrentHashMap<>();

    private DiffPainter painter = DiffPainter.NONE;

    public DiffPanel(
            CurrentMap currentMap,
            MapEdits edits,
            GameData game,
            Tasks tasks,
            Dialogs dialogs,
            Docks docks,
            MapStore store,
            Views views) {
        this.currentMap = currentMap;
        this.game = game;
        this.edits = edits;
        this.dialogs = dialogs;
        this.docks = docks;
        this.store = store;
        this.views = views;
        results = tasks.latest(result -> show(result, "The two are the same."));
        choices = tasks.latest(found -> Stream.of(from, to)
                .forEach(box -> box.getItems()
                        .addAll(
                                2,
                                found.stream()
                                        .filter(side -> !box.getItems().contains(side))
                                        .toList())));
        tree.setShowRoot(false);
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tree.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        tree.setCellFactory(unused -> new RowCell());
        tree.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, before, item) -> Optional.ofNullable(item)
                        .map(TreeItem::getValue)
                        .ifPresent(row -> row.place().ifPresent(at -> views.flyTo(at, row.radius()))));
        for (ComboBox<DiffSide> box : List.of(from, to)) {
            Controls.grow(Controls.styled(box, Styles.SMALL)).setPrefWidth(200);
            box.valueProperty().addListener((property, before, now) -> compare());
        }
        empty.setMouseTransparent(true);
        HBox bar = Controls.styled(
                Controls.row(
                        Controls.rigid(new Label("From")),
                        from,
                        Controls.rigid(new Label("to")),
                        to,
                        Controls.smallButton("Another map…", MaterialDesignF.FOLDER_OPEN_OUTLINE, this::chooseOther),
                        Controls.iconButton(
                                MaterialDesignS.SOURCE_COMMIT, "Compare with a Git commit…", this::chooseCommit),
                        carryButton(
                                "Revert",
                                "Make the selected rows in this map what they are in the left-hand version",
                                MaterialDesignU.UNDO_VARIANT,
                                Change.End.BEFORE,
                                from),
                        carryButton(
                                "Take",
                                "Make the selected rows in this map what they are in the right-hand version",
                                MaterialDesignI.IMPORT,
                                Change.End.AFTER,
                                to)),
                "panel-bar");
        node = new VBox(bar, Controls.grow(new StackPane(tree, empty)));
        onShow = docks.onShow(Dock.DIFFERENCES);
        onShow.addListener((property, was, is) -> {
            reloadChoices();
            compare();
        });
        currentMap.onSwitch(this::reset);
        currentMap.onSnapshot(this::reloadChoices);
        currentMap.onChange((before, now) -> {
            if (before.history() != now.history() || before.stored() != now.stored()) {
                compare();
            }
        });
        views.addPainter(canvas -> painter.paint(canvas));
    }

    Node node() {
        return node;
    }

    public void compareWith(Snapshot snapshot) {
        use(DiffSide.of(snapshot, store));
    }

    public void chooseOther() {
        dialogs.chooseFolder(
                        "Compare with the map in",
                        currentMap.map().map(open -> open.folder().getParent()))
                .ifPresent(folder -> {
                    DiffSide side = DiffSide.of(folder, store);
                    loaded.remove(side);
                    use(side);
                });
    }

    private void reloadChoices() {
        currentMap
                .map()
                .filter(open -> onShow.getValue())
                .ifPresent(open -> choices.request(() -> DiffSide.past(open.folder(), store)));
    }

    private void use(DiffSide side) {
        Stream.of(from, to)
                .filter(box -> !box.getItems().contains(side))
                .forEach(box -> box.getItems().add(side));
        from.setValue(side);
        to.setValue(DiffSide.EDITED);
        views.show(ViewMode.MAP);
        docks.show(Dock.DIFFERENCES);
        compare();
    }

    private void reset() {
        choices.drop();
        results.drop();
        from.setValue(DiffSide.SAVED);
        to.setValue(DiffSide.EDITED);
        Stream.of(from, to)
                .forEach(box -> box.getItems().remove(2, box.getItems().size()));
        show(new Result(DiffPainter.NONE, List.of()), "");
        reloadChoices();
        compare();
    }

    private void compare() {
        OpenMap open = currentMap.mapProperty().get();
        DiffSide first = from.getValue();
        DiffSide second = to.getValue();
        if (open == null || !onShow.getValue() || first == null || second == null) {
            results.drop();
            loaded = new ConcurrentHashMap<>();
            show(new Result(DiffPainter.NONE, List.of()), "Comparing…");
            return;
        }
        Map<DiffSide, Level> cache = loaded;
        Catalogue catalogue = game.catalogue();
        results.request(() -> {
            cache.keySet().retainAll(List.of(first, second));
            try {
                MapDiff diff = MapDiff.between(level(first, open, cache), level(second, open, cache), catalogue);
                return new Result(DiffPainter.of(diff), DiffRow.of(diff));
            } catch (Refusal | UncheckedIOException e) {
                return new Result(
                        DiffPainter.NONE,
                        List.of(new TreeItem<>(
                                new DiffRow("They cannot be compared: " + Refusal.describe(e), List.of()))));
            }
        });
    }

    private static Level level(DiffSide side, OpenMap open, Map<DiffSide, Level> cache) {
        Function<DiffSide, Level> read =
                unused -> Uncheck.get(() -> side.reader().apply(open));
        return side.isLive() ? read.apply(side) : cache.computeIfAbsent(side, read);
    }

    /** Gives the open map what one of the two compared has for the selected rows. */
    private Button carryButton(String text, String hint, Ikon icon, Change.End end, ComboBox<DiffSide> source) {
        Button button = Controls.withId(
                Controls.smallButton(text, icon, () -> {
                    List<Change> rows = tree.getSelectionModel().getSelectedItems().stream()
                            .<Change>flatMap(item -> item.getValue().changes().stream())
                            .distinct()
                            .toList();
                    MapDiff diff = painter.diff();
                    Catalogue catalogue = game.catalogue();
                    edits.editInBackground(
                            text + " "
                                    + (rows.size() == 1
                                            ? StringUtils.abbreviate(rows.get(0).describe(), 60)
                                            : Words.count(rows.size(), "change")),
                            (level, progress) -> diff.carry(rows, end, level, catalogue));
                }),
                "diff-" + end.name().toLowerCase(Locale.ROOT));
        button.setTooltip(new Tooltip(hint));
        button.disableProperty()
                .bind(tree.getSelectionModel().selectedItemProperty().isNull());
        return Controls.shownWhen(button, source.valueProperty().isNotEqualTo(DiffSide.EDITED));
    }

    private void chooseCommit() {
        TextField revision = Controls.withId(new TextField("HEAD"), "diff-commit");
        if (Dialogs.confirmed(dialogs.form(
                "Compare with a commit",
                new VBox(
                        6,
                        revision,
                        Controls.hint(
                                "A commit's id, a branch or a tag. The newest commits are also in the two lists.")),
                "Compare"))) {
            DiffSide side = DiffSide.ofCommit(
                    revision.getText().strip(), revision.getText().strip());
            loaded.remove(side);
            use(side);
        }
    }

    private void show(Result result, String whenEmpty) {
        tree.getSelectionModel().clearSelection();
        tree.getRoot().getChildren().setAll(result.rows);
        empty.setText(result.rows.isEmpty() ? whenEmpty : "");
        if (painter != result.painter) {
            painter = result.painter;
            views.repaint();
        }
    }

    private static final class RowCell extends TreeCell<DiffRow> {
        @Override
        protected void updateItem(@Nullable DiffRow row, boolean blank) {
            super.updateItem(row, blank);
            setPrefWidth(0);
            setText(row == null ? null : row.text());
            setGraphic(
                    row == null
                            ? null
                            : row.colour()
                                    .map(colour -> Controls.styled(new Circle(4.5, colour), "diff-dot"))
                                    .orElse(null));
        }
    }
}
