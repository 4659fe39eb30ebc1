package app.turnstone.edit.placing;

import app.turnstone.base.Refusal;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Site;
import app.turnstone.things.Pose;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** Mirrors, aligns and spaces the pieces of a selection. Each keeps what it carries. */
public final class Arranging {
    /** A direction of the world. */
    public enum Axis {
        X,
        Y,
        Z;

        double of(Vec3 point) {
            return point.toVector().get(ordinal());
        }

        Vec3 times(double length) {
            return Vec3.of(new Vector3d().setComponent(ordinal(), length));
        }
    }

    /** Which side of their boxes the pieces are lined up by. */
    public enum Edge {
        LEAST,
        MIDDLE,
        MOST;

        double of(Box box, Axis axis) {
            return axis.of(this == MIDDLE ? box.centre() : box.corner(this == LEAST ? 0 : 7));
        }
    }

    private Arranging() {}

    /** East for west with {@link Axis#X}, and north for south with {@link Axis#Z}. Objects become their mirror images; the rest only turn. */
    public static Level mirror(Things things, Set<ThingId> ids, Axis axis, Vec3 pivot) {
        return things.change(ids, thing -> {
            Pose pose = thing.pose();
            Quaterniondc was = pose.rotation();
            Quaterniond turn = new Quaterniond(was.x(), -was.y(), -was.z(), was.w());
            boolean image = thing.kind() == ThingKind.OBJECT || thing.kind() == ThingKind.OLD_OBJECT;
            Pose mirrored = new Pose(
                    pose.position().plus(axis.times(2 * (axis.of(pivot) - axis.of(pose.position())))),
                    thing.takesLookFromPlace()
                            ? was
                            : axis == Axis.Z
                                    ? new Quaterniond().rotationY(Math.PI).mul(turn)
                                    : turn,
                    image
                            ? new Vec3(
                                    -pose.scale().x(),
                                    pose.scale().y(),
                                    pose.scale().z())
                            : pose.scale());
            return Grounding.posed(thing, mirrored, things.level().ground());
        });
    }

    public static Level align(Site site, MovingThings movingThings, Axis axis, Edge edge) {
        List<MovingThings.Piece> pieces = require(site, movingThings, 2, "Aligning");
        double target =
                edge.of(pieces.stream().map(piece -> extent(piece, axis)).reduce(Box.NONE, Box::union), axis);
        return MovingThings.moved(
                site.things(),
                pieces,
                piece -> shifted(site, piece, axis.times(target - edge.of(extent(piece, axis), axis))));
    }

    /** Heights are lined up by what the things stand on, and not by the foot of their foundations. */
    private static Box extent(MovingThings.Piece piece, Axis axis) {
        Box box = piece.body().box();
        return axis == Axis.Y ? Box.of(Stream.of(piece.body().base(), box.corner(7))) : box;
    }

    /** At equal steps between the two outermost, along the way in which they are spread the most. */
    public static Level spaceEvenly(Site site, MovingThings movingThings) {
        List<MovingThings.Piece> pieces = require(site, movingThings, 3, "Spacing evenly");
        Function<MovingThings.Piece, Vec3> place = piece -> piece.body().thing().position();
        Vec3 spread = Box.of(pieces.stream().map(place)).size();
        Axis widest = Axis.values()[spread.toVector().maxComponent()];
        List<MovingThings.Piece> order = pieces.stream()
                .sorted(Comparator.comparingDouble(piece -> widest.of(place.apply(piece))))
                .toList();
        Vec3 first = place.apply(order.get(0));
        Vec3 span = place.apply(order.get(order.size() - 1)).minus(first);
        Vector3d way =
                (widest == Axis.Y ? widest.times(1) : span.withY(0)).toVector().normalize();
        IdentityHashMap<MovingThings.Piece, Vec3> moves = new IdentityHashMap<>();
        for (int i = 0; i < order.size(); i++) {
            Vec3 off = first.plus(span.times(i / (order.size() - 1.0))).minus(place.apply(order.get(i)));
            moves.put(order.get(i), way.isFinite() ? Vec3.of(way).times(way.dot(off.toVector())) : Vec3.ZERO);
        }
        return MovingThings.moved(
                site.things(), order, piece -> shifted(site, piece, Objects.requireNonNull(moves.get(piece))));
    }

    /** What stands on the ground and moves sideways stays on it. */
    private static UnaryOperator<Pose> shifted(Site site, MovingThings.Piece piece, Vec3 by) {
        Vec3 base = piece.body().base();
        boolean follows = by.y() == 0 && Math.abs(base.y() - site.ground().heightAt(base.x(), base.z())) < 0.3;
        Vec3 step = follows ? by.withY(Grounding.rise(site.ground(), base, base.plus(by))) : by;
        return pose -> pose.moved(step);
    }

    private static List<MovingThings.Piece> require(Site site, MovingThings movingThings, int least, String what) {
        List<MovingThings.Piece> pieces = movingThings.pieces(site);
        if (pieces.size() < least) {
            throw new Refusal(what + " needs at least " + least + " things that do not stand in or on each other");
        }
        return pieces;
    }
}
