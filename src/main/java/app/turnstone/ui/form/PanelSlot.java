package app.turnstone.ui.form;

import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.GameData;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A page of a main tab, whose panel is refreshed only while in view, and let go with its map. */
public final class PanelSlot<P extends Panel> {
    private final StackPane holder = Controls.styled(new StackPane(), "form-panel");
    private final Docks docks;
    private final Dock dock;
    private final Supplier<P> factory;
    private boolean switching;
    private @Nullable P panel;

    public PanelSlot(CurrentMap currentMap, GameData game, Docks docks, Dock dock, Supplier<P> factory) {
        this.docks = docks;
        this.dock = dock;
        this.factory = factory;
        holder.setMinSize(0, 0);
        docks.add(dock, () -> holder);
        Stream.of(currentMap.levelProperty(), game.catalogueProperty(), game.loadingProperty(), docks.onShow(dock))
                .forEach(this::following);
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

    /** Refreshes it when this changes, too. */
    public PanelSlot<P> following(ObservableValue<?> input) {
        input.addListener((property, before, now) -> refresh());
        return this;
    }

    /** Brings it to the front. */
    public P show() {
        docks.show(dock);
        return panel();
    }

    private P panel() {
        if (panel == null) {
            panel = factory.get();
            holder.getChildren().setAll(panel.node());
        }
        return panel;
    }

    private void refresh() {
        if (!switching && docks.onShow(dock).get()) {
            panel().refresh();
        }
    }
}
