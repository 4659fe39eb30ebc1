package app.turnstone.ui.viewport.scene;

import app.turnstone.geometry.Box;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.Figure;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;

/** The lines by which volumes, navigation areas and selected things are drawn and picked. */
public final class Outlines {
    private static final int CIRCLE = 96;

    private Outlines() {}

    /** A closed level circle. */
    public static List<Vec3> circle(Vec3 centre, double radius) {
        return IntStream.rangeClosed(0, CIRCLE)
                .mapToObj(i ->
                        centre.plus(Vec3.of(Math.sin(2 * Math.PI * i / CIRCLE), 0, Math.cos(2 * Math.PI * i / CIRCLE))
                                .times(radius)))
                .toList();
    }

    /** A closed level rectangle. */
    public static List<Vec3> rectangle(Box area, double height) {
        return List.of(
                Vec3.of(area.minX(), height, area.minZ()),
                Vec3.of(area.maxX(), height, area.minZ()),
                Vec3.of(area.maxX(), height, area.maxZ()),
                Vec3.of(area.minX(), height, area.maxZ()),
                Vec3.of(area.minX(), height, area.minZ()));
    }

    /** The twelve edges between corners that are numbered as {@link Box#corner} numbers them. */
    public static List<List<Vec3>> edges(List<Vec3> corners) {
        return Stream.of(
                        List.of(0, 1, 5, 4, 0),
                        List.of(2, 3, 7, 6, 2),
                        List.of(0, 2),
                        List.of(1, 3),
                        List.of(4, 6),
                        List.of(5, 7))
                .map(path -> path.stream().map(corners::get).toList())
                .toList();
    }

    /** A box's edges, or a sphere's three great circles. The first is its footprint, and all that the map needs of it. */
    public static List<List<Vec3>> of(Volume volume) {
        if (volume.form() == Volume.Form.BOX) {
            return edges(IntStream.range(0, 8)
                    .mapToObj(i -> Vec3.of(volume.toWorld((i & 1) - 0.5, (i >> 1 & 1) - 0.5, (i >> 2) - 0.5)))
                    .toList());
        }
        List<Vec3> level = circle(Vec3.ZERO, volume.radius());
        return Stream.<UnaryOperator<Vec3>>of(p -> p, p -> new Vec3(p.x(), p.z(), 0), p -> new Vec3(0, p.x(), p.z()))
                .map(turn ->
                        level.stream().map(turn).map(volume.position()::plus).toList())
                .toList();
    }

    /** A volume's or navigation area's extent, or else the box of the figure. */
    public static List<List<Vec3>> of(Figure figure, Viewport view) {
        Thing thing = figure.thing();
        if (thing.kind() == ThingKind.NAV_FLAG) {
            return List.of(rectangle(area(thing), thing.position().y()));
        }
        if (thing.kind() != ThingKind.VOLUME) {
            return edges(figure.placed().corners());
        }
        Volume volume = thing.item().orElseThrow().volume();
        return (view.isFlat() || isCircle(thing)) && volume.form() == Volume.Form.SPHERE
                ? of(volume).subList(0, 1)
                : of(volume);
    }

    /** Of an arena circle only the place on the map and the radius count, so it is drawn as a ring. */
    public static boolean isCircle(Thing volume) {
        return volume.item()
                .filter(item -> item.type() == ItemType.ARENA_COMPACTOR)
                .isPresent();
    }

    /** What a navigation flag covers. */
    public static Box area(Thing flag) {
        return Box.around(flag.position(), flag.pose().scale().times(0.5));
    }

    /** In pixels, from a point on the screen to the nearest piece of a path. */
    public static double distance(List<Vec3> path, Viewport view, Point2D to) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i + 1 < path.size(); i++) {
            Point2D a = view.project(path.get(i));
            Point2D b = view.project(path.get(i + 1));
            if (a != null && b != null) {
                nearest = Math.min(
                        nearest,
                        java.awt.geom.Line2D.ptSegDist(a.getX(), a.getY(), b.getX(), b.getY(), to.getX(), to.getY()));
            }
        }
        return nearest;
    }
}
