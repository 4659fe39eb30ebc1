package app.turnstone.ui.window;

import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.MenuGroup;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.javafx.FontIcon;

/** Builds the menu bar from the actions. */
final class Menus {
    private Menus() {}

    static MenuBar of(Actions actions) {
        MenuBar bar = new MenuBar();
        for (MenuGroup.Menu name : MenuGroup.Menu.values()) {
            Menu menu = new Menu("_" + StringUtils.capitalize(name.name().toLowerCase(Locale.ROOT)));
            Map<MenuGroup, List<Action>> groups = actions.all().stream()
                    .filter(action -> action.id().group().menu() == name)
                    .collect(Collectors.groupingBy(action -> action.id().group(), TreeMap::new, Collectors.toList()));
            groups.forEach((group, members) -> {
                List<MenuItem> items =
                        members.stream().map(action -> item(actions, action)).toList();
                if (!menu.getItems().isEmpty()) {
                    menu.getItems().add(new SeparatorMenuItem());
                }

                menu.getItems()
                        .addAll(
                                group.isSubmenu()
                                        ? List.of(new Menu(group.label(), null, items.toArray(MenuItem[]::new)))
                                        : items);
            });
            if (!groups.isEmpty()) {
                bar.getMenus().add(menu);
            }
        }
        return bar;
    }

    private static MenuItem item(Actions actions, Action action) {
        MenuItem item = new MenuItem();
        item.setOnAction(event -> actions.perform(action));
        if (action.checked() != null) {
            CheckMenuItem tick = new CheckMenuItem();
            tick.selectedProperty().bindBidirectional(action.checked());
            tick.setOnAction(event -> action.run().run());
            item = tick;
        } else if (action.icon() != null) {
            item.setGraphic(new FontIcon(action.icon()));
        }
        item.setMnemonicParsing(false);
        item.setText(action.label());
        item.setAccelerator(action.keys());
        item.disableProperty().bind(action.enabled().map(enabled -> !enabled));
        return item;
    }
}
