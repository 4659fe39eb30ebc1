package app.turnstone.render.export;

import app.turnstone.base.Colours;
import app.turnstone.level.Level;
import app.turnstone.level.Water;
import app.turnstone.level.world.LightSlot;
import app.turnstone.render.Daylight;
import app.turnstone.render.GroundColours;
import app.turnstone.render.GroundSampler;
import app.turnstone.render.Haze;
import app.turnstone.render.Light;
import app.turnstone.render.light.Lamplight;
import app.turnstone.render.light.Shadows;
import app.turnstone.render.light.Sky;
import app.turnstone.render.raster.Lens;
import app.turnstone.render.raster.Raster;
import app.turnstone.unity.Lamp;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Lights the pixels of one raster of a {@link ViewPicture}. */
final class ViewShader implements Raster.Shader {
    /** What all rasters of a picture share. The shadows are listed from the finest. */
    record Setting(
            Level level,
            GroundColours colours,
            Daylight day,
            Haze haze,
            Vector3dc eye,
            List<Shadows> shadows,
            List<Lamp> lamps) {}

    private final Setting setting;
    private final Lens lens;
    private final Raster raster;
    private final Vector3dc eye;
    private final Haze haze;
    private final Light light;
    private final Sky sky;
    private final Lamplight lamps;
    private final GroundSampler sampler;
    private final int sea;
    private final double openSea;
    private final Vector3d point = new Vector3d();
    private final Vector3d way = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    ViewShader(Setting setting, Lens lens, Raster raster) {
        this.setting = setting;
        this.lens = lens;
        this.raster = raster;
        eye = setting.eye;
        haze = setting.haze;
        light = Light.of(setting.day);
        sky = new Sky(setting.day);
        lamps = new Lamplight(setting.lamps, setting.day, raster::sees);
        sampler = setting.colours.sampler();
        sea = light.onLevelGround(setting.day.tint(LightSlot.Tint.SEA));
        openSea = Water.of(setting.level).seaLevel();
    }

    @Override
    public int shade(int x, int y) {
        lens.unproject(x + 0.5, y + 0.5, 1, way).sub(eye).normalize();
        boolean empty = raster.isEmpty(x, y);
        int colour = empty ? beyond() : surface(x, y);
        int glass = raster.glass(x, y);
        if (glass != 0) {
            colour = Colours.over(colour, (glass & Colours.OPAQUE) | light.on(glass, way, 0));
        }
        return Colours.OPAQUE | lamps.glowing(colour, eye, way, empty ? Double.POSITIVE_INFINITY : point.distance(eye));
    }

    private int surface(int x, int y) {
        raster.point(x, y, point);
        boolean overGround = sampler.moveTo(point.x, point.z);
        boolean shape = raster.hasShape(x, y);
        int colour = raster.colour(x, y);
        if (shape) {
            raster.normal(x, y, normal);
        } else if (overGround) {
            double pixel = point.distance(eye) / lens.focal();
            normal.set(sampler.normal(pixel));
            colour = sampler.colour(pixel / Math.sqrt(Math.max(0.02, Math.abs(normal.dot(way)))));
        } else {
            return beyond();
        }
        double depth = setting.colours.depth(point.x, point.y, point.z);
        colour = depth > 0
                ? light.on(GroundColours.submerged(colour, depth), normal, 1)
                : dry(colour, shape, shape && overGround ? point.y - sampler.height() : 0);
        if (depth > 0 && eye.y() > point.y + depth) {
            return water(colour, point.y + depth, Math.min(1, 3 * depth));
        }
        return veiled(colour, point.distance(eye));
    }

    private int dry(int colour, boolean shape, double above) {
        for (Shadows shadows : setting.shadows) {
            if (shadows.covers(point)) {
                double sunlit =
                        shape ? shadows.sunlit(point, normal, above, scratch) : shadows.sunlitGround(point, scratch);
                return light.on(colour, normal, sunlit, shadows.open(point, above), lamps.on(point, normal));
            }
        }
        return light.on(colour, normal, 1, 1, lamps.on(point, normal));
    }

    /** The flatter the look, the more of the sky the water shows. */
    private int water(int bed, double surface, double share) {
        int mirrored = Colours.mix(
                Colours.mix(bed, sea, GroundColours.SURFACE), sky.plain(-way.y), 0.35 * Math.pow(1 + way.y, 12));
        return veiled(Colours.mix(bed, mirrored, share), (surface - eye.y()) / way.y);
    }

    private int veiled(int colour, double distance) {
        return Colours.mix(colour, haze.colour(), haze.trueShare(distance * Math.sqrt(1 - way.y * way.y)));
    }

    private int beyond() {
        return way.y < 0 && eye.y() > openSea && openSea > 1
                ? water(light.onLevelGround(GroundColours.DEEP), openSea, 1)
                : sky.colour(way);
    }
}
