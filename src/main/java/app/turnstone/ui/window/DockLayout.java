package app.turnstone.ui.window;

import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Docks.Area;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Arranges the docks, folds them, and remembers the sizes that the user drags them to. */
final class DockLayout {

    private final Docks docks;
    private final UserSettings userSettings;
    private final SplitPane across = new SplitPane();
    private final SplitPane down = new SplitPane();
    private final Map<Area, Double> sizes =
            new EnumMap<>(Map.of(Area.LEFT, 270.0, Area.RIGHT, 290.0, Area.BOTTOM, 200.0));

    DockLayout(Docks docks, UserSettings userSettings) {
        this.docks = docks;
        this.userSettings = userSettings;

        down.setOrientation(Orientation.VERTICAL);
        StackPane centre = new StackPane(docks.pane(Area.MAIN), docks.pane(Area.START));
        centre.setMinSize(200, 120);
        down.getItems().add(centre);
        down.setMinWidth(200);
        across.getItems().add(down);
        for (Area area : sizes.keySet()) {
            sizes.compute(
                    area,
                    (key, usual) -> userSettings.get("panelSize." + area, Double.class, Objects.requireNonNull(usual)));
            SplitPane.setResizableWithParent(docks.pane(area), false);
            docks.pane(area).setMinSize(140, 80);
        }
        docks.addListener(this::arrange);
        across.layoutBoundsProperty().addListener((property, was, is) -> Platform.runLater(this::placeDividers));
        across.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node node
                    && Stream.of(node, node.getParent()).anyMatch(DockLayout::isDivider)) {
                measure();
            }
        });
        arrange();
    }

    Node node() {
        return across;
    }

    void remember() {
        sizes.forEach((area, size) -> userSettings.put("panelSize." + area, size));
    }

    private static boolean isDivider(@Nullable Node node) {
        return node != null && node.getStyleClass().contains("split-pane-divider");
    }

    private void arrange() {
        Stream.of(Area.START, Area.MAIN).forEach(area -> docks.pane(area).setVisible(docks.isShown(area)));
        place(across, Area.LEFT);
        place(across, Area.RIGHT);
        place(down, Area.BOTTOM);
        placeDividers();
    }

    private void place(SplitPane split, Area area) {
        TabPane pane = docks.pane(area);
        if (!docks.isShown(area)) {
            split.getItems().remove(pane);
        } else if (!split.getItems().contains(pane)) {
            split.getItems().add(area == Area.LEFT ? 0 : split.getItems().size(), pane);
        }
    }

    private void measure() {
        sizes.replaceAll((area, size) -> {
            TabPane pane = docks.pane(area);
            double now = area == Area.BOTTOM ? pane.getHeight() : pane.getWidth();
            return isShown(area) && now > 0 ? now : size;
        });
    }

    private void placeDividers() {
        double width = across.getWidth() > 0 ? across.getWidth() : 1280;
        double height = down.getHeight() > 0 ? down.getHeight() : 660;
        if (isShown(Area.LEFT)) {
            across.setDividerPosition(0, size(Area.LEFT) / width);
        }
        if (isShown(Area.RIGHT)) {
            across.setDividerPosition(across.getItems().size() - 2, 1 - size(Area.RIGHT) / width);
        }
        if (isShown(Area.BOTTOM)) {
            down.setDividerPosition(0, 1 - size(Area.BOTTOM) / height);
        }
    }

    private double size(Area area) {
        return Objects.requireNonNull(sizes.get(area));
    }

    private boolean isShown(Area area) {
        return (area == Area.BOTTOM ? down : across).getItems().contains(docks.pane(area));
    }
}
