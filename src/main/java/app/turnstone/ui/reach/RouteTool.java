package app.turnstone.ui.reach;

import app.turnstone.arena.SurveyTables;
import app.turnstone.base.Words;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.Probe;
import app.turnstone.player.graph.Reachable;
import app.turnstone.player.graph.Route;
import app.turnstone.reach.Access;
import app.turnstone.reach.Reach;
import app.turnstone.reach.ReachPictures;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import app.turnstone.ui.walk.WalkMode;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Shows what is reached, and the route to the place that is clicked. */
final class RouteTool implements Tool {
    /** In 3D, the patches within so many metres of the camera are drawn. */
    private static final double SHOWN_WITHIN = 40;

    final ObjectProperty<Optional<Route>> route = new SimpleObjectProperty<>(Optional.empty());
    final StringProperty text = new SimpleStringProperty("");
    private final Views views;
    private final ReachModel model;
    private final WalkMode walking;
    private final Latest<Optional<Route>> work;
    private Optional<Vec3> goal = Optional.empty();

    RouteTool(Views views, Tasks tasks, ReachModel model, WalkMode walking) {
        this.walking = walking;
        this.views = views;
        this.model = model;
        work = tasks.latest(found -> {
            route.set(found);
            text.set(goal.map(place -> found.map(way -> Words.format(
                                    "%s on foot from the nearest spawn%s",
                                    SurveyTables.clock(way.seconds()),
                                    way.end().minus(place).length() > 2
                                            ? Words.format(
                                                    ", to %.0f m from it",
                                                    way.end().minus(place).length())
                                            : ""))
                            .orElse("No route leads there"))
                    .orElse(""));
            views.repaint();
        });
        model.addListener(this::find);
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
        return "Click a place to see the route to it";
    }

    @Override
    public void release(Pointer pointer) {
        views.picking().floorAt(pointer).ifPresent(this::goTo);
    }

    void goTo(Vec3 place) {
        goal = Optional.of(place);
        find();
    }

    Optional<Vec3> goal() {
        return goal;
    }

    private void find() {
        Optional<Reach> reach = model.analysis.get().map(ReachModel.Analysis::reach);
        goal = goal.filter(place -> reach.isPresent());
        Optional<Vec3> place = goal;
        work.request(() -> reach.flatMap(
                all -> place.flatMap(all::nearest).flatMap(foothold -> Route.to(all.reachable(), foothold))));
    }

    @Override
    public void paint(WorldCanvas canvas) {
        if (walking.body().isPresent()) {
            return;
        }
        model.analysis.get().ifPresent(analysis -> {
            Reach reach = analysis.reach();
            if (!canvas.picture(analysis.picture(), reach.level().info().size().side() / 2.0)) {
                paintFootholds(canvas, reach.reachable());
            }
            reach.targets().stream()
                    .filter(target -> target.access() != Access.REACHED)
                    .limit(2000)
                    .forEach(target -> canvas.dot(
                            target.position(), 3, target.access() == Access.UNKNOWN ? Color.LIGHTGRAY : Color.ORANGE));
            reach.faults().stream()
                    .limit(2000)
                    .forEach(fault -> canvas.dot(
                            fault.position(),
                            5,
                            fault.certain() ? WorldCanvas.colour(ReachPictures.TRAPPED) : Color.LIGHTGRAY));
        });
        route.get()
                .map(way -> way.moments().stream()
                        .map(moment -> moment.feet().plus(Vec3.of(0, 0.2, 0)))
                        .toList())
                .ifPresent(points -> {
                    canvas.pen(Color.gray(0, 0.6), 5).path(points);
                    canvas.pen(Color.WHITE, 2.5).path(points);
                });
        goal.ifPresent(place -> canvas.dot(place, 5, Color.WHITE));
    }

    /** A dot every other metre, where the camera sees it. */
    private void paintFootholds(WorldCanvas canvas, Reachable all) {
        Vec3 eyes = views.world().orElseThrow().viewpoint().position();
        Probe probe = new Probe(all.graph.solids());
        all.graph
                .around(eyes, SHOWN_WITHIN, 4)
                .filter(at -> all.reaches(at)
                        && at.position().minus(eyes).length() < SHOWN_WITHIN
                        && canvas.view().depth(at.position()) > 0
                        && probe.sees(eyes, at.position().plus(Vec3.of(0, 0.3, 0)), solid -> true))
                .forEach(at -> canvas.dot(
                        at.position(), 2, WorldCanvas.colour(ReachPictures.colour(all, all.graph.patchOf(at)))));
    }
}
