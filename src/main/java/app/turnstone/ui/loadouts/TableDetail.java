package app.turnstone.ui.loadouts;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTables;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.RowList;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Edits;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Pickers;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** One spawn table: its tree with the exact odds of every branch and, if it is the map's own, an editor of its entries. */
final class TableDetail {
    private static final int NEW_WEIGHT = 10;

    private final CurrentMap currentMap;
    private final Edits edits;
    private final GameData game;
    private final Label title = Controls.withId(Controls.heading(""), "table-title");
    private final Label origin = Controls.hint("");
    private final RefusalLabel notice = new RefusalLabel();
    private final RowList<SpawnEntry> entries;
    private final ScrollPane editor;
    private final TableTree tree = new TableTree();
    private final VBox node;

    /** Finds the chosen table in each new catalogue; null until the user has chosen one. */
    private @Nullable Function<Catalogue, Optional<Asset>> chosen;

    private int defaultId;

    TableDetail(CurrentMap currentMap, Edits edits, GameData game, Pickers pickers) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.game = game;
        entries = Controls.withId(new RowList<>(notice, this::edit, this::row).unordered(), "table-entries");
        Button addItem = TableChoices.ofItems(
                pickers,
                Controls.smallButton("table-add-item", "Add an item…", MaterialDesignP.PLUS),
                notice,
                id -> entries.add(SpawnEntry.item(id, NEW_WEIGHT)));
        Button addTable = TableChoices.ofTables(
                pickers,
                Controls.smallButton("table-add-table", "Add a table…", MaterialDesignP.PLUS),
                notice,
                id -> entries.add(SpawnEntry.table(id, NEW_WEIGHT)));
        Button addNothing = Controls.smallButton(
                "Chance of nothing",
                MaterialDesignP.PLUS,
                () -> notice.attempt(() -> entries.add(SpawnEntry.item(0, NEW_WEIGHT))));
        editor = Controls.scrolling(Controls.styled(
                new VBox(6, new FlowPane(6, 6, addItem, addTable, addNothing), notice, entries), "tools"));
        editor.setMaxHeight(190);
        editor.setMinHeight(Region.USE_PREF_SIZE);
        editor.prefHeightProperty()
                .bind(Bindings.min(
                        190, ((Region) editor.getContent()).heightProperty().add(2)));
        node = new VBox(Controls.styled(new VBox(title, origin), "tools"), editor, Controls.grow(tree.node()));
    }

    Node node() {
        return node;
    }

    void select(int id) {
        chosen = catalogue -> catalogue.spawnTables().table(id);
        refresh();
    }

    /** By its file, since a table need not have an id. */
    void select(Asset table) {
        chosen = catalogue -> catalogue.assets().stream()
                .filter(asset ->
                        asset.source().equals(table.source()) && asset.path().equals(table.path()))
                .findFirst();
        refresh();
    }

    void showByDefault(int id) {
        defaultId = id;
        refresh();
    }

    private Optional<Asset> table() {
        return chosen == null ? game.catalogue().spawnTables().table(defaultId) : chosen.apply(game.catalogue());
    }

    private void refresh() {
        Catalogue catalogue = game.catalogue();
        Optional<Asset> table = table();
        Optional<Asset> own = table.filter(catalogue::isInOpenMap);
        title.setText(table.map(Asset::label).orElse("No table to show"));
        origin.setText(own.map(
                        asset -> "This map's own: Bundles/" + asset.path() + ". Each roll picks one entry, by weight.")
                .or(() -> table.map(asset -> "From " + asset.source().label() + ", so it cannot be changed here."))
                .orElse("Click an installed table on the left, or name a new one."));
        Controls.show(editor, own.isPresent());
        // From the level itself: the catalogue follows an edit only a moment later.
        entries.show(
                own.map(asset -> MapTables.entries(currentMap.level(), asset)).orElse(List.of()));
        tree.show(catalogue.spawnTables(), table);
    }

    private void edit(List<SpawnEntry> next) {
        table().ifPresent(table ->
                edits.edit("Change table " + table.name(), level -> MapTables.withEntries(level, table, next)));
    }

    private RowList.Row<SpawnEntry> row(RowList<SpawnEntry>.Slot slot) {
        Label name = Controls.grow(new Label());
        TextField weight = Controls.styled(new TextField(), "amount");
        TextBinding binding = new TextBinding(
                weight, notice, text -> slot.set(slot.get().withWeight((int) TypedInput.whole(text, 1, 1_000_000))));
        return new RowList.Row<>(Controls.row(name, Controls.rigid(Controls.hint("Weight")), weight), entry -> {
            SpawnTables tables = game.catalogue().spawnTables();
            name.setText(TableTree.label(tables, tables.target(entry)));
            binding.show(String.valueOf(entry.weight()));
        });
    }
}
