package app.turnstone.player;

import app.turnstone.level.value.Vec3;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Asks the solid world about one place after another, which is quickest where they lie near each other. For one thread. */
public final class Probe {
    /** In metres, between the places at which a line of sight is tried. */
    private static final double SIGHT_STEP = 0.7;

    private final Solids solids;
    private final Predicate<Solid> isOpen;
    private final Column column = new Column();
    private @Nullable SolidTile last;

    /** {@code isOpen} tells the doors that are open and the things that are broken. */
    public Probe(Solids solids, Predicate<Solid> isOpen) {
        this.solids = solids;
        this.isOpen = isOpen;
    }

    /** With every door open. */
    public Probe(Solids solids) {
        this(solids, solid -> true);
    }

    public SolidTile tile(double x, double z) {
        if (last == null || !last.holds(x, z)) {
            last = solids.tile(SolidTile.at(x, z));
        }
        return last;
    }

    /** For a body. It lasts until the next question. */
    public Column at(double x, double z) {
        return tile(x, z).fill(column.clear(), x, z, Physics.RADIUS, isOpen);
    }

    /** The same, sooner, for one who cares only about what reaches into some heights. */
    public Column between(double x, double z, double low, double high) {
        return tile(x, z).fill(column.clear(low, high), x, z, Physics.RADIUS, isOpen);
    }

    /** For a point. */
    public Column line(double x, double z) {
        return tile(x, z).fill(column.clear(), x, z, 0.02, isOpen);
    }

    /** What feet come down on: a floor, or water to float in. */
    public double supportUnder(Column filled, double x, double feet, double z) {
        return Math.max(filled.floorUnder(feet), tile(x, z).floatUnder(x, feet, z));
    }

    /** Whether neither the ground nor anything fixed that counts lies between two points. */
    public boolean sees(Vec3 from, Vec3 to, Predicate<Solid> counts) {
        Vec3 way = to.minus(from);
        int steps = (int) Math.ceil(way.length() / SIGHT_STEP) + 1;
        boolean startsUnder = tile(from.x(), from.z()).isUnderGround(from);
        for (int i = 0; i <= steps; i++) {
            Vec3 point = from.plus(way.times(i / (double) steps));
            SolidTile tile = tile(point.x(), point.z());
            if (tile.hides(point, from, to, counts) || (!startsUnder && i < steps && tile.isUnderGround(point))) {
                return false;
            }
        }
        return true;
    }

    /** The door or breakable thing that a look meets first, within the arm's reach. */
    public Optional<Solid> movableAlong(Vec3 eyes, Vector3dc way) {
        for (double distance = 0; distance <= Physics.ARM; distance += 0.1) {
            Vec3 point = eyes.plus(Vec3.of(way).times(distance));
            if (Double.isNaN(tile(point.x(), point.z())
                    .fill(column.clear(), point.x(), point.z(), 0.1, solid -> false)
                    .room(point.y() - 0.1, 0.2, 0))) {
                return Optional.of(column.blocker()).filter(solid -> solid.role() == Solid.Role.MOVABLE);
            }
        }
        return Optional.empty();
    }

    /** The nearest place within two metres, at about this height, where one can stand upright; failing that, the place itself. */
    public Vec3 standingRoomNear(Vec3 feet) {
        return IntStream.range(0, 180)
                .mapToObj(i -> feet.plus(
                        Vec3.of(Math.sin(2.4 * i), 0, Math.cos(2.4 * i)).times(0.15 * Math.sqrt(i))))
                .filter(place ->
                        !Double.isNaN(at(place.x(), place.z()).room(place.y(), Stance.STAND.height, Physics.STEP)))
                .findFirst()
                .orElse(feet);
    }
}
