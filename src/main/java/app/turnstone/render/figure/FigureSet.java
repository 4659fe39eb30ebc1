package app.turnstone.render.figure;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.ThingIndex;
import app.turnstone.things.Changes;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * How each placed thing of a level is drawn (its {@link Figure}), indexed by place. An update costs only as much as the
 * things that changed. It may be built on any thread, but is not thread-safe afterwards.
 */
public final class FigureSet extends ThingIndex<Figure, FigureSet.Group> {
    /** Figures that are shown or hidden together. */
    public record Group(Layer layer, DrawDistance reach) {}

    private final Figures figures;

    private final Set<ThingId> provisional = new HashSet<>();
    private Things things;

    public FigureSet(Things things, FigureOptions looks, ModelSource models) {
        this(things, new Figures(looks, models));
    }

    private FigureSet(Things things, Figures figures) {
        this(
                things,
                figures,
                things.all().toList().parallelStream()
                        .flatMap(thing -> figures.of(thing, things).stream())
                        .toList());
    }

    private FigureSet(Things things, Figures figures, List<Figure> all) {
        super(all.stream(), figure -> new Group(figure.layer(), figure.reach()));
        this.things = things;
        this.figures = figures;
        all.forEach(this::noteIfProvisional);
    }

    public Things things() {
        return things;
    }

    /** The things that are stand-ins only because their models had not been read. */
    public List<ThingId> provisional() {
        return List.copyOf(provisional);
    }

    public boolean hasProvisional() {
        return !provisional.isEmpty();
    }

    /** Moves on to another version of the level, given what differs in it. */
    public Touched<Figure> update(Level next, Changes changes) {
        things = things.on(next);
        return update(changes, id -> {
            provisional.remove(id);
            Optional<Figure> figure = things.find(id).flatMap(thing -> figures.of(thing, things));
            figure.ifPresent(this::noteIfProvisional);
            return figure;
        });
    }

    /** The nearest figure that a ray hits within {@code limit} metres, among those that the filter accepts. */
    public Optional<SpatialIndex.Hit<Figure>> pick(Ray ray, double limit, Predicate<Figure> wanted) {
        return SpatialIndex.nearest(
                groups().values(), ray, limit, figure -> wanted.test(figure) ? figure.distance(ray) : Ray.MISS);
    }

    public List<Figure> within(Box area, Predicate<Group> wanted) {
        List<Figure> found = new ArrayList<>();
        groups().forEach((group, index) -> {
            if (wanted.test(group)) {
                index.within(area, found::add);
            }
        });
        return found;
    }

    private void noteIfProvisional(Figure figure) {
        if (figures.isProvisional(figure, things)) {
            provisional.add(figure.thing().id());
        }
    }
}
