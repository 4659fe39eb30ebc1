package app.turnstone.ui.spawns;

import app.turnstone.edit.loadouts.TableUses;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.Rows;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.form.Form;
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
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The tables of one kind in a list, and the chosen one beside it for editing. */
public final class SpawnsTab {
    private static final List<SpawnKind> KINDS =
            List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL, SpawnKind.ZOMBIE);

    private record Line(String name, Rgb colour, int points) {}

    private final MapEdits edits;
    private final GameData game;
    private final Tasks tasks;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Pickers pickers;
    private final Views views;
    private final EditableThings editing;
    private final ListView<Line> list = Controls.withId(new ListView<>(), "spawn-tables");
    private final ScrollPane detail = Controls.scrolling(new Region());
    private final ToggleGroup group = new ToggleGroup();
    private final OddsList odds;
    private final TableDetail asset;
    private final BorderPane node = Controls.styled(new BorderPane(), "form-panel", "editor");
    private SpawnKind kind = SpawnKind.ITEM;
    private Form<TableSet> form = new Form<>(0);
    private List<Object> layout = List.of();
    private boolean onShow;
    private boolean refreshing;

    public SpawnsTab(
            MapEdits edits,
            GameData game,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            Pickers pickers,
            Views views) {
        this.edits = edits;
        this.game = game;
        this.tasks = tasks;
        this.notices = notices;
        this.dialogs = dialogs;
        this.pickers = pickers;
        this.views = views;
        editing = views.editing();
        odds = new OddsList(tasks);
        asset = new TableDetail(
                editing::level, edits, game, tasks, pickers, "That spawn table asset is not installed.");
        list.getStyleClass().add(Styles.DENSE);
        list.setPlaceholder(Controls.wrapped(
                "No tables yet. Add one, or import some from another map.", "hint", "placeholder-text"));
        Lists.cells(list, (cell, line) -> {
            Label name = Controls.grow(new Label(line.name));
            name.setMnemonicParsing(false);
            cell.setPrefWidth(0);
            cell.setGraphic(Controls.row(
                    Controls.styled(new Circle(5, WorldCanvas.colour(line.colour.packed())), "swatch"),
                    name,
                    Controls.rigid(Controls.label(
                            String.format(Locale.ROOT, line.points == 1 ? "%,d point" : "%,d points", line.points),
                            "hint"))));
        });
        list.getSelectionModel().selectedIndexProperty().addListener((property, before, after) -> refresh());
        node.setLeft(Controls.styled(new VBox(8, kinds(), Controls.grow(list), buttons()), "panel", "spawn-side"));
        node.setCenter(detail);
        node.setRight(odds);
        editing.thingsProperty().addListener((property, before, after) -> refresh());
    }

    public Node node() {
        return node;
    }

    public void setOnShow(boolean shown) {
        onShow = shown;
        refresh();
    }

    public void reveal(SpawnKind wanted, int index) {
        kind = wanted;
        group.selectToggle(group.getToggles().get(KINDS.indexOf(wanted)));
        select(index);
    }

    private Node kinds() {
        HBox row = new HBox();
        for (SpawnKind each : KINDS) {
            ToggleButton button = Controls.grow(Controls.withId(
                    new ToggleButton(each.label() + "s"),
                    "spawns-" + each.name().toLowerCase(Locale.ROOT)));
            button.getStyleClass()
                    .addAll(
                            Styles.SMALL,
                            each == KINDS.get(0)
                                    ? Styles.LEFT_PILL
                                    : each == SpawnKind.ZOMBIE ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
            button.setToggleGroup(group);
            button.setSelected(each == kind);
            button.setOnAction(event -> {
                button.setSelected(true);
                kind = each;
                select(0);
            });
            row.getChildren().add(Controls.rigid(button));
        }
        return row;
    }

    private Node buttons() {
        Button load = Controls.withId(
                TableImport.button(edits, game, tasks, notices, dialogs, pickers, editing, () -> kind),
                "spawns-import");
        List<Button> onTable = List.of(
                Controls.iconButton(MaterialDesignC.CROSSHAIRS_GPS, "Select this table's points", this::selectPoints),
                Controls.iconButton(
                        MaterialDesignC.CONTENT_DUPLICATE,
                        "Duplicate this table",
                        () -> append("Duplicate", level -> TableEdits.duplicate(level, kind, index()))),
                Controls.withId(
                        Controls.iconButton(
                                MaterialDesignD.DELETE_OUTLINE, "Delete this table with its points", this::delete),
                        "spawns-delete"));
        onTable.forEach(button -> button.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull()));
        HBox row = new HBox(
                4,
                Controls.withId(
                        Controls.smallButton(
                                "Add",
                                MaterialDesignP.PLUS,
                                () -> append("Add", level -> TableEdits.create(level, kind, "New table"))),
                        "spawns-add"),
                load,
                Controls.spacer());
        row.getChildren().addAll(onTable);
        return row;
    }

    private int index() {
        return list.getSelectionModel().getSelectedIndex();
    }

    private void select(int index) {
        refresh();
        list.getSelectionModel().select(index);
        list.scrollTo(index);
    }

    private void append(String verb, UnaryOperator<Level> change) {
        if (notices.attempt(() -> edits.edit(verb + " " + noun(), change))) {
            select(TableSet.of(editing.level(), kind).size() - 1);
        }
    }

    private String noun() {
        return kind.label().toLowerCase(Locale.ROOT) + " table";
    }

    private void delete() {
        Line line = list.getSelectionModel().getSelectedItem();
        int index = index();
        List<String> uses = kind == SpawnKind.ITEM ? TableUses.ofItemTable(editing.level(), index) : List.of();
        if ((line.points == 0 && uses.isEmpty())
                || dialogs.confirm(
                        "Delete the table " + line.name + "?",
                        "Its spawn points (" + line.points + ") go with it."
                                + (uses.isEmpty() ? "" : " " + TableUses.warning(uses)),
                        "Delete")) {
            notices.attempt(() ->
                    edits.edit("Delete " + noun() + " " + line.name, level -> TableLists.remove(level, kind, index)));
        }
    }

    private void selectPoints() {
        Rows<SpawnPoint> points = kind.points(editing.level());
        views.goTo(points.ids()
                .filter(id -> points.get(id).table() == index())
                .mapToObj(id -> new ThingId(ThingKind.of(kind), id))
                .toList());
    }

    private void refresh() {
        if (!onShow || refreshing) {
            return;
        }
        refreshing = true;
        TableSet tables = TableSet.of(editing.level(), kind);
        int[] uses = TableEdits.uses(editing.level(), kind);
        List<Line> lines = IntStream.range(0, tables.size())
                .mapToObj(i -> new Line(tables.name(i), tables.colour(i), uses[i]))
                .toList();
        int index = Math.min(Math.max(0, index()), lines.size() - 1);
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
        }
        list.getSelectionModel().select(index);
        refreshing = false;
        List<Object> wanted = List.of(
                kind,
                index,
                index < 0 || kind == SpawnKind.ZOMBIE
                        ? 0
                        : tables.plain().get(index).tiers().size());
        if (!wanted.equals(layout)) {
            layout = wanted;
            asset.forgetChoice();
            form = index < 0
                    ? new Form<>(0)
                    : new TableForm(notices, pickers, editing, asset, kind, index).build(tables);
            detail.setContent(form);
        }
        form.show(tables);
        odds.show(editing.things().catalogue(), tables, index);
    }
}
