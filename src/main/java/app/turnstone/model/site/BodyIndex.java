package app.turnstone.model.site;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.things.ThingId;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** The bodies of one level, by place. */
public interface BodyIndex {
    Optional<? extends Body> find(ThingId id);

    /** Visits those whose box reaches into an area. */
    void visit(Box area, Consumer<Body> visitor);

    /** The nearest short of {@code limit}. {@code distance} gives {@link Ray#MISS} for one that is not hit. */
    Optional<? extends Body> nearest(Ray ray, double limit, ToDoubleFunction<Body> distance);
}
