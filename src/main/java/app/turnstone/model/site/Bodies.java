package app.turnstone.model.site;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.StandIn;
import app.turnstone.model.StandInShape;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.things.Changes;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** An index of bodies for work that has no view to borrow one from. An update costs only as much as what changed. */
public final class Bodies implements BodyIndex {
    private static final Model POINT = new StandIn(StandInShape.GEM, Vec3.all(0.2), 0, 0).marker();

    private record Plain(Thing thing, PlacedModel placed, boolean real) implements Body {}

    private final ModelSource models;
    private final SpatialIndex<Body> index = new SpatialIndex<>();
    private final Map<ThingId, Body> byId = new HashMap<>();

    public Bodies(Things things, ModelSource models) {
        this.models = models;
        things.all().forEach(thing -> add(thing, things.level()));
        // Works out the cells' boxes now, so that visits change nothing.
        index.cells(box -> false, cell -> {});
    }

    /** The body of any thing, in a level or not. */
    public static Body of(Thing thing, Level level, ModelSource models) {
        Optional<PlacedModel> real = thing.asset().flatMap(ref -> models.real(thing, ref, level));
        return new Plain(
                thing,
                real.or(() -> models.place(thing, level))
                        .orElseGet(() -> PlacedModel.at(POINT, Pose.at(thing.position()), 0)),
                real.isPresent());
    }

    /** Moves on to another version of the level, and gives the bodies that went or came. */
    public List<Body> update(Things next, Changes changes) {
        List<Body> touched = new ArrayList<>();
        Stream.of(changes.removed(), changes.changed(), changes.added())
                .flatMap(List::stream)
                .forEach(id -> {
                    Body old = byId.remove(id);
                    if (old != null) {
                        index.remove(old, cell -> {});
                        touched.add(old);
                    }
                    next.find(id).ifPresent(thing -> add(thing, next.level()));
                    find(id).ifPresent(touched::add);
                });
        return touched;
    }

    private void add(Thing thing, Level level) {
        Body body = of(thing, level, models);
        if (thing.pose().isFinite() && Double.isFinite(body.box().radius())) {
            byId.put(thing.id(), body);
            index.add(body, cell -> {});
        }
    }

    @Override
    public Optional<Body> find(ThingId id) {
        return Optional.ofNullable(byId.get(id));
    }

    @Override
    public void visit(Box area, Consumer<Body> visitor) {
        index.within(area, visitor);
    }

    @Override
    public Optional<Body> nearest(Ray ray, double limit, ToDoubleFunction<Body> distance) {
        return SpatialIndex.nearest(List.of(index), ray, limit, distance).map(SpatialIndex.Hit::value);
    }
}
