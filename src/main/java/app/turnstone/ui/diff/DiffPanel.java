package app.turnstone.ui.diff;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.diff.MapDiff;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Views;
import app.turnstone.workspace.OpenMap;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Lists what differs between any two of the open map, its snapshots and other maps, and draws that while it shows. */
public final class DiffPanel {
    private static final int MOST_ROWS = 2000;

    /** Something to compare. The two that stand for the open map have neither a snapshot nor a folder. */
    private record Side(String label, Optional<Snapshot> snapshot, Optional<Path> folder) {
        static final Side EDITED = new Side("This map, with its edits", Optional.empty(), Optional.empty());
        static final Side SAVED = new Side("This map, as saved", Optional.empty(), Optional.empty());

        static Side of(Snapshot snapshot) {
            return new Side(snapshot.label(), Optional.of(snapshot), Optional.empty());
        }
    }

    private record Row(String text, Optional<Color> colour, Optional<Vec3> place, double radius) {
        Row(String text) {
            this(text, Optional.empty(), Optional.empty(), 0);
        }
    }

    private record Result(DiffPainter painter, List<TreeItem<Row>> rows) {}

    private final CurrentMap currentMap;
    private final GameData game;
    private final Dialogs dialogs;
    private final Docks docks;
    private final MapStore store;
    private final Views views;
    private final ComboBox<Side> from =
            Controls.withId(Controls.choice(List.of(Side.SAVED, Side.EDITED), Side.SAVED, Side::label), "diff-from");
    private final ComboBox<Side> to =
            Controls.withId(Controls.choice(List.of(Side.SAVED, Side.EDITED), Side.EDITED, Side::label), "diff-to");
    private final TreeView<Row> tree = Controls.withId(new TreeView<>(new TreeItem<>()), "differences");
    private final Label empty = Controls.wrapped("", Styles.TEXT_MUTED, "placeholder-text");
    private final Latest<Result> results;
    private final Latest<List<Snapshot>> choices;
    private final ObservableValue<Boolean> onShow;

    /** The other maps in use, so that an edit does not read them again. Replaced, not cleared: a worker may hold it. */
    private Map<Side, Level> loaded = new ConcurrentHashMap<>();

    private DiffPainter painter = DiffPainter.NONE;

    public DiffPanel(
            CurrentMap currentMap,
            GameData game,
            Tasks tasks,
            Dialogs dialogs,
            Docks docks,
            MapStore store,
            Views views) {
        this.currentMap = currentMap;
        this.game = game;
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
                                        .map(Side::of)
                                        .filter(side -> !box.getItems().contains(side))
                                        .toList())));
        tree.setShowRoot(false);
        tree.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        tree.setCellFactory(unused -> new RowCell());
        tree.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, before, item) -> Optional.ofNullable(item)
                        .map(TreeItem::getValue)
                        .ifPresent(row -> row.place.ifPresent(at -> views.flyTo(at, row.radius))));
        for (ComboBox<Side> box : List.of(from, to)) {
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
                        Controls.smallButton("Another map…", MaterialDesignF.FOLDER_OPEN_OUTLINE, this::chooseOther)),
                "panel-bar");
        Tab tab = docks.add(Dock.DIFFERENCES, new VBox(bar, Controls.grow(new StackPane(tree, empty))));
        onShow = tab.selectedProperty().and(docks.openProperty(Docks.Area.BOTTOM));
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

    public void compareWith(Snapshot snapshot) {
        use(Side.of(snapshot));
    }

    public void chooseOther() {
        dialogs.chooseFolder(
                        "Compare with the map in",
                        currentMap.map().map(open -> open.folder().getParent()))
                .ifPresent(folder -> {
                    Side side = new Side(folder.toString(), Optional.empty(), Optional.of(folder));
                    loaded.remove(side);
                    use(side);
                });
    }

    private void reloadChoices() {
        currentMap
                .map()
                .filter(open -> onShow.getValue())
                .map(open -> store.snapshots(open.folder()))
                .ifPresent(snapshots -> choices.request(snapshots::list));
    }

    private void use(Side side) {
        Stream.of(from, to)
                .filter(box -> !box.getItems().contains(side))
                .forEach(box -> box.getItems().add(side));
        from.setValue(side);
        to.setValue(Side.EDITED);
        docks.show(Dock.MAP);
        docks.show(Dock.DIFFERENCES);
        compare();
    }

    private void reset() {
        choices.drop();
        results.drop();
        from.setValue(Side.SAVED);
        to.setValue(Side.EDITED);
        Stream.of(from, to)
                .forEach(box -> box.getItems().remove(2, box.getItems().size()));
        show(new Result(DiffPainter.NONE, List.of()), "");
        reloadChoices();
        compare();
    }

    private void compare() {
        OpenMap open = currentMap.mapProperty().get();
        Side first = from.getValue();
        Side second = to.getValue();
        if (open == null || !onShow.getValue() || first == null || second == null) {
            results.drop();
            loaded = new ConcurrentHashMap<>();
            show(new Result(DiffPainter.NONE, List.of()), "Comparing…");
            return;
        }
        Map<Side, Level> cache = loaded;
        Catalogue catalogue = game.catalogue();
        results.request(() -> {
            cache.keySet().retainAll(List.of(first, second));
            try {
                MapDiff diff = MapDiff.between(level(first, open, cache), level(second, open, cache), catalogue);
                return new Result(DiffPainter.of(diff), rows(diff));
            } catch (Refusal | UncheckedIOException e) {
                return new Result(
                        DiffPainter.NONE,
                        List.of(new TreeItem<>(new Row("They cannot be compared: " + Refusal.describe(e)))));
            }
        });
    }

    private Level level(Side side, OpenMap open, Map<Side, Level> cache) {
        if (side.snapshot.isEmpty() && side.folder.isEmpty()) {
            return side.equals(Side.SAVED)
                    ? open.stored().level()
                    : open.history().level();
        }
        return cache.computeIfAbsent(
                side,
                unused -> Uncheck.get(() -> side.snapshot.isPresent()
                        ? store.snapshots(open.folder()).load(side.snapshot.get())
                        : store.read(side.folder.orElseThrow(), Progress.NONE, notice -> {})
                                .level()));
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

    private static List<TreeItem<Row>> rows(MapDiff diff) {
        List<TreeItem<Row>> groups = new ArrayList<>();
        group(
                groups,
                new Row(Words.count(diff.settings().size(), "setting")),
                diff.settings(),
                it -> new Row(it.describe()));
        diff.thingGroups()
                .forEach((title, things) -> group(
                        groups,
                        new Row(
                                title,
                                Optional.of(DiffPainter.colour(things.get(0).how())),
                                Optional.empty(),
                                0),
                        things,
                        it -> new Row(
                                it.describe(),
                                Optional.empty(),
                                Optional.of(it.to()),
                                Math.max(20, it.to().minus(it.from()).length()))));
        group(
                groups,
                new Row(
                        Words.count(diff.terrain().size(), "tile")
                                + ": on the map, orange is higher, blue lower, and pink repainted",
                        Optional.of(DiffPainter.RAISED),
                        Optional.empty(),
                        0),
                diff.terrain(),
                it -> new Row(
                        it.describe(),
                        Optional.empty(),
                        Optional.of(Vec3.of(
                                it.coord().minX() + TileCoord.SIDE / 2.0,
                                0,
                                it.coord().minZ() + TileCoord.SIDE / 2.0)),
                        TileCoord.SIDE / 2.0));
        group(
                groups,
                new Row(Words.count(diff.files().size(), "file")),
                List.copyOf(diff.files().entrySet()),
                file -> new Row(file.getKey() + " " + file.getValue().label()));
        return groups;
    }

    private static <T> void group(List<TreeItem<Row>> groups, Row title, List<T> members, Function<T, Row> row) {
        if (!members.isEmpty()) {
            TreeItem<Row> head = new TreeItem<>(title);
            members.stream()
                    .limit(MOST_ROWS)
                    .map(row)
                    .forEach(each -> head.getChildren().add(new TreeItem<>(each)));
            if (members.size() > MOST_ROWS) {
                head.getChildren()
                        .add(new TreeItem<>(new Row(Words.format("and %,d more", members.size() - MOST_ROWS))));
            }
            head.setExpanded(members.size() <= 3);
            groups.add(head);
        }
    }

    private static final class RowCell extends TreeCell<Row> {
        @Override
        protected void updateItem(@Nullable Row row, boolean blank) {
            super.updateItem(row, blank);
            setPrefWidth(0);
            setText(row == null ? null : row.text);
            setGraphic(
                    row == null
                            ? null
                            : row.colour
                                    .map(colour -> Controls.styled(new Circle(4.5, colour), "diff-dot"))
                                    .orElse(null));
        }
    }
}
