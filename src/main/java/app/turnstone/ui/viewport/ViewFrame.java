package app.turnstone.ui.viewport;

import app.turnstone.render.Daylight;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.ViewPane;
import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** What surrounds whichever view is on show: the tool bar, the tool's options, its hint and the pointer's place. */
final class ViewFrame extends BorderPane {
    private final ObjectProperty<Tool> tool;
    private final FlowPane tools = Controls.grow(new FlowPane(1, 1));
    private final StackPane stage = new StackPane();
    private final HBox clock;
    private final HBox bar;
    private final HBox shown = new HBox(2);
    private final Label warning = Controls.styled(new Label(), "view-warning");
    private final Label title = Controls.grow(Controls.styled(new Label(), "heading"));
    private final ScrollPane options = new ScrollPane() {
        /** A scroll pane asks for the height that its content has before any text wraps. */
        @Override
        protected double computePrefHeight(double width) {
            return getContent() == null
                    ? 0
                    : getContent().prefHeight(getContent().prefWidth(-1)) + 2;
        }
    };

    private final VBox card;
    private final Map<Tool, Boolean> folded = new HashMap<>();
    private final Label hint = Controls.styled(new Label(), "view-note");

    ViewFrame(
            ObjectProperty<Tool> tool,
            ViewSettings settings,
            EditableThings editing,
            DrawnLevel drawnLevel,
            ObservableValue<Optional<Pointer>> pointer,
            Notices notices) {
        this.tool = tool;
        getStyleClass().addAll("form-panel", "editor", "view-frame");
        setMinSize(0, 0);
        tools.setMinWidth(120);
        tools.setPrefWrapLength(120);
        tools.setAlignment(Pos.CENTER_LEFT);
        clock = clock(settings, editing);
        bar = Controls.styled(
                Controls.row(tools, clock, ViewMenus.layers(settings), ViewMenus.figureOptions(settings, editing)),
                "view-bar");
        bar.setSpacing(0);
        setTop(bar);

        Button fold = Controls.iconButton(MaterialDesignC.CHEVRON_UP, "Show or hide the options", () -> {
            folded.put(tool.get(), options.isVisible());
            showOptions(tool.get());
        });
        fold.rotateProperty().bind(options.visibleProperty().map(open -> open ? 0 : 180));
        fold.setFocusTraversable(false);
        card = Controls.styled(new VBox(Controls.row(title, fold), options), "tool-card");
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        options.setMinHeight(0);
        options.setFitToWidth(true);
        options.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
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
        Label busy = Controls.styled(new Label("Preparing the view…"), "view-note");
        busy.visibleProperty().bind(drawnLevel.preparing());
        warning.setWrapText(true);
        warning.visibleProperty().bind(warning.textProperty().isNotEmpty());
        Stream.of(foot, busy, warning).forEach(node -> node.setMouseTransparent(true));
        stage.getChildren()
                .addAll(
                        shown,
                        over(new ConcealmentCard(settings, notices), Pos.BOTTOM_RIGHT, 76),
                        over(card, Pos.TOP_LEFT, 40),
                        over(foot, Pos.BOTTOM_LEFT, 8),
                        over(busy, Pos.CENTER, 8),
                        over(warning, Pos.TOP_RIGHT, 8));
        stage.setMinSize(0, 0);
        setCenter(stage);
        tool.addListener((property, before, after) -> showOptions(after));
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

    void addButton(Tool added) {
        ToggleButton button =
                Controls.styled(new ToggleButton("", new FontIcon(added.icon())), Styles.FLAT, "tool-button");
        button.setId("tool-" + added.name().toLowerCase(Locale.ROOT).replace(' ', '-'));
        button.setAccessibleText(added.name());
        button.setTooltip(new Tooltip(added.name()
                + added.key().map(key -> " (" + key.getName() + ")").orElse("")));
        button.setFocusTraversable(false);
        button.setOnAction(event -> {
            tool.set(added);
            button.setSelected(true);
        });
        tool.addListener((property, before, after) -> button.setSelected(after == added));
        tools.getChildren().add(button);
    }

    private void showOptions(Tool chosen) {
        Optional<Node> pane = chosen.options();
        title.setText(chosen.name());
        hint.setText(chosen.hint());
        options.setContent(pane.orElse(null));
        Controls.show(options, !folded.getOrDefault(chosen, chosen.foldsOptions()));
        card.setVisible(pane.isPresent());
    }

    void addToBar(Node control) {
        bar.getChildren().add(control);
    }

    /** Side by side, in equal shares. */
    void show(List<ViewPane> views) {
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
