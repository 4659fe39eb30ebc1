package app.turnstone.ui.form;

import app.turnstone.ui.controls.Widgets;
import app.turnstone.ui.shell.Shell;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The place of a panel, which is built when first shown, refreshed only while in view, and let go with its map. */
public final class PanelSlot<P extends Panel> {
    private final StackPane holder = Widgets.styled(new StackPane(), "designer");
    private final Supplier<P> factory;
    private BooleanSupplier inView = () -> false;
    private @Nullable P panel;

    public PanelSlot(Supplier<P> factory) {
        this.factory = factory;
        holder.setMinSize(0, 0);
    }

    public Node node() {
        return holder;
    }

    /** It is in view while all of these tabs, one inside the other, are selected. */
    public void within(Shell shell, Tab... tabs) {
        inView = () -> shell.map().isPresent() && Stream.of(tabs).allMatch(Tab::isSelected);
        Stream.of(tabs).forEach(tab -> tab.selectedProperty().addListener((property, was, is) -> refresh()));
    }

    public P panel() {
        if (panel == null) {
            panel = factory.get();
            holder.getChildren().setAll(panel.node());
        }
        return panel;
    }

    public void refresh() {
        if (inView.getAsBoolean()) {
            panel().refresh();
        }
    }

    public void clear() {
        panel = null;
        holder.getChildren().clear();
    }
}
