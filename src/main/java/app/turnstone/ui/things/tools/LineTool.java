package app.turnstone.ui.things.tools;

import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.Landing;
import app.turnstone.edit.placing.Line;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Surface;
import app.turnstone.model.site.Surfaces;
import app.turnstone.things.Thing;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.PointsTool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Lays what is chosen in the palette along a line of clicks, or beside a road. */
final class LineTool extends PointsTool {
    /** How far over the ground or the line a floor or a road may lie and still be stood on, in metres. */
    private static final double STEP = 1.2;

    private final Ghosts ghosts;
    private final BooleanProperty endToEnd = new SimpleBooleanProperty(true);
    private final DoubleProperty spacing = new SimpleDoubleProperty(20);
    private final DoubleProperty turn = new SimpleDoubleProperty();
    private final BooleanProperty followsRoads = new SimpleBooleanProperty(true);
    private final ObjectProperty<Line.Side> side = new SimpleObjectProperty<>(Line.Side.RIGHT);
    private final DoubleProperty setback = new SimpleDoubleProperty(4);
    private final BooleanProperty atRoad = new SimpleBooleanProperty();
    private final BooleanProperty skips = new SimpleBooleanProperty(true);
    private final Node options;

    /** The row id of the road that the first click was on. */
    private OptionalInt road = OptionalInt.empty();

    LineTool(Views views, ObservableValue<List<Placeable>> chosen) {
        super(views);
        ghosts = new Ghosts(views, chosen);
        Label what = Controls.hint("");
        what.textProperty()
                .bind(chosen.map(list -> list.isEmpty()
                        ? "Choose what to lay in the Palette; with Ctrl+click, several take turns."
                        : StringUtils.abbreviate(
                                list.stream().limit(8).map(Placeable::label).collect(Collectors.joining(", ")), 70)));
        options = OptionRows.of(
                what,
                OptionRows.check("End to end, as a fence", endToEnd),
                OptionRows.when(
                        endToEnd.not(),
                        OptionRows.number("Spacing (m)", spacing, 0.25, 2000),
                        OptionRows.number("Turn each by (°)", turn, -360, 360)),
                OptionRows.check("Skip what is taken", skips),
                OptionRows.check("Follow a clicked road", followsRoads),
                OptionRows.when(
                        followsRoads,
                        OptionRows.choice("line-side", List.of(Line.Side.values()), side, each -> switch (each) {
                            case RIGHT -> "On its right";
                            case LEFT -> "On its left";
                            case BOTH -> "On both sides";
                        }),
                        OptionRows.number("From its edge (m)", setback, -64, 256),
                        OptionRows.check("At the road's height", atRoad)));
        Stream.of(endToEnd, spacing, turn, side, setback, atRoad, skips)
                .forEach(property -> property.addListener((observed, before, after) -> views.repaint()));
    }

    @Override
    public String name() {
        return "Line";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignF.FENCE;
    }

    @Override
    public String hint() {
        return "Click corners, or two places on a road · Enter ends, or takes the whole road";
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(KeyCode.L);
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options);
    }

    @Override
    public void hover(Pointer pointer) {
        views.repaint();
    }

    private Optional<Vec3> spot(Pointer pointer) {
        return new Landing(false, 0, views.transformOptions().landing().plane())
                .along(pointer.ray(), bearing())
                .map(Surface::point);
    }

    /** A fence goes over floors and roads, and not over each crate in its way. */
    private Surfaces bearing() {
        return views.picking()
                .surfaces()
                .only(body -> body.radius() > Body.LARGE
                        && Math.min(
                                        body.placed().size().x(),
                                        body.placed().size().z())
                                > 2);
    }

    /** A second click on the last point ends the line, and so does the second click along a road. */
    @Override
    public void press(Pointer pointer) {
        ghosts.stamps();
        spot(pointer).ifPresent(at -> {
            boolean again = isOnLastPoint(pointer);
            if (points.isEmpty() && followsRoads.get()) {
                road = views.picking().roadAt(pointer).stream()
                        .mapToInt(Map.Entry::getKey)
                        .findFirst();
            }
            if (!again) {
                points.add(at);
            }
            if (again || (road.isPresent() && points.size() == 2)) {
                finish();
            }
        });
    }

    @Override
    protected void finish() {
        try {
            List<Thing> things = things(points);
            if (things.isEmpty()) {
                throw new Refusal("That line has no room for even one");
            }
            views.editing().addTo("Lay", things.size(), start -> start.add(things), ghosts::reveal);
        } finally {
            cancel();
        }
    }

    private List<Thing> things(List<Vec3> course) {
        Line whole = new Line(
                ghosts.stamps(),
                endToEnd.get() ? OptionalDouble.empty() : OptionalDouble.of(spacing.get()),
                side.get(),
                setback.get(),
                turn.get());
        Ground ground = views.editing().level().ground();
        Landing landing = views.transformOptions().landing();
        Surfaces surfaces = bearing();
        boolean underground = course.get(0).y() + STEP
                < ground.heightAt(course.get(0).x(), course.get(0).z());
        Line.Drape drape = point -> {
            Surface below = Surface.ground(ground, point.x(), point.z());
            double from = STEP
                    + (underground
                            ? point.y()
                            : Math.max(point.y(), below.point().y()));
            return point.withY(landing.offset()
                    + landing.plane()
                            .orElseGet(() -> surfaces.beneath(point.withY(from))
                                    .orElse(below)
                                    .point()
                                    .y()));
        };
        RoadCurve curve = road.isPresent() ? views.drawnLevel().roads().get(road.getAsInt()) : null;
        Line line = skips.get()
                ? whole.skipping(views.drawnLevel().site(), views.models(), course.get(0), Optional.ofNullable(curve))
                : whole;
        return curve == null
                ? line.through(course, drape, ground)
                : line.beside(
                        stretch(curve, course),
                        curve.halfWidth(),
                        atRoad.get() ? point -> point.withY(point.y() + landing.offset()) : drape,
                        ground);
    }

    /** The centre line from the first point towards the second; all of it if there is only one. */
    private static List<Vec3> stretch(RoadCurve curve, List<Vec3> course) {
        List<Vec3> centre =
                curve.sections().stream().map(RoadCurve.Section::centre).toList();
        int[] ends = course.stream()
                .mapToInt(point -> centre.indexOf(Collections.min(
                        centre,
                        Comparator.comparingDouble(
                                on -> on.minus(point).withY(0).length()))))
                .toArray();
        return ends.length < 2 || ends[0] == ends[1]
                ? centre
                : IntStream.rangeClosed(0, Math.abs(ends[1] - ends[0]))
                        .mapToObj(i -> centre.get(ends[0] + i * Integer.signum(ends[1] - ends[0])))
                        .toList();
    }

    @Override
    protected void changed() {
        if (points.isEmpty()) {
            road = OptionalInt.empty();
            ghosts.clear();
        }
    }

    @Override
    public void paint(WorldCanvas canvas) {
        if (!points.isEmpty()) {
            List<Vec3> course = Stream.concat(points.stream(), views.pointer().flatMap(this::spot).stream())
                    .toList();
            ghosts.paint(canvas, course.get(course.size() - 1), () -> things(course));
            points.forEach(point -> canvas.dot(point, 4, Color.WHITE));
        }
    }
}
