package app.turnstone.ui.viewport;

import app.turnstone.base.Words;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.scene.Layers;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Says over the view what is hidden, locked or sliced away, so that nothing seems lost, and undoes it. */
final class ConcealmentCard extends VBox {
    ConcealmentCard(ViewSettings settings, Notices notices) {
        ObservableValue<Layers> layers = settings.layers();
        visibleProperty()
                .bind(layers.map(now -> Double.isFinite(now.ceiling())
                        || !now.hiddenThings().isEmpty()
                        || !now.locked().isEmpty()));
        visibleProperty().addListener((property, was, is) -> {
            if (getChildren().isEmpty()) {
                fill(settings, notices);
            }
        });
        getStyleClass().addAll("tool-card", "concealment-card");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    }

    private void fill(ViewSettings settings, Notices notices) {
        Concealment concealment = settings.concealment();
        DoubleProperty height = concealment.sliceHeight();
        Node slice = Controls.row(
                OptionRows.number("Slice at (m)", height, -1024, 1024),
                Controls.iconButton(MaterialDesignC.CHEVRON_DOWN, "Lower ([)", () -> height.set(height.get() - 1)),
                Controls.iconButton(MaterialDesignC.CHEVRON_UP, "Higher (])", () -> height.set(height.get() + 1)),
                Controls.iconButton(
                        MaterialDesignC.CLOSE,
                        "Stop slicing",
                        () -> concealment.sliced().set(false)));
        ObservableValue<Layers> layers = settings.layers();
        getChildren()
                .addAll(
                        Controls.shownWhen(slice, concealment.sliced()),
                        link(
                                "show-all",
                                layers.map(now -> now.hiddenThings().size()),
                                "%,d hidden · show all",
                                () -> notices.attempt(concealment::showAll)),
                        link(
                                "unlock-all",
                                layers.map(now -> now.locked().size()),
                                "%,d locked · unlock all",
                                () -> notices.attempt(concealment::unlockAll)));
    }

    private static Node link(String id, ObservableValue<Integer> count, String pattern, Runnable action) {
        Hyperlink link = Controls.withId(new Hyperlink(), id);
        link.textProperty().bind(count.map(number -> Words.format(pattern, number)));
        link.setOnAction(event -> action.run());
        link.setFocusTraversable(false);
        return Controls.shownWhen(link, count.map(number -> number > 0));
    }
}
