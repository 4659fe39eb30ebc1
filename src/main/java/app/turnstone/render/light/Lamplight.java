package app.turnstone.render.light;

import app.turnstone.base.Colours;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Daylight;
import app.turnstone.unity.Lamp;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The light of some lamps, which are lit as it gets dark, as if all had power. They throw no shadows. For one thread. */
public final class Lamplight {
    /** The radius of the glow around a bulb, in metres. */
    private static final double GLOW = 0.9;

    /** The most that lamps add to a channel. */
    private static final double BRIGHTEST = 1.3;

    private final List<Lamp> lamps;
    private final double strength;
    private final Vector3d sum = new Vector3d();
    private final Vector3d way = new Vector3d();

    /** With those of the lamps whose reach is wanted. */
    public Lamplight(List<Lamp> all, Daylight day, Predicate<Box> wanted) {
        strength = day.darkness();
        lamps = all.stream()
                .filter(lamp -> strength > 0
                        && wanted.test(Box.around(Vec3.of(new Vector3d(lamp.position())), Vec3.all(lamp.range()))))
                .toList();
    }

    /** Factors on red, green and blue. The result is reused by the next call. */
    public Vector3dc on(Vector3dc point, Vector3dc normal) {
        sum.zero();
        for (Lamp lamp : lamps) {
            double share = way.set(lamp.position()).sub(point).lengthSquared() / (lamp.range() * lamp.range());
            if (share < 1 && share > 0) {
                way.normalize();
                double inBeam = lamp.cone() <= -1
                        ? 1
                        : Noise.step(
                                lamp.cone(),
                                (1 + 2 * lamp.cone()) / 3,
                                -way.dot(
                                        lamp.way().x(),
                                        lamp.way().y(),
                                        lamp.way().z()));
                sum.fma(
                        strength * inBeam * Math.max(0, way.dot(normal)) * 3 * (1 - share) / (1 + 10 * share),
                        lamp.colour());
            }
        }
        return sum.mul(1 / (1 + sum.get(sum.maxComponent()) / BRIGHTEST));
    }

    /** A colour with the glow of the bulbs that a line of sight passes within so many metres. */
    public int glowing(int colour, Vector3dc eye, Vector3dc sight, double distance) {
        int seen = colour;
        for (Lamp lamp : lamps) {
            double along = way.set(lamp.position()).sub(eye).dot(sight);
            double miss = (way.lengthSquared() - along * along) / (GLOW * GLOW);
            if (along > 0 && miss < 1 && along < distance + GLOW / 2) {
                double scale =
                        1 / Math.max(1e-3, lamp.colour().get(lamp.colour().maxComponent()));
                int tint = Colours.times(
                        0xFFFFFF,
                        scale * lamp.colour().x(),
                        scale * lamp.colour().y(),
                        scale * lamp.colour().z());
                seen = Colours.mix(seen, Colours.mix(tint, 0xFFFFFF, 0.4), strength * (1 - miss) / (1 + 14 * miss));
            }
        }
        return seen;
    }
}
