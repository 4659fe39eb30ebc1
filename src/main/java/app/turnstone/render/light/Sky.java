package app.turnstone.render.light;

import app.turnstone.base.Colours;
import app.turnstone.base.Lazy;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.world.LightSlot;
import app.turnstone.render.Daylight;
import app.turnstone.render.Haze;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The colour of the sky in every direction, with its sun and clouds, at one time of day. Safe on any thread. */
public final class Sky {
    private static final int CLOUD_SIDE = 512;

    /** The sun's radius, as the cosine of an angle. It is four times that of the real one, as suits the game's style. */
    private static final double SUN_EDGE = Math.cos(Math.toRadians(2));

    /** How thick the cloud would be under full cover, over the whole sky, from about -1 to 1. It is the same on every map. */
    private static final Lazy<AreaGrid> CLOUDS = new Lazy<>(Sky::clouds);

    /** Half the side of the sheet of cloud, in units of its height. */
    private static final double SHEET = 6;

    private final int zenith;
    private final int horizon;
    private final int below;
    private final int cloud;
    private final int sunnyCloud;
    private final int sun;
    private final double cover;
    private final Vector3dc toSun;

    public Sky(Daylight day) {
        zenith = day.tint(LightSlot.Tint.SKY);
        horizon = Haze.of(day, 0).colour();
        below = day.tint(LightSlot.Tint.SKY_GROUND);
        sun = Colours.mix(day.tint(LightSlot.Tint.SUN), 0xFFF2D0, 0.4);
        // The stored colour is that of a cloud's underside.
        cloud = day.tint(LightSlot.Tint.CLOUDS);
        sunnyCloud = Colours.mix(cloud, 0xFFFFFF, 0.8 * Noise.step(0.1, -0.7, day.sunlight().y));
        cover = Math.max(0, Math.min(1, day.amount(LightSlot.Amount.CLOUDS)));
        toSun = day.sunlight().negate();
    }

    private static AreaGrid clouds() {
        AreaGrid grid = new AreaGrid(Box.column(-SHEET, -SHEET, SHEET, SHEET), CLOUD_SIDE);
        Noise noise = new Noise(31);
        for (int i = 0; i < CLOUD_SIDE * CLOUD_SIDE; i++) {
            grid.set(
                    i % CLOUD_SIDE,
                    i / CLOUD_SIDE,
                    noise.layered(grid.x(i % CLOUD_SIDE), grid.z(i / CLOUD_SIDE), 0.9, 0, 4));
        }
        return grid;
    }

    /** Without sun and clouds, for a direction of length 1 that rises by so much. */
    public int plain(double up) {
        return up < 0 ? Colours.mix(horizon, below, -1.5 * up) : Colours.mix(horizon, zenith, Math.sqrt(1.6 * up));
    }

    /** For a direction of length 1. */
    public int colour(Vector3dc way) {
        int colour = plain(way.y());
        if (way.y() <= 0) {
            return colour;
        }
        double facing = Math.max(0, way.dot(toSun)) * Noise.step(-0.2, 0, toSun.y());
        double glow = Noise.step(0.8, 1.25, facing) + 0.5 * Noise.step(0.99, 1.004, facing);
        colour = Colours.mix(colour, sun, glow * Noise.step(0, 0.04, way.y()));
        colour = Colours.mix(
                colour, Colours.mix(sun, 0xFFFFFF, 0.75), Noise.step(SUN_EDGE - 1.5e-4, SUN_EDGE + 1e-4, facing));
        if (cover == 0) {
            return colour;
        }
        double spread = 1 / (way.y() + 1 / SHEET);
        double thickness = CLOUDS.get().at(way.x() * spread, way.z() * spread) - 0.5 + 1.1 * Math.sqrt(cover) - 0.2;
        int lit = Colours.mix(Colours.mix(sunnyCloud, cloud, 0.8 * Noise.step(0.1, 0.9, thickness)), sun, glow);
        return Colours.mix(colour, lit, 0.92 * Noise.step(0, 0.14, thickness) * Noise.step(0.02, 0.16, way.y()));
    }

    /** The sky above the horizon as opaque pixels, four times as wide as high: from north round by east, and from the top down. */
    public int[] panorama(int width) {
        int[] pixels = new int[width * width / 4];
        double step = 2 * Math.PI / width;
        Vector3d way = new Vector3d();
        for (int column = 0; column < width; column++) {
            double east = Math.sin((column + 0.5) * step);
            double north = Math.cos((column + 0.5) * step);
            for (int row = 0; row < width / 4; row++) {
                double out = Math.sin((row + 0.5) * step);
                pixels[row * width + column] =
                        Colours.OPAQUE | colour(way.set(east * out, Math.sqrt(1 - out * out), north * out));
            }
        }
        return pixels;
    }
}
