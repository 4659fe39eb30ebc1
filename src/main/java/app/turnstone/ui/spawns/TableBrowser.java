package app.turnstone.ui.spawns;

import app.turnstone.assets.Asset;
import app.turnstone.base.LastInputs;
import app.turnstone.base.Query;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.Rows;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.controls.TextRows;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.form.UsedBy;
import app.turnstone.ui.loadouts.TableDetail;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Every spawn table in one list, the level's and the assets alike, and the chosen one beside it for editing. */
public final class TableBrowser implements Panel {
    private static final List<SpawnKind> KINDS =
            List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL, SpawnKind.ZOMBIE);

    private final MapEdits edits;
    private final GameData game;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Pickers pickers;
    private final Views views;
    private final EditableThings editing;
    private final TextField search = SearchFields.create("table-search", "Search every table", this::refresh);
    private final ListView<TableRow> list = Controls.withId(new ListView<>(), "spawn-tables");
    private final ScrollPane detail = Controls.scrolling(new Region());
    private final Map<Optional<SpawnKind>, ToggleButton> shelves = new LinkedHashMap<>();
    private final OddsList odds;
    private final UsedBy usedBy;
    private final BorderPane levelPane;
    private final TableDetail asset;
    private final Node levelButtons;
    private final Node assetButtons;
    private final BorderPane node = Controls.styled(new BorderPane(), "form-panel", "editor");
    /** Which of the level's tables are listed while nothing is searched for; empty for the assets. */
    private Optional<SpawnKind> shelf = Optional.of(SpawnKind.ITEM);

    private @Nullable TableRow chosen;
    private @Nullable TableRow opened;
    private Form<TableSet> form = new Form<>(0);
    private final LastInputs formInputs = new LastInputs();
    private boolean refreshing;

    public TableBrowser(
            MapEdits edits,
            GameData game,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            Pickers pickers,
            Views views,
            Node footer) {
        this.edits = edits;
        this.game = game;
        this.notices = notices;
        this.dialogs = dialogs;
        this.pickers = pickers;
        this.views = views;
        editing = views.editing();
        odds = new OddsList(tasks);
        usedBy = new UsedBy("level-table-used-by", tasks, pickers);
        levelPane = new BorderPane(detail, null, null, Controls.styled(usedBy.node(), "tools"), null);
        asset = new TableDetail(editing::level, edits, game, tasks, pickers, "");
        list.getStyleClass().add(Styles.DENSE);
        list.setPlaceholder(Controls.wrapped(
                "No tables here. Add one, or import some from another map.", "hint", "placeholder-text"));
        Lists.cells(list, (cell, row) -> {
            Label name = Controls.grow(new Label(row.name()));
            name.setMnemonicParsing(false);
            if (row instanceof TableRow.OfLevel own) {
                name.setGraphic(Controls.styled(
                        new Circle(5, WorldCanvas.colour(own.colour().packed())), "swatch"));
            }
            String kind =
                    row instanceof TableRow.OfLevel own && !search.getText().isBlank()
                            ? own.kind().label() + "s, "
                            : "";
            cell.setPrefWidth(0);
            cell.setGraphic(Controls.row(name, Controls.rigid(Controls.label(kind + row.detail(), "hint"))));
        });
        list.getSelectionModel().selectedItemProperty().addListener((property, before, row) -> {
            if (!refreshing && row != null) {
                chosen = row;
                showChosen();
            }
        });
        SearchFields.leadsTo(search, list);
        levelButtons = levelButtons(tasks);
        assetButtons = assetButtons();
        node.setLeft(Controls.styled(
                new VBox(8, search, shelves(), Controls.grow(list), levelButtons, assetButtons, footer),
                "panel",
                "spawn-side"));
    }

    @Override
    public Node node() {
        return node;
    }

    public void reveal(SpawnKind kind, int index) {
        reveal(Optional.of(kind), new TableRow.OfLevel(kind, index, "", Rgb.WHITE, 0));
    }

    public void reveal(Asset table) {
        reveal(
                Optional.empty(),
                new TableRow.OfAsset(table, game.catalogueFor(editing.level()).isInOpenMap(table)));
    }

    private void reveal(Optional<SpawnKind> kind, @Nullable TableRow row) {
        shelf = kind;
        search.clear();
        chosen = row;
        opened = null;
        refresh();
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 3));
    }

    @Override
    public void refresh() {
        refreshing = true;
        List<TableRow> rows = rows();
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        Optional<TableRow> found = rows.stream()
                .filter(row -> chosen != null && row.isSameAs(chosen))
                .findFirst();
        // The catalogue learns of a new table a moment after the level does, so the choice waits for it.
        list.getSelectionModel()
                .select(found.or(() -> rows.stream().findFirst()).orElse(null));
        refreshing = false;
        shelves.forEach((kind, button) ->
                button.setSelected(kind.equals(shelf) && search.getText().isBlank()));
        showChosen();
    }

    private List<TableRow> rows() {
        Level level = editing.level();
        if (search.getText().isBlank()) {
            return shelf.map(kind -> TableRow.of(level, kind))
                    .orElseGet(() -> TableRow.of(game.catalogue()))
                    .toList();
        }
        return Query.of(search.getText())
                .rank(
                        Stream.concat(
                                KINDS.stream().flatMap(kind -> TableRow.of(level, kind)),
                                TableRow.of(game.catalogue())),
                        TableRow::name,
                        row -> "")
                .toList();
    }

    private void showChosen() {
        TableRow row = list.getSelectionModel().getSelectedItem();
        boolean isAsset = row == null ? shelf.isEmpty() : row instanceof TableRow.OfAsset;
        Controls.show(levelButtons, !isAsset);
        Controls.show(assetButtons, isAsset);
        node.setRight(row instanceof TableRow.OfLevel ? odds : null);
        if (row instanceof TableRow.OfLevel own) {
            TableSet tables = TableSet.of(editing.level(), own.kind());
            if (formInputs.changed(
                    own.kind(),
                    own.index(),
                    own.kind() == SpawnKind.ZOMBIE
                            ? 0
                            : tables.plain().get(own.index()).tiers().size())) {
                form = new TableForm(notices, pickers, editing, own.kind(), own.index()).build(tables);
                detail.setContent(form);
            }
            form.show(tables);
            odds.show(game.catalogue(), tables, own.index());
            usedBy.show(editing.level(), game.catalogue(), own.kind(), own.index());
            node.setCenter(levelPane);
        } else if (row instanceof TableRow.OfAsset listed) {
            // The user may have gone on to a table within it, or to a copy.
            if (opened != null && opened.isSameAs(row)) {
                asset.refresh();
            } else {
                asset.select(listed.table());
            }
            node.setCenter(asset.node());
        } else {
            node.setCenter(null);
        }
        opened = row;
    }

    private Node shelves() {
        Stream.concat(KINDS.stream().map(Optional::of), Stream.of(Optional.<SpawnKind>empty()))
                .forEach(kind -> {
                    ToggleButton button = Controls.styled(
                            new ToggleButton(
                                    kind.map(each -> each.label() + "s").orElse("Assets")),
                            "chip");
                    button.setId("spawns-"
                            + kind.map(each -> each.name().toLowerCase(Locale.ROOT))
                                    .orElse("assets"));
                    button.setOnAction(event -> reveal(kind, null));
                    shelves.put(kind, Controls.rigid(button));
                });
        return new HBox(4, shelves.values().toArray(Node[]::new));
    }

    private Optional<TableRow.OfLevel> levelTable() {
        return list.getSelectionModel().getSelectedItem() instanceof TableRow.OfLevel own
                ? Optional.of(own)
                : Optional.empty();
    }

    private SpawnKind kind() {
        return levelTable().map(TableRow.OfLevel::kind).or(() -> shelf).orElse(SpawnKind.ITEM);
    }

    private Node levelButtons(Tasks tasks) {
        Button load = Controls.withId(
                TableImport.button(edits, tasks, notices, dialogs, pickers, editing, this::kind), "spawns-import");
        List<Button> onTable = List.of(
                Controls.iconButton(
                        MaterialDesignC.CROSSHAIRS_GPS,
                        "Select this table's points",
                        () -> levelTable().ifPresent(this::selectPoints)),
                Controls.iconButton(
                        MaterialDesignC.CONTENT_DUPLICATE,
                        "Duplicate this table",
                        () -> levelTable()
                                .ifPresent(own -> append(
                                        "Duplicate", level -> TableEdits.duplicate(level, own.kind(), own.index())))),
                Controls.withId(
                        Controls.iconButton(
                                MaterialDesignD.DELETE_OUTLINE,
                                "Delete this table with its points",
                                () -> levelTable().ifPresent(this::delete)),
                        "spawns-delete"));
        onTable.forEach(button -> button.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull()));
        HBox row = new HBox(
                4,
                Controls.withId(
                        Controls.smallButton(
                                "Add",
                                MaterialDesignP.PLUS,
                                () -> append("Add", level -> TableEdits.create(level, kind(), "New table"))),
                        "spawns-add"),
                load,
                Controls.spacer());
        row.getChildren().addAll(onTable);
        return row;
    }

    private Node assetButtons() {
        RefusalLabel notice = new RefusalLabel();
        Button delete = Controls.withId(
                Controls.iconButton(MaterialDesignD.DELETE_OUTLINE, "Delete this table", () -> {
                    if (list.getSelectionModel().getSelectedItem() instanceof TableRow.OfAsset row) {
                        notice.attempt(() -> delete(row.table()));
                    }
                }),
                "table-delete");
        delete.disableProperty()
                .bind(list.getSelectionModel()
                        .selectedItemProperty()
                        .map(row -> !(row instanceof TableRow.OfAsset listed && listed.own()))
                        .orElse(true));
        return new VBox(
                Controls.row(
                        Controls.grow(
                                Controls.withId(TextRows.adder("Name a new table", notice, this::create), "new-table")),
                        delete),
                notice);
    }

    private void create(String name) {
        MapTables.Created created =
                MapTables.create(editing.level(), game.catalogueFor(editing.level()), name, List.of());
        edits.edit("Create table " + name, level -> created.level());
        game.catalogueFor(editing.level()).spawnTables().table(created.id()).ifPresent(this::reveal);
    }

    private void delete(Asset table) {
        List<Reference> uses = LinkIndex.of(editing.level(), game.catalogue()).usedBy(table);
        if (uses.isEmpty()
                || dialogs.confirm("Delete the table " + table.name() + "?", Reference.warning(uses), "Delete")) {
            edits.edit("Delete table " + table.name(), level -> MapTables.delete(level, table));
        }
    }

    private void append(String verb, UnaryOperator<Level> change) {
        SpawnKind kind = kind();
        if (notices.attempt(() -> edits.edit(verb + " " + noun(kind), change))) {
            reveal(kind, TableSet.of(editing.level(), kind).size() - 1);
        }
    }

    private static String noun(SpawnKind kind) {
        return kind.label().toLowerCase(Locale.ROOT) + " table";
    }

    private void delete(TableRow.OfLevel row) {
        List<Reference> uses = LinkIndex.of(editing.level(), game.catalogue()).naming(row.kind(), row.index());
        if ((row.points() == 0 && uses.isEmpty())
                || dialogs.confirm(
                        "Delete the table " + row.name() + "?",
                        "Its spawn points (" + row.points() + ") go with it."
                                + (uses.isEmpty() ? "" : " " + Reference.warning(uses)),
                        "Delete")) {
            notices.attempt(() -> edits.edit(
                    "Delete " + noun(row.kind()) + " " + row.name(),
                    level -> TableLists.remove(level, row.kind(), row.index())));
        }
    }

    private void selectPoints(TableRow.OfLevel row) {
        Rows<SpawnPoint> points = row.kind().points(editing.level());
        views.goTo(points.ids()
                .filter(id -> points.get(id).table() == row.index())
                .mapToObj(id -> new ThingId(ThingKind.of(row.kind()), id))
                .toList());
    }
}
