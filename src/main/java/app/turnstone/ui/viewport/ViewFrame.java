package app.turnstone.ui.viewport;

import app.turnstone.render.Daylight;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.ViewPane;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** What surrounds whichever view is on show: its bar, the tool's hint and the pointer's place. */
final class ViewFrame extends BorderPane {
    private final HBox modes = new HBox();
    private final StackPane stage = new StackPane();
    private final HBox clock;
    private final HBox bar;
    private final HBox shown = new HBox(2);
    private final Label warning = Controls.styled(new Label(), "view-warning");

    private final Label hint = Controls.styled(new Label(), "view-note");

    ViewFrame(
            ObservableValue<Tool> tool,
            ObjectProperty<ViewMode> mode,
            ViewSettings settings,
            EditableThings editing,
            DrawnLevel drawnLevel,
            ObservableValue<Optional<Pointer>> pointer,
            Notices notices) {

        getStyleClass().addAll("form-panel", "editor", "view-frame");
        setMinSize(0, 0);
        Stream.of(ViewMode.values()).forEach(each -> modes.getChildren().add(modeButton(each, mode)));
        modes.setAlignment(Pos.CENTER_LEFT);
        clock = clock(settings, editing);
        bar = Controls.styled(
                Controls.row(
                        modes,
                        Controls.spacer(),
                        clock,
                        ViewMenus.layers(settings),
                        ViewMenus.figureOptions(settings, editing)),
                "view-bar");
        bar.setSpacing(0);
        setTop(bar);

        Label place = Controls.rigid(Controls.styled(Controls.withId(new Label(), "pointer-place"), "view-note"));
        place.textProperty()
                .bind(pointer.map(at -> at.flatMap(Pointer::floor)
                        .map(point ->
                                String.format(Locale.ROOT, "x %.1f   y %.1f   z %.1f", point.x(), point.y(), point.z()))
                        .orElse("")));
        place.visibleProperty().bind(place.textProperty().isNotEmpty());
        HBox foot = Controls.row(hint, Controls.grow(new Region()), place);
        foot.setMaxHeight(USE_PREF_SIZE);
        foot.setMinWidth(0);
        foot.visibleProperty().bind(settings.asPlayer().map(walks -> !walks));
        Label busy = Controls.styled(new Label("Preparing the view…"), "view-note");
        busy.visibleProperty().bind(drawnLevel.preparing());
        warning.setWrapText(true);
        warning.visibleProperty().bind(warning.textProperty().isNotEmpty());
        Stream.of(foot, busy, warning).forEach(node -> node.setMouseTransparent(true));
        stage.getChildren()
                .addAll(
                        shown,
                        over(new ConcealmentCard(settings, notices), Pos.BOTTOM_RIGHT, 76),
                        over(foot, Pos.BOTTOM_LEFT, 8),
                        over(busy, Pos.CENTER, 8),
                        over(warning, Pos.TOP_RIGHT, 8));
        stage.setMinSize(0, 0);
        setCenter(stage);
        hint.textProperty().bind(tool.map(Tool::hint));
    }

    private static Node over(Node node, Pos corner, double below) {
        StackPane.setAlignment(node, corner);
        StackPane.setMargin(node, new Insets(8, 8, below, 8));
        return node;
    }

    private static HBox clock(ViewSettings settings, EditableThings editing) {
        Slider slider = Controls.styled(Controls.withId(new Slider(0, 1, 0), "time-of-day"), Styles.SMALL);
        slider.valueProperty().bindBidirectional(settings.time());
        slider.setBlockIncrement(0.02);
        slider.setTooltip(new Tooltip("Time of day in the 3D view"));
        Label hour = Controls.rigid(new Label("", new FontIcon(MaterialDesignW.WEATHER_SUNNY)));
        hour.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> {
                            long minutes = Math.round(60
                                            * Daylight.of(
                                                            editing.level(),
                                                            settings.time().get())
                                                    .hour())
                                    % (24 * 60);
                            return String.format(Locale.ROOT, "%02d:%02d", minutes / 60, minutes % 60);
                        },
                        settings.time(),
                        editing.thingsProperty()));
        return Controls.rigid(Controls.row(hour, slider));
    }

    private static ToggleButton modeButton(ViewMode each, ObjectProperty<ViewMode> mode) {
        ToggleButton button = Controls.styled(
                Controls.rigid(new ToggleButton(each.label())),
                Styles.SMALL,
                List.of(Styles.LEFT_PILL, Styles.CENTER_PILL, Styles.RIGHT_PILL).get(each.ordinal()));
        button.setId("view-" + each.name().toLowerCase(Locale.ROOT));
        button.setFocusTraversable(false);
        button.setSelected(mode.get() == each);
        button.setOnAction(event -> {
            mode.set(each);
            button.setSelected(true);
        });
        mode.addListener((property, before, now) -> button.setSelected(now == each));
        return button;
    }

    void addBesideClock(Node... controls) {
        clock.getChildren().addAll(controls);
    }

    void addToBar(Node control) {
        bar.getChildren().add(control);
    }

    /** Side by side, in equal shares. */
    void show(List<ViewPane> views, boolean offersModes) {
        Controls.show(modes, offersModes);
        for (ViewPane view : views) {
            view.setPrefSize(1, 1);
            HBox.setHgrow(view, Priority.ALWAYS);
        }
        shown.getChildren().setAll(views);
        Controls.show(clock, !views.get(0).isFlat());
    }

    /** Something that explains an odd picture; empty for nothing. */
    void warn(String text) {
        warning.setText(text);
    }
}
