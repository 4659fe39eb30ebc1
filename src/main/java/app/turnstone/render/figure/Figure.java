package app.turnstone.render.figure;

import app.turnstone.geometry.Ray;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.Model.Detail;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.model.shape.Slicer;
import app.turnstone.model.site.Body;
import app.turnstone.things.Thing;
import java.util.Collection;
import java.util.List;
import org.joml.Matrix4x3f;

/**
 * A thing as it is drawn.
 *
 * @param colour of a marker or a stand-in
 * @param real whether it has the game's own model
 */
public record Figure(Thing thing, PlacedModel placed, int colour, boolean real, DrawDistance reach) implements Body {
    public Layer layer() {
        return Layer.of(thing.kind());
    }

    public Shape shape(Detail detail) {
        return placed.model().shape(detail);
    }

    /** For a picture of the level itself, in which its radius takes so many pixels. A stand-in has no arrow there. */
    public Shape shapeAt(double pixels) {
        return shape(pixels < 1.5 ? Detail.DISTANT : real ? Detail.FINE : Detail.COARSE);
    }

    /** Without what lies above a height. A marker stays whole. */
    public Figure cutAt(double ceiling) {
        if (box().maxY() <= ceiling || isMarker()) {
            return this;
        }
        Shape rest = Slicer.below(merged(List.of(this), Detail.FINE), ceiling);
        return new Figure(thing, new PlacedModel(Model.of(rest), new Matrix4x3f(), box()), colour, real, reach);
    }

    /** Where a ray meets it. A marker, or a figure too small to aim at, is also met by a near miss. */
    public double distance(Ray ray) {
        double nearest = placed.hit(ray).map(Shape.Hit::distance).orElse(Ray.MISS);
        double passing = ray.passes(box().centre());
        return isMarker() || box().radius() < ray.leeway(passing) ? Math.min(nearest, passing) : nearest;
    }

    /** All of them as one shape, in the world. */
    public static Shape merged(Collection<Figure> figures, Detail detail) {
        ShapeBuilder all = new ShapeBuilder();
        figures.forEach(figure -> all.add(figure.shape(detail), figure.placed.matrix()));
        return all.build();
    }
}
