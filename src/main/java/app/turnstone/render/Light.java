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
 */
public record Light(Vector3dc ambient, Vector3dc sun, Vector3dc sunward, Vector3dc fill, Vector3dc fillward) {
    /** Keeps a level workable at midnight, and where it has no lighting at all. */
    private static final Vector3dc LEAST_AMBIENT = new Vector3d(0.18, 0.2, 0.25);

    /** The most light that level ground gets; more would burn snow out to plain white. */
    private static final double BRIGHTEST = 1.14;

    private static final double FILL = 0.35;
    private static final double FILL_HEIGHT = 0.3;

    /** The game clips the red of a warm light, which whitens it; scaled down unclipped, it would turn everything orange. */
    private static final double SATURATION = 0.45;

    /** What the game puts in place of the level's own ambient light while it draws Map.png. */
    private static final double SATELLITE_AMBIENT = 0.7;

    public static Light of(Daylight day) {
        Vector3d way = day.sunlight();
        Vector3d around = channels(Colours.mix(
                        day.tint(LightSlot.Tint.AMBIENT_SKY), day.tint(LightSlot.Tint.AMBIENT_EQUATOR), 0.4))
                .mul(0.85)
                .max(LEAST_AMBIENT);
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
                        .normalize());
    }

    /** That of Map.png. The sun adds what the ambient light leaves short of a surface's full colour. */
    public static Light satellite(Daylight day) {
        return new Light(
                new Vector3d(SATELLITE_AMBIENT),
                direct(day).mul(1 - SATELLITE_AMBIENT),
                day.sunlight(),
                new Vector3d(),
                new Vector3d());
    }

    /** White light, whatever the level's, with the sun's travelling this way. */
    public static Light neutral(double x, double y, double z) {
        return new Light(
                new Vector3d(0.58),
                new Vector3d(0.6),
                new Vector3d(x, y, z).normalize(),
                new Vector3d(),
                new Vector3d());
    }

    /** A colour on a surface with this unit normal, of which {@code sunlit} is out of the shadows. */
    public int on(int colour, Vector3dc normal, double sunlit) {
        double direct = sunlit * Math.max(0, -normal.dot(sunward));
        double side = Math.max(0, -normal.dot(fillward));
        return Colours.times(
                colour,
                ambient.x() + direct * sun.x() + side * fill.x(),
                ambient.y() + direct * sun.y() + side * fill.y(),
                ambient.z() + direct * sun.z() + side * fill.z());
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
