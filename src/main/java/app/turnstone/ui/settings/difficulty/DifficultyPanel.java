package app.turnstone.ui.settings.difficulty;

import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.Host;
import app.turnstone.config.LevelConfig;
import app.turnstone.config.OutOfRange;
import app.turnstone.config.OverrideFlag;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FindingList;
import app.turnstone.ui.controls.GradualRows;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.form.Banner;
import app.turnstone.ui.form.HostChoice;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.MapEdits;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Every gameplay setting by group, with a column for all modes and one for each difficulty. */
public final class DifficultyPanel implements Panel {
    private static final double VALUE_WIDTH = 132;

    private static final String ALL_GROUPS = "All groups";

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final Banner rejected;
    private final ObjectProperty<Overrides> overrides =
            new SimpleObjectProperty<>(Overrides.of(LevelConfig.DEFAULTS, Host.SERVER));
    private final TextField search = SearchFields.create("difficulty-search", "Search settings", this::filter);
    private final ComboBox<String> group = new ComboBox<>();
    private final CheckBox onlyOverridden =
            Controls.withId(Controls.rigid(new CheckBox("Only overridden")), "only-overridden");
    private final HostChoice hosts;
    private final FindingList defeats = new FindingList("host-defeats");
    private final FindingList ranges = new FindingList("out-of-range");
    private final TableView<GridRow> grid = Controls.withId(GradualRows.table(), "difficulty-grid");
    private final FindingList flags = new FindingList("override-flags");
    private final RefusalLabel notice = new RefusalLabel();
    private final Label summary = Controls.grow(Controls.hint(""));
    private final VBox node;

    public DifficultyPanel(CurrentMap currentMap, MapEdits edits, Actions actions, HostChoice hosts) {
        this.hosts = hosts;
        this.currentMap = currentMap;
        this.edits = edits;
        rejected = Banner.rejected(currentMap, actions);
        group.getItems().add(ALL_GROUPS);
        GameplayKey.all().stream().map(GameplayKey::group).distinct().forEach(group.getItems()::add);
        group.setValue(ALL_GROUPS);
        group.setOnAction(event -> filter());
        onlyOverridden.setOnAction(event -> filter());
        buildGrid();
        SearchFields.onDown(search, () -> true, () -> ValueCell.focusNext(grid, Scope.ALL, -1, 1));
        HBox tools = Controls.styled(
                Controls.row(Controls.grow(search), Controls.rigid(group), onlyOverridden, copyMenu()), "tools");
        HBox foot = Controls.styled(
                Controls.row(
                        summary,
                        Controls.rigid(Controls.hint("Host")),
                        Controls.rigid(Controls.styled(hosts.menu("difficulty-host"), Styles.SMALL))),
                "tools");
        node = new VBox(
                rejected.node(),
                tools,
                flags.node(),
                ranges.node(),
                defeats.node(),
                Controls.grow(grid),
                Controls.styled(notice, "strip"),
                foot);
        // Any wider, and the eye loses the row between a name and its values.
        node.setMaxWidth(1280);
        filter();
    }

    /** Shows one setting alone. */
    public void reveal(GameplayKey key) {
        group.setValue(ALL_GROUPS);
        onlyOverridden.setSelected(false);
        search.setText(key.name());
        filter();
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        rejected.refresh();
        Overrides now = Overrides.of(currentMap.config(), hosts.get());
        overrides.set(now);
        int count = now.flags().size();
        flags.show(
                count + (count == 1 ? " entry does not do what it says" : " entries do not do what they say"),
                true,
                now.flags(),
                this::finding);
        List<String> doubts = now.ranges().values().stream()
                .flatMap(List::stream)
                .map(OutOfRange::describe)
                .distinct()
                .toList();
        ranges.show(
                Words.count(doubts.size(), "value") + " out of range",
                true,
                doubts,
                text -> new FindingList.Finding(text, List.of()));
        long lost = now.inForce().values().stream()
                .flatMap(settings -> settings.defeated().keySet().stream())
                .distinct()
                .count();
        List<String> effects = hosts.effects(now.config(), List.of(Difficulty.values()));
        boolean amiss = hosts.get().settings().values().stream()
                .anyMatch(own -> !own.remarks().isEmpty());
        defeats.show(
                hosts.get().label() + " defeats " + Words.count(lost, "override")
                        + (amiss ? ", and its files have mistakes" : ""),
                false,
                effects,
                text -> new FindingList.Finding(text, List.of()));
        summary.setText(GameplayKey.all().stream().filter(now::isOverridden).count() + " of "
                + GameplayKey.all().size()
                + (hosts.get().path().isPresent()
                        ? " set by the map or the host. The host reads " + files(hosts.get()) + "."
                        : " overridden. Whatever a host sets in its own settings beats the map's.")
                + (hosts.get().singleplayer() ? " In singleplayer an arena round always starts with one player." : ""));
        filter();
    }

    private void buildGrid() {
        grid.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        grid.setFixedCellSize(46);
        grid.setPlaceholder(Controls.hint("No setting matches. Clear the search, or switch off “Only overridden”."));
        grid.setRowFactory(table -> new TableRow<>() {
            @Override
            protected void updateItem(@Nullable GridRow row, boolean empty) {
                super.updateItem(row, empty);
                Controls.mark(this, "group", row != null && row.key() == null);
            }
        });
        addColumn("Setting", NameCell::new);
        for (Scope scope : Scope.values()) {
            TableColumn<GridRow, GridRow> column =
                    addColumn(scope.label(), () -> new ValueCell(currentMap, edits, scope, overrides, notice));
            column.setMinWidth(VALUE_WIDTH);
            column.setMaxWidth(VALUE_WIDTH);
        }
    }

    private TableColumn<GridRow, GridRow> addColumn(String title, Supplier<TableCell<GridRow, GridRow>> cells) {
        TableColumn<GridRow, GridRow> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(ignored -> cells.get());
        // Without a width, it would make 30 cells to find one.
        column.setPrefWidth(VALUE_WIDTH);
        column.setSortable(false);
        column.setReorderable(false);
        grid.getColumns().add(column);
        return column;
    }

    private static String files(Host host) {
        return Stream.of(Difficulty.values())
                .collect(Collectors.groupingBy(
                        each -> host.on(each).file().orElse("no file"),
                        LinkedHashMap::new,
                        Collectors.mapping(Difficulty::label, Collectors.joining(", "))))
                .entrySet()
                .stream()
                .map(file -> file.getKey() + " on " + file.getValue())
                .collect(Collectors.joining("; "));
    }

    private Node copyMenu() {
        MenuButton menu = Controls.withId(
                Controls.rigid(new MenuButton("Copy", new FontIcon(MaterialDesignC.CONTENT_COPY))), "copy-overrides");
        menu.setTooltip(
                new Tooltip(
                        "Gives the listed settings the same overrides in another column. Right-click a cell to copy one value."));
        for (Scope from : Scope.values()) {
            for (Scope to : EnumSet.complementOf(EnumSet.of(from))) {
                MenuItem item = new MenuItem(from.label() + " to " + to.label());
                item.setOnAction(event -> notice.attempt(() -> edits.configure(
                        "Copy overrides from " + item.getText(),
                        config -> ConfigEdits.copyOverrides(config, from, to, listed()))));
                menu.getItems().add(item);
            }
            if (from != Scope.HARD) {
                menu.getItems().add(new SeparatorMenuItem());
            }
        }
        return menu;
    }

    private FindingList.Finding finding(OverrideFlag flag) {
        List<FindingList.Fix> fixes = new ArrayList<>();
        flag.suggestion()
                .ifPresent(key -> fixes.add(new FindingList.Fix(
                        "Rename",
                        () -> edits.configure(
                                "Rename " + flag.key(),
                                config -> config.renameOverride(flag.scope(), flag.key(), key)))));
        fixes.add(new FindingList.Fix(
                "Remove",
                () -> edits.configure(
                        "Remove " + flag.key(), config -> config.unsetOverride(flag.scope(), flag.key()))));
        return new FindingList.Finding(flag.scope().label() + ", " + Json.of(flag.key()) + ": " + flag.reason(), fixes);
    }

    private List<GameplayKey> listed() {
        return GameplayKey.all().stream()
                .filter(key ->
                        group.getValue().equals(ALL_GROUPS) || group.getValue().equals(key.group()))
                .filter(key -> !onlyOverridden.isSelected() || overrides.get().isOverridden(key))
                .filter(key -> SearchFields.matches(search.getText(), key.searchText()))
                .toList();
    }

    private void filter() {
        Set<GridRow> rows = new LinkedHashSet<>();
        for (GameplayKey key : listed()) {
            rows.add(new GridRow(key.group(), null));
            rows.add(new GridRow(key.group(), key));
        }
        if (!List.copyOf(rows).equals(grid.getItems())) {
            grid.getItems().setAll(rows);
        }
    }

    public void search(String words) {
        search.setText(words);
    }
}
