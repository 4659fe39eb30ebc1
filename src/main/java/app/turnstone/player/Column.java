package app.turnstone.player;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.joml.Vector2d;

/** The heights at which something solid reaches into an upright cylinder. It is filled again for each place, and is for one thread. */
public final class Column {
    /** In metres. Surfaces nearer than this touch without overlapping. */
    static final double CONTACT = 2e-3;

    /** A walkable face this little under the top of a solid is what one stands on. */
    private static final double FLUSH = 0.03;

    private static final int FIELDS = 6;
    private static final int LOW = 0;
    private static final int HIGH = 1;
    private static final int UP = 2;
    private static final int AWAY_X = 3;
    private static final int AWAY_Z = 4;
    private static final int FACING = 5;

    private double[] spans = new double[32 * FIELDS];
    private Solid[] owners = new Solid[32];
    private int count;
    private int blocker;
    private double from;
    private double to;

    /** Empties it. What lies wholly outside these heights need not be added. */
    Column clear(double low, double high) {
        count = 0;
        from = low;
        to = high;
        return this;
    }

    Column clear() {
        return clear(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    double from() {
        return from;
    }

    double to() {
        return to;
    }

    /** {@code up} is the upward part of the face's normal, negative for an underside, and the last two numbers the level direction that leads off it. */
    void add(double low, double high, double up, double awayX, double awayZ, Solid owner) {
        if (count == owners.length) {
            spans = Arrays.copyOf(spans, 2 * spans.length);
            owners = Arrays.copyOf(owners, 2 * count);
        }
        int at = FIELDS * count;
        spans[at + LOW] = low;
        spans[at + HIGH] = high;
        spans[at + UP] = Math.abs(up);
        spans[at + FACING] = up;
        spans[at + AWAY_X] = awayX;
        spans[at + AWAY_Z] = awayZ;
        owners[count++] = owner;
    }

    /** The lowest height from {@code feet} up at which a body has room; NaN if that is more than {@code rise} higher. */
    public double room(double feet, double height, double rise) {
        double y = feet;
        for (boolean moved = true; moved; ) {
            moved = false;
            for (int i = 0; i < count; i++) {
                if (overlaps(i, y, height) && owners[i].blocks()) {
                    y = spans[FIELDS * i + HIGH];
                    blocker = i;
                    moved = true;
                    if (y > feet + rise) {
                        return Double.NaN;
                    }
                }
            }
        }
        return y;
    }

    /** Minus infinity where there is none. */
    public double floorUnder(double feet) {
        double floor = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double top = spans[FIELDS * i + HIGH];
            floor = top <= feet + CONTACT && top > floor && owners[i].blocks() ? top : floor;
        }
        return floor;
    }

    public double ceilingOver(double feet) {
        double ceiling = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double bottom = spans[FIELDS * i + LOW];
            ceiling = spans[FIELDS * i + HIGH] > feet + CONTACT && bottom < ceiling && owners[i].blocks()
                    ? bottom
                    : ceiling;
        }
        return ceiling;
    }

    /** The upward part of the normal of the flattest face at a floor's height. */
    public double flatness(double floor) {
        int face = faceAt(floor);
        return face < 0 ? 0 : spans[FIELDS * face + UP];
    }

    /** Gives the height of every floor that is flat enough and has room over it. One may come more than once. */
    public void floors(double leastUp, double height, DoubleConsumer floor) {
        for (int i = 0; i < count; i++) {
            double y = spans[FIELDS * i + UP] >= leastUp && owners[i].blocks()
                    ? room(spans[FIELDS * i + HIGH], height, FLUSH)
                    : Double.NaN;
            if (!Double.isNaN(y)) {
                floor.accept(y);
            }
        }
    }

    boolean isLethal(double feet, double height) {
        for (int i = 0; i < count; i++) {
            if (!owners[i].blocks() && overlaps(i, feet, height)) {
                return true;
            }
        }
        return false;
    }

    /** The solid that a point lies within, going by the face under it, which is then an underside. */
    public Optional<Solid> around(double y) {
        int nearest = -1;
        for (int i = 0; i < count; i++) {
            boolean under = spans[FIELDS * i + HIGH] <= y
                    && spans[FIELDS * i + UP] > 0.1
                    && owners[i].thing().isPresent();
            nearest = under
                            && (nearest < 0
                                    || spans[FIELDS * i + HIGH] - 0.05 * spans[FIELDS * i + FACING]
                                            > spans[FIELDS * nearest + HIGH] - 0.05 * spans[FIELDS * nearest + FACING])
                    ? i
                    : nearest;
        }
        return nearest >= 0 && spans[FIELDS * nearest + FACING] < 0 ? Optional.of(owners[nearest]) : Optional.empty();
    }

    /** What one stands on at a floor's height. */
    public Optional<Solid> ownerAt(double floor) {
        return Optional.of(faceAt(floor)).filter(face -> face >= 0).map(face -> owners[face]);
    }

    /** What {@link #room} last ran into. */
    public Solid blocker() {
        return owners[blocker];
    }

    Vector2d awayFromBlocker() {
        return away(blocker);
    }

    Vector2d downhill(double floor) {
        return faceAt(floor) < 0 ? new Vector2d() : away(faceAt(floor));
    }

    private Vector2d away(int span) {
        Vector2d way = new Vector2d(spans[FIELDS * span + AWAY_X], spans[FIELDS * span + AWAY_Z]);
        return way.lengthSquared() < 1e-12 ? way.zero() : way.normalize();
    }

    private int faceAt(double floor) {
        int best = -1;
        for (int i = 0; i < count; i++) {
            boolean there = Math.abs(spans[FIELDS * i + HIGH] - floor) <= FLUSH + CONTACT && owners[i].blocks();
            best = there && (best < 0 || spans[FIELDS * i + UP] > spans[FIELDS * best + UP]) ? i : best;
        }
        return best;
    }

    private boolean overlaps(int span, double feet, double height) {
        return spans[FIELDS * span + HIGH] > feet + CONTACT && spans[FIELDS * span + LOW] < feet + height - CONTACT;
    }
}
