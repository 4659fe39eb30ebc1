package app.turnstone.model.site;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Lazy;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Shape;
import app.turnstone.things.Thing;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What there is to stand on above the ground, for many questions at once. Safe on any thread; nothing is read until it is asked. */
public final class Floors {
    public static final Floors NONE = new Floors(Level.EMPTY, ModelSource.standIns(Catalogue.EMPTY));

    /** How far from its position a large object without a model may reach, in metres, before its own scale. */
    private static final double UNKNOWN_REACH = 96;

    private final Lazy<Site> site;
    private final Lazy<List<Thing>> unknown;

    public Floors(Level level, ModelSource models) {
        this(() -> Site.of(level, models));
    }

    /** Nothing may change the site while this is in use. */
    public Floors(Supplier<Site> source) {
        site = new Lazy<>(() -> {
            Site made = source.get();
            // The first visit after a change brings the index up to date, which one thread must do alone.
            made.within(Box.NONE);
            return made;
        });
        unknown = new Lazy<>(() -> site.get()
                .things()
                .all()
                .filter(thing -> site.get()
                        .body(thing.id())
                        .filter(Body::isLargeAndUnknown)
                        .isPresent())
                .toList());
    }

    /** The heights of the top of each road and each real model over a place. */
    public DoubleStream at(double x, double z) {
        Ray down = Ray.of(Vec3.of(x, 2048, z), Ray.DOWN);
        return DoubleStream.concat(
                        site.get().within(Box.column(x, z, x, z)).stream()
                                .filter(body -> body.isSolid() && body.real())
                                .flatMap(body -> body.hit(down).stream())
                                .mapToDouble(Shape.Hit::distance),
                        site.get().roads().stream()
                                .filter(road -> down.enters(road.box()) < Ray.MISS)
                                .mapToDouble(road -> road.hit(down))
                                .filter(Double::isFinite))
                .map(distance -> 2048 - distance);
    }

    /** The large objects near a place that have no model, so that any floor of theirs is not known. */
    public Stream<Thing> unknownNear(double x, double z) {
        return unknown.get().stream()
                .filter(thing -> Math.hypot(
                                thing.position().x() - x, thing.position().z() - z)
                        <= UNKNOWN_REACH
                                * Math.max(1, Math.abs(thing.pose().scale().x())));
    }
}
