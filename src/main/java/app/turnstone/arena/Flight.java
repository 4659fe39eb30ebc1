package app.turnstone.arena;

import app.turnstone.level.value.Vec3;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An airdrop plane's straight, level flight. Its times are seconds from the call.
 *
 * @param heading a horizontal unit vector
 */
public record Flight(
        Vec3 marker, Vector3dc start, Vector3dc heading, double speed, double releaseAt, double vanishesAt) {
    private static final double RUN_IN = 2048;

    public static Flight draw(Vec3 marker, ArenaRules rules, SplittableRandom random) {
        return of(
                marker,
                rules,
                random.nextBoolean(),
                random.nextInt(rules.size().side() / 2),
                random.nextDouble(450, 475));
    }

    /** The plane enters the map from the far side: over its east or west edge, or else its north or south one. */
    public static Flight of(Vec3 marker, ArenaRules rules, boolean eastOrWest, int alongEdge, double altitude) {
        double half = rules.size().side() / 2.0;
        double entryX = (marker.x() < 0 ? 1 : -1) * (eastOrWest ? half : alongEdge);
        double entryZ = (marker.z() < 0 ? 1 : -1) * (eastOrWest ? alongEdge : half);
        Vector3d heading = new Vector3d(marker.x() - entryX, 0, marker.z() - entryZ);
        double distance = heading.length();
        heading.normalize();
        Vector3d start = new Vector3d(entryX, marker.y() + altitude, entryZ).fma(-RUN_IN, heading);
        double beyond = Math.min(
                (half + RUN_IN - Math.signum(heading.x) * start.x) / Math.abs(heading.x),
                (half + RUN_IN - Math.signum(heading.z) * start.z) / Math.abs(heading.z));
        double speed = Math.max(0, rules.planeSpeed());
        return new Flight(marker, start, heading, speed, (distance + RUN_IN) / speed, beyond / speed);
    }

    public Vec3 at(double seconds) {
        return Vec3.of(start.fma(speed * seconds, heading, new Vector3d()));
    }
}
