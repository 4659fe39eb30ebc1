package app.turnstone.render.figure;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.model.shape.Model.Detail;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.things.Thing;
import java.util.Collection;

/**
 * A thing as it is drawn.
 *
 * @param colour of a marker or a stand-in
 * @param real whether it has the game's own model
 */
public record Figure(Thing thing, PlacedModel placed, int colour, boolean real, DrawDistance reach)
        implements SpatialIndex.Entry {
    @Override
    public Box box() {
        return placed.box();
    }

    public Layer layer() {
        return Layer.of(thing.kind());
    }

    /** Whether it marks something that cannot be seen in the game. */
    public boolean isMarker() {
        return thing.asset().isEmpty();
    }

    public Shape shape(Detail detail) {
        return placed.model().shape(detail);
    }

    /** For a picture of the level itself, in which its radius takes so many pixels. A stand-in has no arrow there. */
    public Shape shapeAt(double pixels) {
        return shape(pixels < 1.5 ? Detail.DISTANT : real ? Detail.FINE : Detail.COARSE);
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
