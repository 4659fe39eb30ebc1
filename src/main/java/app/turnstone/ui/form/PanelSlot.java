package app.turnstone.ui.form;

import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.GameData;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The place of a panel, which is built when first shown, refreshed only while in view, and let go with its map. */
public final class PanelSlot<P extends Panel> {
    private final StackPane holder = Controls.styled(new StackPane(), "form-panel");
    private final CurrentMap currentMap;
    private final Supplier<P> factory;
    private List<Tab> tabs = List.of();
    private boolean switching;
    private @Nullable P panel;

    public PanelSlot(CurrentMap currentMap, GameData game, Supplier<P> factory) {
        this.currentMap = currentMap;
        this.factory = factory;
        holder.setMinSize(0, 0);
        Stream.of(currentMap.levelProperty(), game.catalogueProperty(), game.loadingProperty())
                .forEach(input -> input.addListener((property, before, now) -> refresh()));
        currentMap.beforeSwitch(() -> {
            switching = true;
            panel = null;
            holder.getChildren().clear();
        });
        currentMap.onSwitch(() -> {
            switching = false;
            refresh();
        });
    }

    /** Gives it a tab of the window to itself. */
    public PanelSlot<P> dock(Docks docks, Dock dock) {
        return within(docks.add(dock, holder));
    }

    /** Gives it one of the pages inside a tab. */
    public PanelSlot<P> page(Tab parent, TabPane pages, String title) {
        Tab page = new Tab(title, holder);
        pages.getTabs().add(page);
        return within(parent, page);
    }

    /** Refreshes it when this changes, too. */
    public PanelSlot<P> following(ObservableValue<?> input) {
        input.addListener((property, before, now) -> refresh());
        return this;
    }

    /** Brings it to the front among its neighbours. */
    public void select() {
        tabs.forEach(tab -> tab.getTabPane().getSelectionModel().select(tab));
    }

    public P panel() {
        if (panel == null) {
            panel = factory.get();
            holder.getChildren().setAll(panel.node());
        }
        return panel;
    }

    /** It is in view while all of these tabs, one inside the other, are selected. */
    private PanelSlot<P> within(Tab... nested) {
        tabs = List.of(nested);
        tabs.forEach(tab -> tab.selectedProperty().addListener((property, was, is) -> refresh()));
        return this;
    }

    private void refresh() {
        if (!switching && currentMap.map().isPresent() && tabs.stream().allMatch(Tab::isSelected)) {
            panel().refresh();
        }
    }
}
