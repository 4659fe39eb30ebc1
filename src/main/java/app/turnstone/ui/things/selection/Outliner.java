package app.turnstone.ui.things.selection;

import app.turnstone.base.Words;
import app.turnstone.edit.placing.ThingFilter;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Sort;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.GradualRows;
import app.turnstone.ui.controls.Icons;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Concealment;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Layers;
import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.event.Event;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The list of everything placed, by asset, narrowed by a filter. It shows the shared selection, and keeps none of its own. */
public final class Outliner {
    private static final String ANY_KIND = "Any kind";
    private static final String ANY_SOURCE = "Any source";

    private record Listing(Map<Sort, List<Thing>> sorts, List<String> sources) {}

    private final Views views;
    private final EditableThings editing;
    private final SelectionCommands commands;
    private final TextField words = SearchFields.create("outliner-search", "Name, asset, id or GUID", this::request);
    private final ComboBox<String> kind = new ComboBox<>();
    private final ComboBox<String> source = new ComboBox<>(FXCollections.observableArrayList(ANY_SOURCE));
    private final ComboBox<ThingFilter.Condition> condition =
            new ComboBox<>(FXCollections.observableArrayList(ThingFilter.Condition.values()));
    private final ListView<OutlinerRow> list = Controls.withId(GradualRows.list(), "outliner");
    private final Label count = Controls.grow(Controls.withId(Controls.label("", "hint"), "outliner-count"));
    private final Latest<Listing> listing;
    private final VBox node;
    /** Empty until the first listing has come. */
    private final Label placeholder = Controls.wrapped("", "hint", "placeholder-text");

    private final Set<Sort> unfolded = new HashSet<>();
    private Map<Sort, List<Thing>> sorts = Map.of();
    private @Nullable Things listed;
    private final ObservableValue<Boolean> onShow;
    private boolean choosing;
    private int anchor;
    private int cursor;

    public Outliner(
            CurrentMap currentMap,
            Tasks tasks,
            Views views,
            SelectionCommands commands,
            AssetReplacer replacer,
            GroupsPane groups,
            ObservableValue<Boolean> onShow) {
        this.onShow = onShow;
        onShow.addListener((property, before, after) -> follow());
        this.views = views;
        this.commands = commands;
        editing = views.editing();
        listing = tasks.latest(this::show);
        kind.getItems().add(ANY_KIND);
        Stream.of(ThingKind.values())
                .filter(each -> each != ThingKind.ROAD_HANDLE && each != ThingKind.OLD_OBJECT)
                .forEach(each -> kind.getItems().add(each.label() + "s"));
        Map.of(kind, "outliner-kind", source, "outliner-source", condition, "outliner-state")
                .forEach((box, id) -> {
                    Controls.grow(Controls.withId(box, id)).setPrefWidth(10);
                    box.setMinWidth(0);
                    box.setVisibleRowCount(14);
                    box.getSelectionModel().selectFirst();
                    box.valueProperty().addListener((property, before, after) -> request());
                });
        list.getStyleClass().add(Styles.DENSE);
        list.setFixedCellSize(24);
        list.setPlaceholder(placeholder);
        list.setCellFactory(view -> new ThingCell());
        SearchFields.leadsTo(words, list, () -> choose(0, false, false));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::typed);
        Button replace = replacer.button();
        List<Button> onSelection = List.of(
                Controls.iconButton(MaterialDesignC.CROSSHAIRS_GPS, "Fly to the selection (F)", commands::focus),
                Controls.withId(replace, "outliner-replace"),
                Controls.withId(
                        Controls.iconButton(MaterialDesignD.DELETE_OUTLINE, "Delete the selection", commands::delete),
                        "outliner-delete"));
        onSelection.forEach(
                button -> button.disableProperty().bind(commands.any().map(any -> !any)));
        HBox foot = new HBox(
                count,
                Controls.withId(
                        Controls.iconButton(MaterialDesignS.SELECT_ALL, "Select all that are listed", this::selectAll),
                        "outliner-all"));
        foot.getChildren().addAll(onSelection);
        foot.setAlignment(Pos.CENTER_LEFT);
        node = Controls.styled(
                new VBox(6, groups.node(), words, new HBox(4, kind, condition), source, Controls.grow(list), foot),
                "form-panel",
                "editor",
                "panel");
        Stream.of(words, source).forEach(control -> VBox.setVgrow(control, Priority.NEVER));
        editing.selection().property().addListener((property, before, after) -> reflect());
        views.settings().layers().addListener((property, before, after) -> list.refresh());
        currentMap.beforeSwitch(() -> {
            listing.drop();
            list.setItems(FXCollections.emptyObservableList());
            placeholder.setText("");
            listed = null;
            sorts = Map.of();
            unfolded.clear();
        });
        currentMap.mapProperty().addListener((property, before, after) -> Platform.runLater(this::follow));
        editing.thingsProperty().addListener((property, before, after) -> follow());
    }

    public Node node() {
        return node;
    }

    private void follow() {
        if (onShow.getValue() && !editing.isPreviewing() && listed != editing.things()) {
            request();
        }
    }

    private void request() {
        Things things = editing.things();
        Set<ThingKind> kinds = Stream.of(ThingKind.values())
                .filter(each -> ((each == ThingKind.OLD_OBJECT ? ThingKind.OBJECT : each).label() + "s")
                        .equals(kind.getValue()))
                .collect(Collectors.toSet());
        ThingFilter filter = new ThingFilter(
                words.getText(),
                kinds,
                source.getValue() == null || ANY_SOURCE.equals(source.getValue()) ? "" : source.getValue(),
                condition.getValue());
        listed = things;
        listing.request(() -> {
            return new Listing(
                    Sort.group(filter.apply(things)),
                    Stream.concat(
                                    Stream.of(ANY_SOURCE),
                                    things.all()
                                            .map(ThingFilter::source)
                                            .filter(name -> !name.isEmpty())
                                            .distinct()
                                            .sorted())
                            .toList());
        });
    }

    private void show(Listing found) {
        placeholder.setText("Nothing matches. Place things from the Palette.");
        sorts = found.sorts;
        layOut();
        if (!source.getItems().equals(found.sources)) {
            String chosen = source.getValue();
            source.getItems().setAll(found.sources);
            source.setValue(found.sources.contains(chosen) ? chosen : ANY_SOURCE);
        }
        showCount();
    }

    private void layOut() {
        list.setItems(FXCollections.observableList(OutlinerRow.of(sorts, unfolded)));
    }

    private void fold(OutlinerRow row, boolean open) {
        if (open ? unfolded.add(row.sort()) : unfolded.remove(row.sort())) {
            layOut();
            cursor = list.getItems()
                    .indexOf(new OutlinerRow(row.sort(), sorts.getOrDefault(row.sort(), List.of()), true, false));
        }
    }

    private void showCount() {
        int selected = editing.selection().ids().size();
        count.setText(
                selected == 0
                        ? String.format(
                                Locale.ROOT,
                                "%,d listed",
                                sorts.values().stream().mapToInt(List::size).sum())
                        : String.format(Locale.ROOT, "%,d selected", selected));
    }

    /** Something picked in a view is scrolled to. */
    private void reflect() {
        showCount();
        list.lookupAll(".list-cell").stream()
                .filter(ThingCell.class::isInstance)
                .forEach(cell -> ((ThingCell) cell).mark());
        Set<ThingId> ids = editing.selection().ids();
        if (!choosing && onShow.getValue() && ids.size() == 1) {
            if (editing.selected().stream().map(Sort::of).anyMatch(unfolded::add)) {
                layOut();
            }
            IntStream.range(0, list.getItems().size())
                    .filter(i -> !list.getItems().get(i).heading()
                            && list.getItems().get(i).ids().anyMatch(ids::contains))
                    .findFirst()
                    .ifPresent(index -> {
                        anchor = index;
                        cursor = index;
                        list.scrollTo(Math.max(0, index - 3));
                    });
        }
    }

    private void selectAll() {
        editing.selection()
                .set(sorts.values().stream()
                        .flatMap(List::stream)
                        .map(Thing::id)
                        .toList());
    }

    private void choose(int index, boolean range, boolean toggle) {
        cursor = index;
        anchor = range ? Math.max(0, Math.min(anchor, list.getItems().size() - 1)) : index;
        List<ThingId> ids = list.getItems().subList(Math.min(anchor, index), Math.max(anchor, index) + 1).stream()
                .flatMap(OutlinerRow::ids)
                .toList();
        choosing = true;
        if (toggle) {
            editing.selection().toggle(ids);
        } else {
            editing.selection().set(ids);
        }
        choosing = false;
    }

    private void typed(KeyEvent key) {
        int step = key.getCode() == KeyCode.DOWN ? 1 : key.getCode() == KeyCode.UP ? -1 : 0;
        if (step != 0 && !list.getItems().isEmpty()) {
            choose(Math.max(0, Math.min(list.getItems().size() - 1, cursor + step)), key.isShiftDown(), false);
            if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollTo(cursor);
            }
        } else if ((key.getCode() == KeyCode.RIGHT || key.getCode() == KeyCode.LEFT)
                && cursor >= 0
                && cursor < list.getItems().size()) {
            fold(list.getItems().get(cursor), key.getCode() == KeyCode.RIGHT);
        } else if (key.getCode() == KeyCode.A && key.isShortcutDown()) {
            selectAll();
        } else if (key.getCode() == KeyCode.ENTER) {
            commands.focus();
        } else if (!commands.typed(key)) {
            return;
        }
        key.consume();
    }

    /** The list's own selection model takes seconds over thousands of rows, so clicks are handled here. */
    private final class ThingCell extends ListCell<OutlinerRow> {
        /** A click this near to the left edge is on a heading's arrow, in pixels. */
        private static final double ARROW = 24;

        private final FontIcon arrow = new FontIcon();
        private final FontIcon icon = new FontIcon();
        private final FontIcon state = new FontIcon();
        private final Label name = Controls.grow(new Label());
        private final Label detail = Controls.rigid(Controls.label("", "hint"));
        private final HBox line = new HBox(3, arrow, icon, name, state, detail);

        ThingCell() {
            setPrefWidth(0);
            line.setAlignment(Pos.CENTER_LEFT);
            name.setMnemonicParsing(false);
            addEventFilter(MouseEvent.MOUSE_PRESSED, this::pressed);
            addEventFilter(MouseEvent.MOUSE_RELEASED, Event::consume);
            setOnContextMenuRequested(request -> Optional.ofNullable(getItem())
                    .ifPresent(
                            row -> menu(row).show(getScene().getWindow(), request.getScreenX(), request.getScreenY())));
        }

        private ContextMenu menu(OutlinerRow row) {
            Concealment concealment = views.settings().concealment();
            Layers layers = views.settings().layers().get();
            List<ThingId> ids = row.ids().toList();
            return new ContextMenu(
                    Controls.menuItem(
                            "List only this asset or table",
                            () -> words.setText(
                                    row.sort().key().isEmpty()
                                            ? row.sort().label()
                                            : row.sort().key())),
                    row.isHidden(layers)
                            ? Controls.menuItem("Show", () -> concealment.show(ids))
                            : Controls.menuItem("Hide", () -> concealment.hide(ids)),
                    row.isLocked(layers)
                            ? Controls.menuItem("Unlock", () -> concealment.unlock(ids))
                            : Controls.menuItem("Lock", () -> concealment.lock(ids)));
        }

        private void pressed(MouseEvent click) {
            list.requestFocus();
            OutlinerRow row = getItem();
            if (row != null && click.getButton() == MouseButton.PRIMARY) {
                if (row.heading() && (click.getX() < ARROW || click.getClickCount() == 2)) {
                    fold(row, !unfolded.contains(row.sort()));
                } else if (click.getClickCount() == 2) {
                    views.goTo(row.ids().toList());
                } else {
                    choose(getIndex(), click.isShiftDown(), click.isShortcutDown());
                }
            }
            click.consume();
        }

        private void mark() {
            Controls.mark(
                    this,
                    "chosen",
                    getItem() != null
                            && getItem().ids().allMatch(editing.selection().ids()::contains));
        }

        @Override
        protected void updateItem(@Nullable OutlinerRow row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : line);
            mark();
            if (row != null) {
                Thing thing = row.things().get(0);
                Layers layers = views.settings().layers().get();
                arrow.setIconCode(
                        unfolded.contains(row.sort()) ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
                arrow.setVisible(row.heading());
                icon.setIconCode(Icons.of(thing.kind()));
                icon.setVisible(!row.indented());
                state.setIconCode(row.isLocked(layers) ? MaterialDesignL.LOCK : MaterialDesignE.EYE_OFF_OUTLINE);
                Controls.show(state, row.isLocked(layers) || row.isHidden(layers));
                name.setText(row.heading() ? row.sort().label() : thing.label());
                detail.setText(
                        row.heading()
                                ? Words.format("× %,d", row.things().size())
                                : Math.round(thing.position().x()) + ", "
                                        + Math.round(thing.position().z()));
                Controls.mark(
                        name, "missing", thing.asset().filter(AssetRef::missing).isPresent());
            }
        }
    }
}
