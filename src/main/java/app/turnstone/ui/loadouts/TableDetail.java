package app.turnstone.ui.loadouts;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTableFile;
import app.turnstone.assets.SpawnTables;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.edit.loadouts.TableCopy;
import app.turnstone.level.Level;
import app.turnstone.loot.Spawnable;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.RowList;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.form.UsedBy;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * One spawn table, wherever one is shown: what uses it, its tree with the exact odds of every branch and, if it is the
 * map's own, an editor of its entries. A click on a table within it goes there.
 */
public final class TableDetail {
    private static final int NEW_WEIGHT = 10;

    private final Supplier<Level> level;
    private final MapEdits edits;
    private final GameData game;
    private final String whenEmpty;
    private final Label title = Controls.withId(Controls.heading(""), "table-title");
    private final Label origin = Controls.hint("");
    private final UsedBy usedBy;
    private final RefusalLabel notice = new RefusalLabel();
    private final RefusalLabel copyNotice = new RefusalLabel();
    private final Button copy = Controls.smallButton(
            "Make this map's own copy", MaterialDesignC.CONTENT_COPY, () -> copyNotice.attempt(this::copy));
    private final RowList<SpawnEntry> entries;
    private final ScrollPane editor;
    private final TableTree tree = new TableTree(this::select);

    private final VBox node;
    private final SplitPane parts = Controls.grow(new SplitPane());

    /** Finds the chosen table in each new catalogue; null until the user has chosen one. */
    private @Nullable Function<Catalogue, Optional<Asset>> chosen;

    private long ownWeight;
    private long insertedWeight;

    /** {@code whenEmpty} says how to get a table to show. */
    public TableDetail(
            Supplier<Level> level, MapEdits edits, GameData game, Tasks tasks, Pickers pickers, String whenEmpty) {
        this.level = level;
        this.edits = edits;
        this.game = game;
        this.whenEmpty = whenEmpty;
        usedBy = new UsedBy("table-used-by", tasks, pickers);
        title.setMnemonicParsing(false);
        entries = Controls.styled(
                Controls.withId(new RowList<>(notice, this::edit, this::row).unordered(), "table-entries"),
                "table-entries");
        Button addItem = pickers.attachStaying(
                Controls.smallButton("table-add-item", "Add…", MaterialDesignP.PLUS),
                "An item's, vehicle's or animal's name or id",
                TableDetail::things,
                notice,
                entries::add);
        Button addTable = pickers.attachStaying(
                Controls.smallButton("table-add-table", "Add tables…", MaterialDesignP.PLUS),
                TableChoices.PROMPT,
                TableChoices::search,
                notice,
                id -> entries.add(SpawnEntry.table(id, NEW_WEIGHT)));
        Button addNothing = Controls.smallButton(
                "Chance of nothing",
                MaterialDesignP.PLUS,
                () -> notice.attempt(() -> entries.add(SpawnEntry.item(0, NEW_WEIGHT))));
        editor = Controls.scrolling(Controls.styled(
                new VBox(6, new FlowPane(6, 6, addItem, addTable, addNothing), notice, entries), "tools"));
        parts.setOrientation(Orientation.VERTICAL);
        node = new VBox(Controls.styled(new VBox(title, origin, copy, copyNotice, usedBy.node()), "tools"), parts);
    }

    public Region node() {
        return node;
    }

    void select(int id) {
        chosen = catalogue -> catalogue.spawnTables().table(id);
        refresh();
    }

    /** By its file, since a table need not have an id. */
    public void select(Asset table) {
        chosen = catalogue -> catalogue.spawnTables().all().stream()
                .filter(asset ->
                        asset.path().equals(table.path()) && asset.source().equals(table.source()))
                .findFirst()
                .or(() -> catalogue.assets().stream().filter(table::equals).findFirst());
        refresh();
    }

    public void forgetChoice() {
        chosen = null;
    }

    public void refresh() {
        Catalogue catalogue = game.catalogue();
        Level now = level.get();
        Optional<Asset> table = table();
        Optional<Asset> own = table.filter(catalogue::isInOpenMap);
        title.setText(table.map(Asset::label).orElse("No table to show"));
        origin.setText(
                own.map(asset -> "This map's own. Type an entry's chance, or its weight on the right, and press Enter.")
                        .or(() -> table.map(asset -> "From " + asset.source().label()
                                + ". To change it, make a copy, which the map then uses in its place."))
                        .orElse(whenEmpty));

        Controls.show(copy, table.isPresent() && own.isEmpty());
        title.setTooltip(table.map(asset -> new Tooltip(asset.path())).orElse(null));
        // From the level itself: the catalogue follows an edit only a moment later.
        List<SpawnEntry> listed =
                own.map(asset -> MapTables.entries(now, asset)).orElse(List.of());
        ownWeight = weight(listed.stream());
        insertedWeight = own.map(asset -> Math.max(
                        0,
                        weight(catalogue.spawnTables().branches(asset).stream().map(SpawnTables.Branch::entry))
                                - weight(SpawnTableFile.children(asset.body()).stream())))
                .orElse(0L);
        entries.show(listed);
        tree.show(catalogue, table); // Of a flat table it would only repeat the editor.
        boolean nested = insertedWeight > 0
                || listed.stream()
                        .anyMatch(entry -> catalogue.spawnTables().target(entry) instanceof SpawnTables.Target.Table);
        List<Node> shown =
                own.isEmpty() ? List.of(tree.node()) : nested ? List.of(editor, tree.node()) : List.of(editor);
        if (!shown.equals(parts.getItems())) {
            parts.getItems().setAll(shown);
            parts.setDividerPositions(0.6);
        }
        usedBy.show(now, catalogue, table);
    }

    private Optional<Asset> table() {
        return chosen == null ? Optional.empty() : chosen.apply(game.catalogue());
    }

    private static long weight(Stream<SpawnEntry> entries) {
        return entries.mapToLong(entry -> Math.max(0, entry.weight())).sum();
    }

    /** A table has no kind of its own, so all three are offered. */
    private static Stream<Picker.Choice<SpawnEntry>> things(Catalogue catalogue, String query) {
        Stream<Picker.Choice<SpawnEntry>> items = Picker.byId(catalogue, IdSpace.ITEM, query)
                .map(item ->
                        new Picker.Choice<>(item.title(), item.detail(), SpawnEntry.item(item.value(), NEW_WEIGHT)));
        return Stream.concat(
                items,
                catalogue.search(query).stream()
                        .filter(asset -> asset.space() != IdSpace.ITEM && Spawnable.is(asset, catalogue))
                        .map(asset -> new Picker.Choice<>(
                                asset.label(),
                                asset.type() + ", " + asset.source().label(),
                                new SpawnEntry(
                                        0, asset.guid().isNone() ? asset.id() : 0, asset.guid(), NEW_WEIGHT, false))));
    }

    private void copy() {
        Asset table = table().orElseThrow();
        MapTables.Created made = TableCopy.of(level.get(), game.catalogue(), table);
        edits.accept("Copy table " + table.name(), level.get(), made.level());
        select(made.id());
    }

    private void edit(List<SpawnEntry> next) {
        table().ifPresent(table ->
                edits.edit("Change table " + table.name(), now -> MapTables.withEntries(now, table, next)));
    }

    private RowList.Row<SpawnEntry> row(RowList<SpawnEntry>.Slot slot) {
        Hyperlink name = Controls.grow(new Hyperlink());
        name.setMnemonicParsing(false);
        name.setMinWidth(0);
        TextField weight = Controls.styled(new TextField(), "amount");
        weight.setTooltip(new Tooltip("Weight"));
        TextField chance = Controls.styled(new TextField(), "share");
        chance.setTooltip(new Tooltip("Chance in one roll. The other entries share the rest as before"));
        TextBinding weights = new TextBinding(
                weight,
                notice,
                text -> slot.set(slot.get().withWeight((int) TypedInput.whole(text, 1, MapTables.MAX_WEIGHT))));
        TextBinding chances = new TextBinding(
                chance,
                notice,
                text -> table().ifPresent(table -> edit(MapTables.withShare(
                        MapTables.entries(level.get(), table),
                        slot.index(),
                        TypedInput.percent(text),
                        insertedWeight))));
        return new RowList.Row<>(Controls.row(name, chance, weight), entry -> {
            SpawnTables tables = game.catalogue().spawnTables();
            SpawnTables.Target target = tables.target(entry);
            Optional<Asset> inner =
                    target instanceof SpawnTables.Target.Table next ? Optional.of(next.table()) : Optional.empty();
            name.setText(TableTree.label(game.catalogue(), table(), entry));
            name.setOnAction(event -> inner.ifPresent(this::select));
            name.setDisable(inner.isEmpty());
            Controls.mark(name, "plain", inner.isEmpty());
            weights.show(String.valueOf(entry.weight()));
            chances.show(
                    Words.amount(100.0 * Math.max(0, entry.weight()) / Math.max(1, ownWeight + insertedWeight)) + "%");
        });
    }
}
