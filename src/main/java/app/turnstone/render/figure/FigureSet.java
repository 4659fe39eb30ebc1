package app.turnstone.render.figure;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.BodyIndex;
import app.turnstone.things.Changes;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * How each placed thing of a level is drawn (its {@link Figure}), indexed by place. An update costs only as much as the
 * things that changed. It may be built on any thread, but is not thread-safe afterwards.
 */
public final class FigureSet implements BodyIndex {
    /** Figures that are shown or hidden together. */
    public record Group(Layer layer, DrawDistance reach) {}

    /** What an update touched: the cells whose meshes are stale, and the boxes of the figures that went or came. */
    public record Touched(Set<SpatialIndex.Cell<Figure>> cells, List<Box> boxes) {}

    private final Figures figures;
    private final Map<ThingId, Figure> byId = new HashMap<>();
    private final Map<Group, SpatialIndex<Figure>> groups = new HashMap<>();
    private final Set<ThingId> provisional = new HashSet<>();
    private Things things;

    public FigureSet(Things things, FigureOptions looks, ModelSource models) {
        this.things = things;
        figures = new Figures(looks, models);
        things.all().forEach(thing -> figures.of(thing, things).ifPresent(figure -> add(figure, cell -> {})));
        groups.values().forEach(index -> index.cells(box -> false, cell -> {}));
    }

    public Things things() {
        return things;
    }

    @Override
    public Optional<Figure> find(ThingId id) {
        return Optional.ofNullable(byId.get(id));
    }

    public Map<Group, SpatialIndex<Figure>> groups() {
        return Collections.unmodifiableMap(groups);
    }

    /** The things that are stand-ins only because their models had not been read. */
    public List<ThingId> provisional() {
        return List.copyOf(provisional);
    }

    public boolean hasProvisional() {
        return !provisional.isEmpty();
    }

    /** Moves on to another version of the level, given what differs in it. */
    public Touched update(Level next, Changes changes) {
        things = things.on(next);
        Touched touched = new Touched(new HashSet<>(), new ArrayList<>());
        Stream.of(changes.removed(), changes.changed(), changes.added())
                .flatMap(List::stream)
                .forEach(id -> {
                    Figure old = byId.remove(id);
                    provisional.remove(id);
                    if (old != null) {
                        index(old).remove(old, touched.cells::add);
                        touched.boxes.add(old.box());
                    }
                    things.find(id).flatMap(thing -> figures.of(thing, things)).ifPresent(figure -> {
                        add(figure, touched.cells::add);
                        touched.boxes.add(figure.box());
                    });
                });
        return touched;
    }

    /** The nearest figure that a ray hits within {@code limit} metres, among those that the filter accepts. */
    public Optional<SpatialIndex.Hit<Figure>> pick(Ray ray, double limit, Predicate<Figure> wanted) {
        return SpatialIndex.nearest(
                groups.values(), ray, limit, figure -> wanted.test(figure) ? figure.distance(ray) : Ray.MISS);
    }

    @Override
    public Optional<Figure> nearest(Ray ray, double limit, ToDoubleFunction<Body> distance) {
        return SpatialIndex.nearest(groups.values(), ray, limit, distance::applyAsDouble)
                .map(SpatialIndex.Hit::value);
    }

    @Override
    public void visit(Box area, Consumer<Body> visitor) {
        groups.values().forEach(index -> index.within(area, visitor::accept));
    }

    public List<Figure> within(Box area, Predicate<Group> wanted) {
        List<Figure> found = new ArrayList<>();
        groups.forEach((group, index) -> {
            if (wanted.test(group)) {
                index.within(area, found::add);
            }
        });
        return found;
    }

    private void add(Figure figure, Consumer<SpatialIndex.Cell<Figure>> touched) {
        byId.put(figure.thing().id(), figure);
        if (figures.isProvisional(figure, things)) {
            provisional.add(figure.thing().id());
        }
        index(figure).add(figure, touched);
    }

    private SpatialIndex<Figure> index(Figure figure) {
        return groups.computeIfAbsent(new Group(figure.layer(), figure.reach()), group -> new SpatialIndex<>());
    }
}
