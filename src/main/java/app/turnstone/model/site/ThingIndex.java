package app.turnstone.model.site;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.things.Changes;
import app.turnstone.things.ThingId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The bodies of a level's things, by id and by place. An update costs only as much as what changed. It may be built on any thread;
 * afterwards it may be read on many, or changed on one.
 *
 * @param <G> what sorts the bodies into groups that can be searched apart
 */
public class ThingIndex<B extends Body, G> implements BodyIndex {
    /** What an update touched: the cells whose values changed, and the bodies that went or came. */
    public record Touched<B>(Set<SpatialIndex.Cell<B>> cells, List<B> bodies) {}

    private final Function<B, G> groupOf;
    private final Map<ThingId, B> byId = new HashMap<>();
    private final Map<G, SpatialIndex<B>> groups = new HashMap<>();

    public ThingIndex(Stream<B> bodies, Function<B, G> groupOf) {
        this.groupOf = groupOf;
        bodies.forEach(body -> add(body, cell -> {}));
        groups.values().forEach(SpatialIndex::computeBounds);
    }

    /** Moves on to another version of the level. {@code bodyOf} gives the body that a thing now has, if any. */
    public final Touched<B> update(Changes changes, Function<ThingId, Optional<B>> bodyOf) {
        Touched<B> touched = new Touched<>(new HashSet<>(), new ArrayList<>());
        Stream.of(changes.removed(), changes.changed(), changes.added())
                .flatMap(List::stream)
                .forEach(id -> {
                    B old = byId.remove(id);
                    if (old != null) {
                        group(old).remove(old, touched.cells::add);
                        touched.bodies.add(old);
                    }
                    bodyOf.apply(id).ifPresent(body -> {
                        add(body, touched.cells::add);
                        touched.bodies.add(body);
                    });
                });
        return touched;
    }

    public final Map<G, SpatialIndex<B>> groups() {
        return Collections.unmodifiableMap(groups);
    }

    @Override
    public final Optional<B> find(ThingId id) {
        return Optional.ofNullable(byId.get(id));
    }

    @Override
    public final void visit(Box area, Consumer<Body> visitor) {
        groups.values().forEach(index -> index.within(area, visitor::accept));
    }

    @Override
    public final Optional<B> nearest(Ray ray, double limit, ToDoubleFunction<Body> distance) {
        return SpatialIndex.nearest(groups.values(), ray, limit, distance::applyAsDouble)
                .map(SpatialIndex.Hit::value);
    }

    private void add(B body, Consumer<SpatialIndex.Cell<B>> touched) {
        byId.put(body.thing().id(), body);
        group(body).add(body, touched);
    }

    private SpatialIndex<B> group(B body) {
        return groups.computeIfAbsent(groupOf.apply(body), group -> new SpatialIndex<>());
    }
}
