package app.turnstone.model.site;

import app.turnstone.assets.IdSpace;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.StandIn;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import java.util.Optional;

/** A placed thing with the room that it takes up. */
public interface Body extends SpatialIndex.Entry {
    /** The radius in metres from which a thing counts as a building or its like. */
    double LARGE = 4;

    Thing thing();

    PlacedModel placed();

    /** Whether it has the game's own model, as against a stand-in or a marker. */
    boolean real();

    @Override
    default Box box() {
        return placed().box();
    }

    /** Whether it marks something that cannot be seen in the game. */
    default boolean isMarker() {
        return thing().asset().isEmpty();
    }

    /** Whether other things can stand in or on it: an object or buildable that the game has. */
    default boolean isSolid() {
        return thing().kind() != ThingKind.TREE
                && thing().asset().filter(ref -> !ref.missing()).isPresent();
    }

    /** Whether it is an object without a model that may be as large as a building. One that is not installed may be. */
    default boolean isLargeAndUnknown() {
        return !real()
                && thing().asset()
                        .filter(ref -> ref.space() == IdSpace.OBJECT
                                && (ref.asset() == null
                                        || StandIn.sizeClass(ref.asset()).equals("Large")))
                        .isPresent();
    }

    /** Its first surface along a ray. A stand-in's arrow is none. */
    default Optional<Shape.Hit> hit(Ray ray) {
        return placed().model()
                .shape(real() ? Model.Detail.FINE : Model.Detail.COARSE)
                .hit(placed().matrix(), ray);
    }

    default double radius() {
        return placed().radius();
    }

    /**
     * The point on which it stands. Most models are made to stand on their position, with any foundations or posts below
     * it. One that is centred on its position, or lies clear of it, stands on its lowest point.
     */
    default Vec3 base() {
        Vec3 at = thing().position();
        double depth = at.y() - box().minY();
        double height = box().maxY() - at.y();
        if (!isSolid() || !real()) {
            return at;
        }
        if (radius() > LARGE) {
            // A building's position is its floor, which would flicker if it were level with the ground.
            return depth > 2.5 ? at.withY(at.y() - 0.25) : at;
        }
        boolean centred = Math.abs(height - depth) < 0.05 * depth;
        return centred || depth < 0 || (depth < 0.45 && depth > 0.15 * height) ? at.withY(box().minY()) : at;
    }
}
