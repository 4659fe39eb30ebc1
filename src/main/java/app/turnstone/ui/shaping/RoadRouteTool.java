package app.turnstone.ui.shaping;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.operation.shaping.RoadOperation;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.RunningTask;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.things.tools.RoadChoices;
import app.turnstone.ui.viewport.PointsTool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Shows the road, or the network, that would join the clicked places, and builds it on Enter. */
final class RoadRouteTool extends PointsTool {
    private static final Color ROAD = Color.web("#7EE0FF");
    private static final Color BRIDGE = Color.web("#FFA630");

    /** Either a plan with its new roads, or why there is none. */
    private record Attempt(Optional<OperationRunner.Planned> plan, List<RoadCurve> roads, String words) {}

    private static final Attempt NONE =
            new Attempt(Optional.empty(), List.of(), "Click two places for a road, or more for a network.");

    private final OperationRunner runner;
    private final RoadChoices choices;
    private final Latest<Attempt> attempts;
    private final ObjectProperty<Attempt> shown = new SimpleObjectProperty<>(NONE);
    private final Lazy<Node> options = new Lazy<>(this::buildOptions);
    private RunningTask running = new RunningTask("");
    private boolean buildsWhenFound;

    RoadRouteTool(Views views, OperationRunner runner, RoadChoices choices) {
        super(views);
        this.runner = runner;
        this.choices = choices;
        attempts = runner.tasks().latest(attempt -> {
            shown.set(attempt);
            views.repaint();
            if (buildsWhenFound) {
                finish();
            }
        });
        choices.onChange(this::changed);
    }

    @Override
    public String name() {
        return "Route";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignM.MAP_MARKER_PATH;
    }

    @Override
    public String hint() {
        return "Click the places to join · Enter builds it · Backspace takes a place back";
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options.get());
    }

    private Node buildOptions() {
        Label words = Controls.withId(Controls.wrapped(""), "route-result");
        words.textProperty().bind(shown.map(Attempt::words));
        Button build = Controls.styled(
                Controls.smallButton(
                        "Build", MaterialDesignC.CHECK, () -> runner.notices().attempt(this::finish)),
                Styles.ACCENT);
        build.disableProperty().bind(shown.map(attempt -> attempt.plan.isEmpty()));
        Button selected = Controls.smallButton(
                "Join the selection",
                MaterialDesignS.SELECT_ALL,
                () -> runner.notices().attempt(() -> {
                    points.clear();
                    views.editing().selected().forEach(thing -> points.add(thing.position()));
                    changed();
                }));
        selected.disableProperty().bind(views.editing().selection().property().map(ids -> ids.size() < 2));
        return OptionRows.of(
                choices.materialChoice("route-material"), choices.limits(true), Controls.row(build, selected), words);
    }

    @Override
    protected void changed() {
        running.cancel();
        attempts.drop();
        buildsWhenFound = false;
        shown.set(points.size() < 2 ? NONE : new Attempt(Optional.empty(), List.of(), "Finding the way…"));
        if (points.size() >= 2) {
            Tasks.Job<OperationRunner.Planned> job =
                    runner.job(new RoadOperation(List.copyOf(points), choices.style()));
            Catalogue catalogue = runner.game().catalogue();
            RunningTask progress = new RunningTask("");
            running = progress;
            attempts.request(() -> {
                try {
                    OperationRunner.Planned plan = job.run(progress);
                    Level after = plan.proposal().accept();
                    return new Attempt(
                            Optional.of(plan),
                            after.get(LevelFile.ROADS).rows().stream()
                                    .skip(plan.before()
                                            .get(LevelFile.ROADS)
                                            .rows()
                                            .size())
                                    .map(road -> RoadCurve.of(road, after, catalogue))
                                    .toList(),
                            String.join(".\n", plan.proposal().notices()) + ".");
                } catch (Refusal | CancellationException e) {
                    return new Attempt(Optional.empty(), List.of(), Refusal.describe(e) + ".");
                }
            });
        }
    }

    @Override
    protected void finish() {
        buildsWhenFound = !attempts.isIdle();
        if (!buildsWhenFound) {
            OperationRunner.Planned plan = shown.get().plan.orElseThrow(() -> new Refusal(shown.get().words));
            cancel();
            runner.accept(plan);
        }
    }

    @Override
    public void paint(WorldCanvas canvas) {
        for (RoadCurve road : shown.get().roads) {
            for (int i = 1; i < road.sections().size(); i++) {
                RoadCurve.Section from = road.sections().get(i - 1);
                canvas.pen(road.road().joints().get(from.segment()).ignoreTerrain() ? BRIDGE : ROAD, 2);
                for (double side : new double[] {-road.halfWidth(), road.halfWidth()}) {
                    canvas.line(from.at(side, 0), road.sections().get(i).at(side, 0));
                }
            }
        }
        points.forEach(point -> canvas.dot(point, 5, Color.WHITE));
    }
}
