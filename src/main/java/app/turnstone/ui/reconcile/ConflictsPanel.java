package app.turnstone.ui.reconcile;

import app.turnstone.base.Lazy;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Field;
import app.turnstone.config.GameplayKey;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.merge.Conflict;
import app.turnstone.patch.merge.Side;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.OpenConflicts;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The open conflicts: a list that flies to each, marks both versions in the views, and takes a choice for one or all. */
final class ConflictsPanel {
    private static final Color OURS = Color.web("#58a6ff");
    private static final Color THEIRS = Color.web("#ff9f43");

    private final OpenConflicts conflicts;
    private final TableView<OpenConflicts.Row> table;
    private final Label summary = Controls.withId(new Label(), "conflicts-summary");
    private final Label sides = Controls.hint("");
    private final Node node;

    static void install(OpenConflicts conflicts, Docks docks, Views views, Runnable save) {
        Lazy<ConflictsPanel> panel = new Lazy<>(() -> new ConflictsPanel(conflicts, views, save));
        docks.add(Dock.CONFLICTS, () -> panel.get().node);
        conflicts.rows().addListener((InvalidationListener) unused -> {
            panel.get().follow();
            if (conflicts.rows().isEmpty()) {
                docks.hide(Dock.CONFLICTS);
            } else if (!docks.all().contains(Dock.CONFLICTS)) {
                docks.show(Dock.CONFLICTS);
                panel.get().table.getSelectionModel().selectFirst();
            }
            views.repaint();
        });
    }

    private ConflictsPanel(OpenConflicts conflicts, Views views, Runnable save) {
        this.conflicts = conflicts;
        table = Controls.withId(
                Lists.table(
                        "",
                        List.of(
                                Lists.column("What", 280, row -> plainName(row.conflict())),
                                sideColumn(
                                        "Ours", Side.OURS, row -> row.conflict().ours()),
                                sideColumn(
                                        "Theirs",
                                        Side.THEIRS,
                                        row -> row.conflict().theirs()))),
                "conflicts");
        table.getColumns().forEach(column -> column.setSortable(false));
        table.getSelectionModel().selectedIndexProperty().addListener((property, before, index) -> {
            selected().flatMap(Conflict::area).ifPresent(area -> {
                views.bringForward();
                views.flyTo(area.centre(), Math.max(15, area.radius()));
            });
            views.repaint();
        });
        HBox bar = Controls.styled(
                Controls.row(
                        Controls.rigid(summary),
                        Controls.grow(sides),
                        all("All ours", Side.OURS),
                        all("All theirs", Side.THEIRS),
                        Controls.withId(
                                Controls.smallButton("Save", MaterialDesignC.CONTENT_SAVE_OUTLINE, save),
                                "conflicts-save")),
                "panel-bar");
        sides.setMaxWidth(Double.MAX_VALUE);
        sides.setPrefWidth(0);
        sides.setWrapText(false);
        node = new VBox(bar, Controls.grow(table));
        views.addPainter(this::paint);
    }

    /** Rows are replaced in place, so that the selection and the camera stay where they are. */
    private void follow() {
        List<OpenConflicts.Row> rows = conflicts.rows();
        int index = table.getSelectionModel().getSelectedIndex();
        if (rows.size() == table.getItems().size()) {
            IntStream.range(0, rows.size())
                    .filter(i -> table.getItems().get(i) != rows.get(i))
                    .forEach(i -> table.getItems().set(i, rows.get(i)));
            table.getSelectionModel().select(index);
        } else {
            table.getItems().setAll(rows);
        }
        summary.setText(
                conflicts.undecided() == 0
                        ? "All decided"
                        : conflicts.undecided() + " of " + rows.size() + " to decide");
        sides.setText(rows.stream()
                .findFirst()
                .map(row -> "Ours: " + row.merge().names().ours() + "\nTheirs: "
                        + row.merge().names().theirs())
                .orElse(""));
        sides.setTooltip(new Tooltip(sides.getText()));
    }

    private Optional<Conflict> selected() {
        return Optional.ofNullable(table.getSelectionModel().getSelectedItem()).map(OpenConflicts.Row::conflict);
    }

    private Node all(String text, Side side) {
        return Controls.withId(
                Controls.smallButton(
                        text, MaterialDesignC.CHECK_ALL, () -> conflicts.choose(List.copyOf(conflicts.rows()), side)),
                "conflicts-all-" + side.name().toLowerCase(Locale.ROOT));
    }

    private TableColumn<OpenConflicts.Row, OpenConflicts.Row> sideColumn(
            String title, Side side, Function<OpenConflicts.Row, Conflict.Version> version) {
        TableColumn<OpenConflicts.Row, OpenConflicts.Row> column = new TableColumn<>(title);
        column.setGraphic(new javafx.scene.shape.Circle(4.5, side == Side.OURS ? OURS : THEIRS));
        column.setPrefWidth(220);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(OpenConflicts.@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                setGraphic(
                        row == null
                                ? null
                                : choice(row, side, version.apply(row).text(), getIndex()));
            }
        });
        return column;
    }

    private RadioButton choice(OpenConflicts.Row row, Side side, String text, int index) {
        RadioButton button = Controls.withId(
                new RadioButton(text), "conflict-" + index + "-" + side.name().toLowerCase(Locale.ROOT));
        button.setMnemonicParsing(false);

        button.getStyleClass().add("in-row");
        button.setTooltip(new Tooltip(text));
        boolean chosen = row.choice().equals(Optional.of(side));
        button.setSelected(chosen);
        button.setOnAction(event -> {
            button.setSelected(chosen);
            table.getSelectionModel().select(index);
            conflicts.choose(List.of(row), side);
        });
        return button;
    }

    private void paint(WorldCanvas canvas) {
        conflicts.rows().stream()
                .filter(row -> row.choice().isEmpty())
                .limit(500)
                .forEach(row -> row.conflict().area().ifPresent(area -> canvas.dot(area.centre(), 3, Color.WHITE)));
        selected().ifPresent(conflict -> {
            conflict.area().filter(area -> conflict.samples() > 0).ifPresent(area -> {
                float y = area.maxY();
                canvas.pen(Color.WHITE, 2)
                        .path(List.of(
                                new Vec3(area.minX(), y, area.minZ()),
                                new Vec3(area.maxX(), y, area.minZ()),
                                new Vec3(area.maxX(), y, area.maxZ()),
                                new Vec3(area.minX(), y, area.maxZ()),
                                new Vec3(area.minX(), y, area.minZ())));
            });
            conflict.ours()
                    .place()
                    .ifPresent(from -> conflict.theirs()
                            .place()
                            .ifPresent(to -> canvas.pen(Color.WHITE, 1.5).line(from, to)));
            mark(canvas, "Ours", conflict.ours(), OURS, 8);
            mark(canvas, "Theirs", conflict.theirs(), THEIRS, 5);
        });
    }

    private static void mark(WorldCanvas canvas, String side, Conflict.Version version, Color colour, double radius) {
        version.place().ifPresent(at -> {
            canvas.dot(at, radius, colour);
            canvas.label(at, side, colour);
        });
    }

    /** A setting goes by the name that the Settings tab gives it. */
    private static String plainName(Conflict conflict) {
        if (!conflict.file().equals(ConfigDocument.FILE)) {
            return conflict.file().endsWith(".json") || conflict.file().startsWith("Bundles/")
                    ? conflict.what().replace('_', ' ')
                    : conflict.what();
        }
        return Stream.of(StringUtils.splitByWholeSeparator(conflict.what(), ", "))
                .map(key -> Field.find(key)
                        .map(Field::label)
                        .or(() -> GameplayKey.all().stream()
                                .filter(setting -> setting.name().equals(key))
                                .findFirst()
                                .map(setting -> setting.group() + ": " + setting.label()))
                        .orElse(key.replace('_', ' ')))
                .collect(Collectors.joining(", "));
    }
}
