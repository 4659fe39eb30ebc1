package app.turnstone.edit.placing;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Course;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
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
 */
public record Line(List<Stamp> stamps, OptionalDouble spacing, Side side, double setback, double turn) {
    public static final int MAX_THINGS = 5000;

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
            things.addAll(stamp.at(point, tree ? new Quaterniond() : rotation, ground));
            count++;
            if (things.size() > MAX_THINGS) {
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
