package app.turnstone.ui.loadouts;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTables;
import app.turnstone.assets.SpawnTables.Branch;
import app.turnstone.assets.SpawnTables.Target;
import app.turnstone.base.LastInputs;
import app.turnstone.ui.controls.Controls;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableView;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.Strings;

/** A table's branches, unfolded on demand, each with its weight and its chance in one roll of the top table. */
final class TableTree {
    private record Line(String label, String weight, double chance, Optional<Asset> table) {}

    private final TreeTableView<Line> view =
            Controls.withId(Controls.styled(new TreeTableView<>(), Styles.DENSE), "table-tree");
    private final LastInputs shown = new LastInputs();

    /** {@code open} gets the table that is double-clicked. */
    TableTree(Consumer<Asset> open) {
        view.setOnMouseClicked(
                click -> Optional.ofNullable(view.getSelectionModel().getSelectedItem())
                        .filter(item -> click.getClickCount() == 2)
                        .flatMap(item -> item.getValue().table())
                        .ifPresent(open));
        column("Entry", 240, Line::label);
        column("Weight", 70, Line::weight).setMaxWidth(90);
        column("Each roll", 90, line -> Chances.percent(line.chance())).setMaxWidth(110);
        view.setShowRoot(false);
        view.setColumnResizePolicy(TreeTableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    }

    Region node() {
        return view;
    }

    void show(Catalogue catalogue, Optional<Asset> table) {
        if (shown.changed(catalogue, table)) {
            view.setPlaceholder(Controls.hint(table.isPresent() ? "No entries, so a roll gives nothing." : ""));
            TreeItem<Line> root = new TreeItem<>(new Line("", "", 1, table));
            table.ifPresent(top -> fill(root, catalogue, List.of(top)));
            root.getChildren().stream().limit(20).forEach(child -> child.setExpanded(true));
            view.setRoot(root);
            view.setVisible(table.isPresent());
        }
    }

    /** A table within another goes by its tier: what its name adds to its parent's, such as Guns for Police_Guns in Police. */
    static String label(Catalogue catalogue, Optional<Asset> parent, SpawnEntry entry) {
        Target target = catalogue.spawnTables().target(entry);
        if (target instanceof Target.Table next) {
            String label = next.table().label();
            return parent.map(above -> Strings.CI.removeStart(label, above.name() + "_"))
                    .orElse(label)
                    .replace('_', ' ');
        }
        Optional<Asset> other = catalogue.find(entry.guid()).filter(asset -> asset.space() != IdSpace.ITEM);
        if (entry.tableId() == 0 && entry.assetId() == 0 && other.isPresent()) {
            return other.get().label();
        }
        // An id means an item, a vehicle or an animal, by who rolls the table. Only its name and folder hint at which.
        IdSpace space = parent.map(table -> spaceOf(table)).orElse(IdSpace.ITEM);
        return catalogue
                .find(space, entry.assetId())
                .map(Asset::label)
                .orElseGet(() -> target instanceof Target.Item item
                        ? catalogue.spawnTables().itemLabel(item.id())
                        : entry.hasTarget() ? "Nothing (" + ((Target.Nothing) target).why() + ")" : "Nothing");
    }

    private static IdSpace spaceOf(Asset table) {
        return Stream.of(IdSpace.VEHICLE, IdSpace.ANIMAL)
                .filter(space -> Strings.CI.contains(table.path(), space.label() + "s/"))
                .findFirst()
                .orElse(IdSpace.ITEM);
    }

    private static void fill(TreeItem<Line> parent, Catalogue catalogue, List<Asset> path) {
        parent.getChildren()
                .setAll(catalogue.spawnTables().branches(path.get(path.size() - 1)).stream()
                        .map(branch -> item(catalogue, branch, parent.getValue().chance(), path))
                        .toList());
    }

    private static TreeItem<Line> item(Catalogue catalogue, Branch branch, double reach, List<Asset> path) {
        SpawnTables tables = catalogue.spawnTables();
        Asset table = branch.target() instanceof Target.Table next ? next.table() : null;
        String remark = table == null
                ? ""
                : path.contains(table) ? ", a cycle" : tables.branches(table).isEmpty() ? ", empty" : "";
        TreeItem<Line> item = new TreeItem<>(new Line(
                label(catalogue, Optional.of(path.get(path.size() - 1)), branch.entry()) + remark,
                String.valueOf(branch.entry().weight()),
                reach * branch.chance(),
                Optional.ofNullable(table)));
        if (table != null && remark.isEmpty()) {
            // A stand-in child gives the row its arrow until it is first unfolded.
            item.getChildren().add(new TreeItem<>(item.getValue()));
            item.expandedProperty()
                    .addListener((property, was, open) -> fill(
                            item,
                            catalogue,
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
