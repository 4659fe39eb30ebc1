package app.turnstone.ui.viewport;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Surface;
import app.turnstone.model.site.Surfaces;
import app.turnstone.render.figure.DrawDistance;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Figures;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.Viewport;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;

/** Finds what the user points at or draws a box around, among what is shown. */
public final class Picking {
    /** Things sunk this far behind the ground's surface can still be clicked, in metres. */
    private static final double SUNK = 1.5;

    /** From how far markers are seen through walls, in metres. */
    static final double THROUGH_WALLS = 120;

    private final DrawnLevel drawnLevel;
    private final ObservableValue<Layers> layers;

    Picking(DrawnLevel drawnLevel, ObservableValue<Layers> layers) {
        this.drawnLevel = drawnLevel;
        this.layers = layers;
    }

    /** A volume or navigation area is picked by its marker or its outline, or nothing inside one could be. */
    public Optional<Figure> at(Pointer pointer) {
        Viewport view = pointer.view();
        Layers shown = layers.getValue();
        Ray ray = pointer.ray().from(shown.ceiling());
        double limit = Math.min(
                ray.leaves(shown.ceiling()),
                view.isFlat() || pointer.ground() == null || !shown.shows(Layer.TERRAIN)
                        ? Ray.MISS
                        : pointer.ground().toVector().sub(ray.origin()).dot(ray.direction()) + SUNK);
        // The map draws markers over everything else.
        Optional<SpatialIndex.Hit<Figure>> marker = view.isFlat() || shown.throughWalls()
                ? drawnLevel
                        .figures()
                        .pick(
                                pointer.ray(),
                                view.isFlat() ? Ray.MISS : THROUGH_WALLS,
                                figure -> figure.isMarker() && isShown(figure, view))
                : Optional.empty();
        return marker.or(() -> drawnLevel.figures().pick(ray, limit, figure -> isShown(figure, view)))
                .map(SpatialIndex.Hit::value)
                .or(() -> outlineAt(pointer));
    }

    /** Those that are on show, locked or not. Use them at once, on the JavaFX thread. */
    public Surfaces surfaces() {
        Layers shown = layers.getValue();
        return new Surfaces(drawnLevel.site(), shown::shows, shown.shows(Layer.TERRAIN), shown.ceiling());
    }

    /** Where one would stand. From above that is the ground, since a roof hides the floor that is meant. */
    public Optional<Vec3> floorAt(Pointer pointer) {
        return pointer.view().isFlat()
                ? pointer.floor()
                : surfaces().floorAlong(pointer.ray()).map(Surface::point);
    }

    /** Everything that is on show and not locked, however far away. */
    public Stream<Thing> selectable() {
        return Stream.of(Layer.values())
                .flatMap(layer -> drawnLevel.all(layer).stream())
                .filter(this::isSelectable)
                .map(Figure::thing);
    }

    private boolean isSelectable(Figure figure) {
        return layers.getValue().shows(figure)
                && layers.getValue().isFree(figure.thing().id());
    }

    /** What a click selects: one thing, or for a road itself all its joints. */
    public List<ThingId> idsAt(Pointer pointer) {
        return at(pointer)
                .map(figure -> List.of(figure.thing().id()))
                .or(() -> roadAt(pointer)
                        .map(road -> drawnLevel
                                .things()
                                .all(ThingKind.ROAD_JOINT)
                                .map(Thing::id)
                                .filter(id -> id.row() == road.getKey())
                                .toList()))
                .orElse(List.of());
    }

    private Optional<Figure> outlineAt(Pointer pointer) {
        return Stream.of(Layer.VOLUMES, Layer.NAVIGATION)
                .filter(layer -> layers.getValue().shows(layer)
                        && (layer == Layer.VOLUMES || pointer.view().isFlat()))
                .flatMap(layer -> drawnLevel.all(layer).stream())
                .filter(figure -> isSelectable(figure) && isWithinOutlineReach(figure, pointer))
                .filter(figure -> Outlines.of(figure, pointer.view()).stream()
                        .anyMatch(
                                path -> Outlines.distance(path, pointer.view(), pointer.pixel()) < Viewport.LEEWAY / 2))
                .findFirst();
    }

    private static boolean isWithinOutlineReach(Figure figure, Pointer pointer) {
        Box around = figure.box().grown(figure.thing().pose().scale().length() / 2);
        return pointer.ray().enters(around) != Ray.MISS
                && pointer.view()
                        .shows(
                                Figures.isBackstage(figure.thing()) ? DrawDistance.NEAR : DrawDistance.FAR,
                                figure.box());
    }

    /** The row id of the road under the pointer, and the cut across it there. */
    public Optional<Map.Entry<Integer, RoadCurve.Section>> roadAt(Pointer pointer) {
        return surfaces()
                .only(body -> false)
                .along(pointer.ray())
                .map(Surface::point)
                .or(pointer::floor)
                .filter(point -> layers.getValue().shows(Layer.ROAD_SURFACES))
                .flatMap(point -> drawnLevel.roads().entrySet().stream()
                        .filter(road -> road.getValue()
                                .box()
                                .intersects(Box.column(point.x(), point.z(), point.x(), point.z())))
                        .flatMap(
                                road -> road
                                        .getValue()
                                        .sectionAt(point, 0)
                                        .map(section -> Map.entry(road.getKey(), section))
                                        .stream())
                        .findFirst());
    }

    /** The things whose position lies in a part of the screen. */
    public List<ThingId> within(Viewport view, Predicate<Point2D> pixels) {
        return Stream.of(Layer.values())
                .flatMap(layer -> drawnLevel.all(layer).stream())
                .filter(figure ->
                        Optional.ofNullable(view.project(figure.thing().position()))
                                        .filter(pixels)
                                        .isPresent()
                                && isShown(figure, view))
                .map(figure -> figure.thing().id())
                .toList();
    }

    /** The figures that are on show and not locked whose position lies in a circle of the map. */
    public List<Figure> around(Vec3 centre, double radius) {
        return drawnLevel
                .figures()
                .within(
                        Box.column(centre.x() - radius, centre.z() - radius, centre.x() + radius, centre.z() + radius),
                        group -> layers.getValue().shows(group.layer()))
                .stream()
                .filter(figure -> isSelectable(figure)
                        && figure.thing().position().minus(centre).withY(0).length() <= radius)
                .toList();
    }

    private boolean isShown(Figure figure, Viewport view) {
        return isSelectable(figure) && view.shows(figure.reach(), figure.box());
    }
}
