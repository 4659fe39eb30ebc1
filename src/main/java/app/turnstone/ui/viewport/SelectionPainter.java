package app.turnstone.ui.viewport;

import app.turnstone.base.Colours;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Surface;
import app.turnstone.model.site.Surfaces;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Figures;
import app.turnstone.render.figure.Glyph;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Comparator;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;

/** Draws the selection, the tangents of selected road joints, markers through walls, and the names of nodes and volumes. */
final class SelectionPainter implements Painter {
    private static final Color SELECTED = Color.web("#FFD24A");
    /** More outlines than this become dots, and more dots are thinned out. */
    private static final int OUTLINED = 250;

    private static final int DOTTED = 1500;

    /** Up to so many things get a contact mark. */
    private static final int GROUNDED = 24;

    /** The gap in metres from which a thing counts as floating. */
    private static final double FLOATING = 0.15;

    /** How far behind a wall or under the ground a place is still named, in metres: its node often lies within a building. */
    private static final double PLACE_DEPTH = 30;

    /** A wall that is further from the camera, in metres, is too small on the screen to hide a label. */
    private static final double WALL_REACH = 300;

    private final DrawnLevel drawnLevel;
    private final Selection selection;
    private final Picking picking;
    private final ObservableValue<Layers> layers;

    SelectionPainter(DrawnLevel drawnLevel, Selection selection, ObservableValue<Layers> layers, Picking picking) {
        this.picking = picking;
        this.drawnLevel = drawnLevel;
        this.selection = selection;
        this.layers = layers;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        if (layers.getValue().throughWalls() && !canvas.view().isFlat()) {
            markers(canvas);
        }
        Set<ThingId> ids = selection.ids();
        int every = ids.size() / DOTTED + 1;
        int count = 0;
        for (ThingId id : ids) {
            if (count++ % every == 0) {
                drawnLevel.figures().find(id).ifPresent(figure -> {
                    if (ids.size() <= GROUNDED
                            && figure.thing().kind() != ThingKind.ROAD_JOINT
                            && !canvas.view().isFlat()
                            && !figure.thing().kind().has(ThingKind.Trait.SIZED_IN_METRES)) {
                        contact(canvas, figure);
                    }
                    mark(canvas, figure, ids.size() <= OUTLINED);
                });
            }
        }
        selection
                .tangents(drawnLevel.things())
                .forEach(handle -> drawnLevel.things().find(handle.id().owner()).ifPresent(joint -> {
                    canvas.pen(Color.WHITE, 1.5).line(joint.position(), handle.position());
                    canvas.dot(handle.position(), 4, ids.contains(handle.id()) ? SELECTED : Color.WHITE);
                }));
        if (layers.getValue().shows(Layer.LABELS)) {
            label(canvas);
        }
    }

    private static void mark(WorldCanvas canvas, Figure figure, boolean outlined) {
        Thing thing = figure.thing();
        boolean extended = thing.kind().has(ThingKind.Trait.SIZED_IN_METRES);
        if (outlined
                && (extended
                        || figure.box().radius()
                                > (figure.isMarker() ? 12 : 4) * canvas.view().metresPerPixel(thing.position()))) {
            canvas.pen(SELECTED, 1.5);
            Outlines.of(figure, canvas.view()).forEach(canvas::path);
        } else {
            canvas.square(thing.position(), outlined ? 7.5 : 3.5, SELECTED);
        }
    }

    /** The signs of the markers near the camera, over whatever hides them. */
    private void markers(WorldCanvas canvas) {
        Box near = Box.around(Vec3.of(canvas.view().ray(0, 0).origin()), Vec3.all(Picking.THROUGH_WALLS));
        drawnLevel.figures().within(near, group -> group.layer() != Layer.VOLUMES).stream()
                .filter(figure -> figure.isMarker() && layers.getValue().shows(figure))
                .limit(DOTTED)
                .forEach(figure -> canvas.glyph(
                        figure.box().centre(), Glyph.of(figure.layer()), 4.5, WorldCanvas.colour(figure.colour())));
    }

    /** A dark disc on whatever lies below, and for a thing that floats a line down to it, with the gap. */
    private void contact(WorldCanvas canvas, Figure figure) {
        Box box = figure.box();
        Vec3 foot = figure.base();
        Vec3 support = drawnLevel
                .site()
                .surfaces()
                .without(Set.of(figure.thing().id()))
                .supportOf(figure)
                .map(Surface::point)
                .orElse(foot);
        double gap = Math.min(box.minY(), foot.y()) - support.y();
        double radius = Math.max(5 * canvas.view().metresPerPixel(support), Math.min(1.5, box.radius() / 3));
        canvas.fill(Outlines.circle(support, radius), Color.gray(0, 0.4));
        canvas.pen(gap > FLOATING ? Color.SALMON : SELECTED, 1).path(Outlines.circle(support, radius));
        if (gap > FLOATING) {
            canvas.line(foot, support);
            canvas.label(support, Words.format("floats %.2f m", gap), Color.SALMON);
        }
    }

    /** Places are named from any distance, and the rest only from near. */
    private void label(WorldCanvas canvas) {
        Viewport view = canvas.view();
        Predicate<Figure> place = figure -> figure.thing().item().orElseThrow().type() == ItemType.LOCATION;
        Stream.of(Layer.NODES, Layer.VOLUMES)
                .flatMap(layer -> drawnLevel.all(layer).stream())
                .filter(figure -> layers.getValue().shows(figure.thing())
                        && (place.test(figure)
                                || view.metresPerPixel(figure.box().centre()) < (view.isFlat() ? 0.6 : 0.25)))
                .filter(figure -> view.depth(figure.box().centre()) > 0
                        && (!Figures.isBackstage(figure.thing())
                                || view.metresPerPixel(figure.box().centre()) < 0.08))
                .filter(figure -> view.isFlat()
                        || layers.getValue().throughWalls()
                        || isInSight(view, figure, place.test(figure) ? PLACE_DEPTH : 2))
                .sorted(Comparator.comparing((Figure figure) -> !place.test(figure))
                        .thenComparingDouble(figure -> view.depth(figure.box().centre()))
                        .thenComparingInt(figure -> figure.thing().id().row()))
                .forEach(figure -> canvas.label(
                        figure.thing().position().withY(figure.box().maxY()),
                        figure.thing().label(),
                        WorldCanvas.colour(Colours.mix(figure.colour(), 0xFFFFFF, 0.45))));
    }

    /** Whether a figure's label is on the screen, with no hill or wall more than so many metres before it. */
    private boolean isInSight(Viewport view, Figure figure, double leeway) {
        Vec3 top = figure.thing().position().withY(figure.box().maxY());
        Point2D pixel = view.project(top);
        if (pixel == null
                || pixel.getX() < 0
                || pixel.getX() > view.width()
                || pixel.getY() < 0
                || pixel.getY() > view.height()) {
            return false;
        }
        Ray ray = view.ray(pixel.getX(), pixel.getY() - 8);
        double distance = top.toVector().distance(ray.origin());
        Surfaces surfaces = picking.surfaces();
        double clear = distance - leeway;
        return !(surfaces.terrain() && ray.hits(drawnLevel.level().ground()) < clear)
                && surfaces.thingAlong(ray, Math.min(clear, WALL_REACH)).isEmpty();
    }
}
