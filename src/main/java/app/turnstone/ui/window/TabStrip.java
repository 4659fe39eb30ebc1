package app.turnstone.ui.window;

import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Docks;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The main tabs, as buttons in the top bar. There they keep their place while the side panels come and go. */
final class TabStrip {

    private TabStrip() {}

    static Node of(CurrentMap currentMap, Docks docks) {
        TabPane pane = docks.pane(Docks.Area.MAIN);

        ToggleGroup group = new ToggleGroup();
        HBox strip = new HBox();
        for (Tab tab : pane.getTabs()) {
            ToggleButton button = new ToggleButton(tab.getText());
            button.setId(tab.getId());
            tab.setId(null);

            button.getStyleClass().setAll("main-tab");
            button.setToggleGroup(group);
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setMaxHeight(Double.MAX_VALUE);

            button.setSelected(tab.isSelected());
            button.setUserData(tab);
            tab.selectedProperty().addListener((property, was, selected) -> {
                if (selected) {
                    button.setSelected(true);
                }
            });
            strip.getChildren().add(button);
        }
        group.selectedToggleProperty().addListener((property, before, now) -> {
            if (now == null) {
                group.selectToggle(before);
            } else {
                pane.getSelectionModel().select((Tab) now.getUserData());
            }
        });
        strip.visibleProperty().bind(currentMap.hasMap());
        return strip;
    }
}
