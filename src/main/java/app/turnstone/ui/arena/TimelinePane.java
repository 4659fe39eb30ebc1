package app.turnstone.ui.arena;

import app.turnstone.arena.Round;
import app.turnstone.arena.SurveyTables;
import app.turnstone.base.Words;
import app.turnstone.level.value.LevelType;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Fonts;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.EventHandler;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.apache.commons.lang3.math.NumberUtils;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Plays and scrubs the round, over a chart of the radius and the states. */
final class TimelinePane {
    private static final double CHART_HEIGHT = 64;
    private static final double AXIS_HEIGHT = 15;
    private static final List<Integer> AXIS_STEPS = List.of(1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800);
    private static final Color INK = Color.gray(0.55);

    private final ArenaModel model;
    private final Slider slider = Controls.styled(Controls.withId(new Slider(), "arena-time"), Styles.SMALL);
    private final Label clock = Controls.withId(new Label(), "arena-clock");
    private final ComboBox<Integer> speed = Controls.choice(List.of(1, 2, 5, 10, 30), 10, times -> times + "×");
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final Canvas chart = new Canvas(0, CHART_HEIGHT + AXIS_HEIGHT);
    private final VBox root;

    TimelinePane(ArenaModel model) {
        this.model = model;
        Button play = Controls.withId(
                Controls.iconButton(MaterialDesignP.PLAY, "Play or pause", () -> playing.set(!playing.get())),
                "arena-play");
        AnimationTimer timer = new AnimationTimer() {
            private long last;

            @Override
            public void start() {
                last = System.nanoTime();
                super.start();
            }

            @Override
            public void handle(long pulse) {
                long now = System.nanoTime();
                slider.setValue(slider.getValue() + (now - last) / 1e9 * speed.getValue());
                last = now;
                playing.set(slider.getValue() < slider.getMax() && model.onShow.get());
            }
        };
        playing.addListener((property, before, on) -> {
            play.setGraphic(new FontIcon(on ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY));
            if (on) {
                slider.setValue(slider.getValue() < slider.getMax() ? slider.getValue() : 0);
                timer.start();
            } else {
                timer.stop();
            }
        });
        slider.valueProperty().bindBidirectional(model.time);
        slider.setBlockIncrement(1);
        slider.setAccessibleText("Time in the round");
        Pane plot = new Pane(chart);
        plot.setMinWidth(0);
        plot.setPrefWidth(0);
        chart.widthProperty().bind(plot.widthProperty());
        EventHandler<MouseEvent> scrub = event -> slider.setValue(event.getX() / chart.getWidth() * slider.getMax());
        chart.setOnMousePressed(scrub);
        chart.setOnMouseDragged(scrub);
        VBox.setMargin(plot, new Insets(0, 6, 0, 6));
        root = Controls.styled(
                new VBox(
                        Controls.row(play, Controls.rigid(speed), clock),
                        Controls.shownWhen(
                                plot,
                                model.setup
                                        .map(setup -> setup.type() == LevelType.ARENA)
                                        .orElse(false)),
                        slider),
                "arena-timeline");
        Controls.shownWhen(
                root, model.setup.map(setup -> setup.type() != LevelType.HORDE).orElse(true));
        Stream.of(model.setup, model.time, chart.widthProperty())
                .forEach(input -> input.addListener((property, before, after) ->
                        Optional.ofNullable(model.setup.get()).ifPresent(this::show)));
    }

    Node node() {
        return root;
    }

    private void show(ArenaModel.Setup setup) {
        slider.setMax(model.duration(setup));
        double time = model.time.get();
        Round round = setup.round();
        if (setup.type() != LevelType.ARENA) {
            clock.setText(SurveyTables.clock(time)
                    + model.flight(setup)
                            .map(flight -> " after the call · released at " + SurveyTables.clock(flight.releaseAt()))
                            .orElse(" · no plane comes"));
            return;
        }
        clock.setText(Words.format(
                "%s · %s · radius %.0f m · %s",
                SurveyTables.clock(time),
                round.stateAt(time).label(),
                Math.max(0, round.shrink().at(time).radius()),
                time < round.rules().warmUp()
                        ? model.players.get() + " waiting"
                        : round.placed().stream()
                                        .filter(player -> round.isAlive(player, time))
                                        .count() + " alive"));
        draw(round, slider.getMax(), time);
    }

    private void draw(Round round, double duration, double time) {
        GraphicsContext graphics = chart.getGraphicsContext2D();
        double width = chart.getWidth();
        double[] radii = IntStream.rangeClosed(0, (int) width)
                .mapToDouble(
                        x -> Math.max(0, round.shrink().at(x / width * duration).radius()))
                .toArray();
        double most = Math.max(1, NumberUtils.max(radii));
        graphics.clearRect(0, 0, width, chart.getHeight());
        graphics.setFont(Fonts.text(10));
        drawAxis(graphics, width, duration);
        List<Round.Phase> phases = round.phases();
        for (int i = 0; i < phases.size(); i++) {
            double left = phases.get(i).start() / duration * width;
            double right = i + 1 < phases.size() ? phases.get(i + 1).start() / duration * width : width;
            graphics.setFill(INK.deriveColor(0, 1, 1, phases.get(i).state() == Round.State.PLAY ? 0.1 : 0.22));
            graphics.fillRect(left, 0, right - left - 1, CHART_HEIGHT);
            graphics.setFill(INK);
            String name = phases.get(i).state().label();
            graphics.fillText(right - left > 6.5 * name.length() + 8 ? name : "", left + 4, CHART_HEIGHT - 5);
        }
        graphics.fillText(Words.format("Radius, from %.0f m", radii[0]), width * 0.55, 12);
        graphics.setStroke(ArenaPainter.WALL);
        graphics.setLineWidth(1.8);
        graphics.strokePolyline(
                IntStream.range(0, radii.length).asDoubleStream().toArray(),
                DoubleStream.of(radii)
                        .map(radius -> CHART_HEIGHT - 2 - radius / most * (CHART_HEIGHT - 6))
                        .toArray(),
                radii.length);
        graphics.setFill(Color.web("#2f81f7"));
        graphics.fillRect(time / duration * width - 1, 0, 2, CHART_HEIGHT);
    }

    /** Marks at least 44 pixels apart. */
    private static void drawAxis(GraphicsContext graphics, double width, double duration) {
        double least = 44 * duration / Math.max(1, width);
        double step = AXIS_STEPS.stream()
                .mapToDouble(Integer::doubleValue)
                .filter(seconds -> seconds >= least)
                .findFirst()
                .orElse(3600 * Math.ceil(least / 3600));
        graphics.setFill(INK);
        for (int mark = 0; mark * step <= duration; mark++) {
            double x = mark * step / duration * width;
            graphics.fillRect(Math.floor(x), CHART_HEIGHT, 1, 4);
            graphics.fillText(
                    x + 30 < width ? SurveyTables.clock(mark * step) : "", x + 3, CHART_HEIGHT + AXIS_HEIGHT - 3);
        }
    }
}
