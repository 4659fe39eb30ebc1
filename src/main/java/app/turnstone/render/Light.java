package app.turnstone.render;

import app.turnstone.base.Colours;
import app.turnstone.level.world.LightSlot;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What falls on a surface: light from all around, the sun, and a fill from the side, so that two walls in the shade still
 * differ. Each is a factor on red, green and blue.
 *
 * @param sunward the way that the sun's light travels; {@code fillward} likewise
 * @param shadow the share of the sun's light that a shadow takes
 */
public record Light(
        Vector3dc ambient, Vector3dc sun, Vector3dc sunward, Vector3dc fill, Vector3dc fillward, double shadow) {
    /** Keeps a picture readable at midnight, and where the level has no lighting at all. */
    private static final Vector3dc LEAST_AMBIENT = new Vector3d(0.18, 0.2, 0.25);

    /** Enough to work by. */
    private static final Vector3dc WORKING_AMBIENT = new Vector3d(0.4, 0.43, 0.52);

    private static final Vector3dc NO_LAMPS = new Vector3d();

    /** The most light that level ground gets; more would burn snow out to plain white. */
    private static final double BRIGHTEST = 1.14;

    private static final double FILL = 0.35;
    private static final double FILL_HEIGHT = 0.3;

    /** The game clips the red of a warm light, which whitens it; scaled down unclipped, it would turn everything orange. */
    private static final double SATURATION = 0.45;

    /** What the game puts in place of the level's own ambient light while it draws Map.png. */
    private static final double SATELLITE_AMBIENT = 0.7;

    public static Light of(Daylight day) {
        return of(day, LEAST_AMBIENT);
    }

    /** The same by day, but never too dark to edit in. */
    public static Light working(Daylight day) {
        return of(day, WORKING_AMBIENT);
    }

    private static Light of(Daylight day, Vector3dc least) {
        Vector3d way = day.sunlight();
        Vector3d around = channels(Colours.mix(
                        day.tint(LightSlot.Tint.AMBIENT_SKY), day.tint(LightSlot.Tint.AMBIENT_EQUATOR), 0.4))
                .mul(0.85)
                .max(least);
        Vector3d direct = direct(day).mul(0.75);
        Vector3d onFlatGround =
                around.mul(1 + FILL * FILL_HEIGHT, new Vector3d()).fma(Math.max(0, -way.y), direct);
        double exposure = Math.min(1, BRIGHTEST / onFlatGround.get(onFlatGround.maxComponent()));
        return new Light(
                around.mul(exposure),
                direct.mul(exposure),
                way,
                around.mul(FILL, new Vector3d()),
                new Vector3d(way.z + 0.01, 0, -way.x)
                        .normalize()
                        .add(0, -FILL_HEIGHT, 0)
                        .normalize(),
                Math.max(0, Math.min(1, day.amount(LightSlot.Amount.SHADOWS))));
    }

    /** That of Map.png. The sun adds what the ambient light leaves short of a surface's full colour. */
    public static Light satellite(Daylight day) {
        return new Light(
                new Vector3d(SATELLITE_AMBIENT),
                direct(day).mul(1 - SATELLITE_AMBIENT),
                day.sunlight(),
                new Vector3d(),
                new Vector3d(),
                0);
    }

    /** White light, whatever the level's, with the sun's travelling this way. */
    public static Light neutral(double x, double y, double z) {
        return new Light(
                new Vector3d(0.58),
                new Vector3d(0.6),
                new Vector3d(x, y, z).normalize(),
                new Vector3d(),
                new Vector3d(),
                0);
    }

    /** A colour on a surface with this unit normal, which gets the share {@code sunlit} of the sun. */
    public int on(int colour, Vector3dc normal, double sunlit) {
        return on(colour, normal, sunlit, 1, NO_LAMPS);
    }

    /** Where only the share {@code open} of the light from all around arrives, and lamps add theirs. */
    public int on(int colour, Vector3dc normal, double sunlit, double open, Vector3dc lamps) {
        double direct = sunlit * Math.max(0, -normal.dot(sunward));
        double side = Math.max(0, -normal.dot(fillward));
        return Colours.times(
                colour,
                open * (ambient.x() + side * fill.x()) + direct * sun.x() + lamps.x(),
                open * (ambient.y() + side * fill.y()) + direct * sun.y() + lamps.y(),
                open * (ambient.z() + side * fill.z()) + direct * sun.z() + lamps.z());
    }

    /** The colour to multiply a fully lit surface by, so that it looks as it does with only these shares of the light. */
    public int dimming(Vector3dc normal, double sunlit, double open) {
        int full = on(0xA0A0A0, normal, 1);
        return Colours.times(
                on(0xA0A0A0, normal, sunlit, open, NO_LAMPS),
                255.0 / (full >> 16),
                255.0 / (full >> 8 & 255),
                255.0 / (full & 255));
    }

    /** Whether there are shadows to see. */
    public boolean castsShadows() {
        return shadow > 0.02 && sunward.y() < -0.02 && sun.length() > 0.02;
    }

    /** The mean light on the leaves of a tree, which face every way and shade each other. */
    public Vector3d onLeaves() {
        return new Vector3d(ambient).fma(0.25, fill).fma(0.5 - 0.22 * shadow, sun);
    }

    public int onLevelGround(int colour) {
        return on(colour, new Vector3d(0, 1, 0), 1);
    }

    private static Vector3d direct(Daylight day) {
        return channels(day.tint(LightSlot.Tint.SUN))
                .mul(Math.max(0, Math.min(1, 1 - 8 * day.sunlight().y))
                        * Math.max(0, Math.min(1, day.amount(LightSlot.Amount.INTENSITY))));
    }

    private static Vector3d channels(int packed) {
        Vector3d colour = new Vector3d(packed >> 16 & 255, packed >> 8 & 255, packed & 255).div(255);
        return colour.lerp(new Vector3d(colour.get(colour.maxComponent())), 1 - SATURATION);
    }
}
