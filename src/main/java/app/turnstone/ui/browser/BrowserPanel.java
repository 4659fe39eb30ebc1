package app.turnstone.ui.browser;

import app.turnstone.store.find.MapLocation;
import app.turnstone.store.find.MapSummary;
import app.turnstone.store.find.MapSummary.MenuTab;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.GameData;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The list of maps, by the game's menu tabs and by search. */
final class BrowserPanel {
    private final UserSettings userSettings;
    private final MapActions actions;
    private final TextField search = SearchFields.create("map-search", "Search maps", this::filter);
    private final ToggleGroup tabs = new ToggleGroup();
    private final FilteredList<MapSummary> shown;
    private final ListView<MapSummary> list;
    private final VBox root;

    BrowserPanel(GameData game, UserSettings userSettings, MapActions actions, ObservableValue<Boolean> onShow) {
        this.userSettings = userSettings;
        this.actions = actions;
        // JavaFX would build the cards anew even behind another tab.
        ObservableList<MapSummary> listed = FXCollections.observableArrayList(game.maps());
        InvalidationListener follow = changed -> {
            if (onShow.getValue() && !listed.equals(game.maps())) {
                listed.setAll(game.maps());
            }
        };
        game.maps().addListener(follow);
        onShow.addListener(follow);
        shown = new FilteredList<>(listed);
        list = new ListView<>(shown);
        list.setId("maps");
        list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        list.setPlaceholder(Controls.wrapped(
                "No maps here. Locate the game or add a folder from the File menu.",
                Styles.TEXT_MUTED,
                "placeholder-text"));
        Thumbnails thumbnails = new Thumbnails();
        Lists.cells(list, (cell, map) -> {
            cell.setGraphic(MapCard.of(map, thumbnails, game.maps()));
            cell.setTooltip(new Tooltip(map.location().folder().toString()));
        });
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY) {
                withSelected(map -> actions.open(map.folder(), false));
            }
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                withSelected(map -> actions.open(map.folder(), false));
            }
        });
        list.setContextMenu(new ContextMenu(menuItems()));
        search.setOnAction(event -> shown.stream()
                .findFirst()
                .ifPresent(map -> actions.open(map.location().folder(), false)));
        SearchFields.leadsTo(search, list);
        HBox.setHgrow(search, Priority.ALWAYS);
        MenuButton more = new MenuButton("", new FontIcon(MaterialDesignD.DOTS_VERTICAL), menuItems());
        more.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON, Tweaks.NO_ARROW, "compact");
        more.setAccessibleText("Actions for the selected map");
        HBox tools = Controls.row(search, Controls.iconButton(MaterialDesignP.PLUS, "New map", actions::create), more);
        tools.setSpacing(2);
        VBox head = new VBox(6, tools, tabButtons());
        head.setPadding(new Insets(8));
        root = new VBox(head, list);
        VBox.setVgrow(list, Priority.ALWAYS);
    }

    Node node() {
        return root;
    }

    private Node tabButtons() {
        FlowPane buttons = new FlowPane(2, 2);
        Stream.concat(
                        Stream.of(Optional.<MenuTab>empty()),
                        Stream.of(MenuTab.values()).map(Optional::of))
                .forEach(tab -> {
                    ToggleButton button =
                            new ToggleButton(tab.map(MenuTab::label).orElse("All"));
                    button.getStyleClass().add("chip");
                    button.setUserData(tab.orElse(null));
                    button.setToggleGroup(tabs);
                    buttons.getChildren().add(button);
                });
        tabs.selectToggle(tabs.getToggles().get(0));
        tabs.selectedToggleProperty().addListener((property, before, now) -> {
            if (now == null) {
                tabs.selectToggle(before);
            }
            filter();
        });
        return buttons;
    }

    private MenuItem[] menuItems() {
        return new MenuItem[] {
            item("Open", map -> true, map -> actions.open(map.folder(), false)),
            item("Open read-only", map -> true, map -> actions.open(map.folder(), true)),
            item("Duplicate…", map -> true, actions::duplicate),
            item("Unlock for the game's editor", MapSummary::locked, actions::unlock),
            item("Show the folder", map -> true, map -> actions.reveal(map.folder())),
            item(
                    "Remove from this list",
                    map -> userSettings.list(UserSettings.MAP_FOLDERS).stream()
                            .anyMatch(map.location().folder()::startsWith),
                    actions::forget)
        };
    }

    private MenuItem item(String text, Predicate<MapSummary> applies, Consumer<MapLocation> action) {
        MenuItem item = new MenuItem(text);
        item.disableProperty()
                .bind(list.getSelectionModel()
                        .selectedItemProperty()
                        .map(map -> !applies.test(map))
                        .orElse(true));
        item.setOnAction(event -> withSelected(action));
        return item;
    }

    private void withSelected(Consumer<MapLocation> action) {
        Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .map(MapSummary::location)
                .ifPresent(action);
    }

    private void filter() {
        Object tab = tabs.getSelectedToggle().getUserData();
        shown.setPredicate(map -> (tab == null || map.tabs().contains(tab))
                && Stream.of(StringUtils.split(search.getText()))
                        .allMatch(word -> Strings.CI.contains(
                                map.title() + " " + map.location().name() + " " + MapCard.details(map), word)));
    }
}
