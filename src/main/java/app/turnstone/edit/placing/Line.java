package app.turnstone.edit.placing;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Course;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Bodies;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.joml.Matrix4x3f;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Quaternionf;

/**
 * Lays things along a drawn line or beside a road. Several stamps take turns.
 *
 * @param spacing in metres from one to the next; empty to lay them end to end, by their own length
 * @param setback from the edge of the road to their front, in metres
 * @param turn in degrees, added to each that is laid at a spacing
 * @param fits a piece is left out unless all its things pass
 */
public record Line(
        List<Stamp> stamps, OptionalDouble spacing, Side side, double setback, double turn, Predicate<Thing> fits) {
    public static final int MAX_THINGS = 5000;
    /** How far a roadside line keeps from the other roads, in metres. */
    private static final double JUNCTION = 5;

    /** One that lays every piece, whatever is there. */
    public Line(List<Stamp> stamps, OptionalDouble spacing, Side side, double setback, double turn) {
        this(stamps, spacing, side, setback, turn, thing -> true);
    }

    /** One that leaves a gap at roads, buildings, doors and water. The road that it follows, and what it starts on, do not count. */
    public Line skipping(Site site, ModelSource models, Vec3 start, Optional<RoadCurve> followed) {
        Site others = new Site(
                site.things(),
                site.bodies(),
                site.roads().stream()
                        .filter(road -> followed.filter(own -> own.road().equals(road.road()))
                                .isEmpty())
                        .toList());
        Occupancy occupancy = new Occupancy(
                others,
                body -> body.placed().distanceTo(start) > 0.3 && (followed.isEmpty() || !Occupancy.isStreet(body)));
        return new Line(stamps, spacing, side, setback, turn, thing -> {
            Body body = Bodies.of(thing, site.things().level(), models);
            Vec3 middle = body.box().centre();
            return occupancy.under(body) == Occupancy.Use.FREE
                    && (followed.isEmpty()
                            || occupancy.road(middle.x(), middle.z(), JUNCTION).isEmpty());
        });
    }

    /** Of a road, looking the way that the line was drawn. */
    public enum Side {
        RIGHT,
        LEFT,
        BOTH
    }

    /** Gives each point of the line its height. */
    @FunctionalInterface
    public interface Drape {
        Vec3 at(Vec3 point);
    }

    /** On the line itself, facing its left. End to end, each straight run goes on from where the last piece ended. */
    public List<Thing> through(List<Vec3> points, Drape drape, Ground ground) {
        Laying laying = new Laying(this, drape, ground);
        if (spacing.isPresent()) {
            laying.spaced(new Course(points), 1, false);
        } else {
            Vec3 from = points.get(0);
            for (Vec3 corner : points.subList(1, points.size())) {
                from = laying.endToEnd(new Course(List.of(from, corner)), true);
            }
        }
        return laying.things;
    }

    /** Beside a stretch of a road's centre line, facing it. */
    public List<Thing> beside(List<Vec3> centre, double halfWidth, Drape drape, Ground ground) {
        Laying laying = new Laying(this, drape, ground);
        for (int way : side == Side.BOTH ? new int[] {1, -1} : new int[] {side == Side.RIGHT ? 1 : -1}) {
            Course course = new Course(centre).offset(way * (halfWidth + setback));
            if (spacing.isPresent()) {
                laying.spaced(course, way, true);
            } else {
                laying.endToEnd(course, false);
            }
        }
        return laying.things;
    }

    private static final class Laying {
        private final Line line;
        private final Drape drape;
        private final Ground ground;
        private final List<Thing> things = new ArrayList<>();
        private int count;

        Laying(Line line, Drape drape, Ground ground) {
            this.line = line;
            this.drape = drape;
            this.ground = ground;
        }

        private Stamp next() {
            return line.stamps.get(count % line.stamps.size());
        }

        private void put(Vec3 point, Quaterniondc rotation) {
            Stamp stamp = next();
            // In an old file the game varies trees itself, and a rotation would force an upgrade.
            boolean tree = stamp.things().size() == 1 && stamp.things().get(0).takesLookFromPlace();
            List<Thing> piece = stamp.at(point, tree ? new Quaterniond() : rotation, ground);
            if (piece.stream().allMatch(line.fits)) {
                things.addAll(piece);
            }
            count++;
            if (Math.max(count, things.size()) > MAX_THINGS) {
                throw new Refusal(Words.format(
                        "A line can have up to %,d things. Make it shorter, or the spacing wider", MAX_THINGS));
            }
        }

        /** {@code way} is 1 for things on the right of what they face, and -1 for those on its left. */
        void spaced(Course course, int way, boolean behindIt) {
            double step = line.spacing.orElseThrow();
            for (double along = behindIt ? step / 2 : 0; along <= course.length() + 1e-3; along += step) {
                Vec3 away = course.right(along).times(way);
                Quaterniond own = new Quaterniond().rotationY(Math.toRadians(line.turn));
                Box box = next().box().transformed(new Matrix4x3f().rotate(new Quaternionf(own)));
                // A lamp's arm may hang over the road, and a house's front may not.
                double depth = behindIt && Math.min(box.size().x(), box.size().z()) > 2 ? -box.minZ() : 0;
                put(
                        drape.at(course.at(along).plus(away.times(depth))),
                        new Quaterniond()
                                .rotationY(Math.atan2(away.x(), away.z()))
                                .mul(own));
            }
        }

        /** Gives the point at which the last piece ends. With {@code rounded}, that may be up to half a piece past the end. */
        Vec3 endToEnd(Course course, boolean rounded) {
            double along = 0;
            while (true) {
                Box box = next().box();
                boolean wide = box.size().x() >= box.size().z();
                double length = Math.max(0.1, wide ? box.size().x() : box.size().z());
                Vec3 from = drape.at(course.at(along));
                double end = reach(course, along, from, length);
                if (course.length() < 1e-3 || end > course.length() + (rounded ? length / 2 : 1e-3)) {
                    return from;
                }
                Vec3 span = drape.at(course.at(end)).minus(from);
                Quaterniond rotation = new Quaterniond()
                        .rotationY(Math.atan2(span.x(), span.z()))
                        .rotateX(-Math.atan2(span.y(), span.withY(0).length()))
                        .rotateY(wide ? -Math.PI / 2 : 0);
                put(
                        from.plus(span.times(0.5))
                                .minus(Vec3.of(
                                        rotation.transform(box.centre().withY(0).toVector()))),
                        rotation);
                along = end;
            }
        }

        /** How far along the course lies the point that is a length away from another, as the crow flies. */
        private double reach(Course course, double along, Vec3 from, double length) {
            double near = along + length / 20;
            double far = along + 2 * length;
            while (far - near > 2e-4) {
                double middle = (near + far) / 2;
                if (drape.at(course.at(middle)).minus(from).length() < length) {
                    near = middle;
                } else {
                    far = middle;
                }
            }
            return near;
        }
    }
}
