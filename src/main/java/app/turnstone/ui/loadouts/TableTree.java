package app.turnstone.ui.loadouts;

import app.turnstone.assets.Asset;
import app.turnstone.assets.SpawnTables;
import app.turnstone.assets.SpawnTables.Branch;
import app.turnstone.assets.SpawnTables.Target;
import app.turnstone.ui.controls.Controls;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableView;
import javafx.scene.layout.Region;

/** A table's branches, unfolded on demand, each with its weight and its chance in one roll of the top table. */
final class TableTree {
    private record Line(String label, String weight, double chance) {}

    private final TreeTableView<Line> view =
            Controls.withId(Controls.styled(new TreeTableView<>(), Styles.DENSE), "table-tree");
    private List<?> shown = List.of();

    TableTree() {
        column("Entry", 240, Line::label);
        column("Weight", 70, Line::weight).setMaxWidth(90);
        column("Each roll", 90, line -> Chances.percent(line.chance())).setMaxWidth(110);
        view.setShowRoot(false);
        view.setColumnResizePolicy(TreeTableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        view.setPlaceholder(Controls.hint("No entries, so a roll gives nothing."));
    }

    Region node() {
        return view;
    }

    void show(SpawnTables tables, Optional<Asset> table) {
        if (!shown.equals(List.of(tables, table))) {
            shown = List.of(tables, table);
            TreeItem<Line> root = new TreeItem<>(new Line("", "", 1));
            table.ifPresent(top -> fill(root, tables, List.of(top)));
            root.getChildren().stream().limit(20).forEach(child -> child.setExpanded(true));
            view.setRoot(root);
            view.setVisible(table.isPresent());
        }
    }

    static String label(SpawnTables tables, Target target) {
        if (target instanceof Target.Table table) {
            return table.table().label();
        }
        return target instanceof Target.Item item
                ? tables.itemLabel(item.id())
                : "Nothing (" + ((Target.Nothing) target).why() + ")";
    }

    private static void fill(TreeItem<Line> parent, SpawnTables tables, List<Asset> path) {
        parent.getChildren()
                .setAll(tables.branches(path.get(path.size() - 1)).stream()
                        .map(branch -> item(tables, branch, parent.getValue().chance(), path))
                        .toList());
    }

    private static TreeItem<Line> item(SpawnTables tables, Branch branch, double reach, List<Asset> path) {
        Asset table = branch.target() instanceof Target.Table next ? next.table() : null;
        String remark = table == null
                ? ""
                : path.contains(table) ? ", a cycle" : tables.branches(table).isEmpty() ? ", empty" : "";
        TreeItem<Line> item = new TreeItem<>(new Line(
                label(tables, branch.target()) + remark,
                String.valueOf(branch.entry().weight()),
                reach * branch.chance()));
        if (table != null && remark.isEmpty()) {
            // A stand-in child gives the row its arrow until it is first unfolded.
            item.getChildren().add(new TreeItem<>(item.getValue()));
            item.expandedProperty()
                    .addListener((property, was, open) -> fill(
                            item,
                            tables,
                            Stream.concat(path.stream(), Stream.of(table)).toList()));
        }
        return item;
    }

    private TreeTableColumn<Line, String> column(String title, double width, Function<Line, String> text) {
        TreeTableColumn<Line, String> column = new TreeTableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(
                cell -> new ReadOnlyObjectWrapper<>(text.apply(cell.getValue().getValue())));
        view.getColumns().add(column);
        return column;
    }
}
