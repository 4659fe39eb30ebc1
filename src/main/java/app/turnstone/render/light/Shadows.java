package app.turnstone.render.light;

import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.render.Frame;
import app.turnstone.render.Light;
import app.turnstone.render.Scenery;
import app.turnstone.render.raster.Lens;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * What light is kept from a square part of a level: the sun's by things and by hills, and the sky's at the foot of things.
 * The 3D view and the pictures both ask it. Safe on any thread.
 */
public final class Shadows {
    /** How far a hill may throw its shadow, in metres. */
    public static final double HILL_REACH = 600;

    /** How far the darkening spreads from the foot of a thing, and up it, in metres. */
    static final double FOOT = 2.5;

    /** The share of the sky's light that is lost right under a thing. */
    private static final double COVERED = 0.42;

    /** With pixels wider than this, the darkening at the foot of things would not be seen. */
    private static final double COARSEST_FOOT = 1.2;

    private final Box box;
    private final Light light;
    private final double pixel;
    private final Lens sun;
    private final Vector3dc pixelAcross;
    private final Vector3dc pixelDown;
    private final @Nullable DepthPicture things;

    /** How high above the ground the shadow of the hills reaches. None where they throw no shadow. */
    private final @Nullable AreaGrid hills;

    private final @Nullable AreaGrid cover;

    /**
     * @param box around the surfaces that will be asked about
     * @param side the pixels across it
     */
    public Shadows(Box box, int side, Ground ground, Scenery scenery, Light light, Progress progress) {
        this.box = box;
        this.light = light;
        pixel = box.size().x() / side;
        sun = Lens.around(box, light.sunward(), side);
        pixelAcross = sun.inverse().transformDirection(new Vector3d(1, 0, 0));
        pixelDown = sun.inverse().transformDirection(new Vector3d(0, 1, 0));
        things = light.castsShadows() ? new DepthPicture(scenery, sun, side, pixel, progress) : null;
        hills = light.castsShadows()
                ? hills(ground, Math.max(24, Math.min(96, (int) (box.size().x() / 6))))
                : null;
        cover = pixel < COARSEST_FOOT ? cover(ground, scenery, progress) : null;
    }

    /** Whether what lies in one box may darken what lies in another. */
    public static Predicate<Box> reaching(Box box, Light light) {
        Box near = Box.column(box.minX(), box.minZ(), box.maxX(), box.maxZ()).grown(FOOT);
        Lens sun = Lens.around(box, light.sunward(), 1);
        return other ->
                near.intersects(other) || (light.castsShadows() && other.maxY() > box.minY() && sun.sees(other, 1, 1));
    }

    private @Nullable AreaGrid hills(Ground ground, int side) {
        AreaGrid grid = new AreaGrid(box.grown(box.size().x() / side), side);
        Vector3dc way = light.sunward();
        Vector3d towards = way.div(-Math.max(1e-6, Math.hypot(way.x(), way.z())), new Vector3d());
        for (int i = 0; i < side * side; i++) {
            double x = grid.x(i % side);
            double z = grid.z(i / side);
            double here = ground.heightAt(x, z);
            double depth = -FOOT;
            for (double away = HeightTile.SPACING;
                    away < HILL_REACH && away * towards.y < TileCoord.SIDE / 2.0;
                    away = 1.12 * away + 3) {
                if (ground.tileAt(x + away * towards.x, z + away * towards.z) != null) {
                    depth = Math.max(
                            depth,
                            ground.heightAt(x + away * towards.x, z + away * towards.z) - here - away * towards.y);
                }
            }
            grid.set(i % side, i / side, depth);
        }
        return grid.hasPositive() ? grid : null;
    }

    private AreaGrid cover(Ground ground, Scenery scenery, Progress progress) {
        Box area = box.grown(FOOT);
        int side = (int) (area.size().x() / Math.max(0.4, 1.5 * pixel));
        double cell = area.size().x() / side;
        DepthPicture tops =
                new DepthPicture(scenery, Lens.above(Frame.of(area, side, side).toPixels()), side, cell, progress);
        AreaGrid grid = new AreaGrid(area, side);
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                float top = tops.at(column, side - 1 - row);
                if (Float.isFinite(top)) {
                    // Kerbs and roads are too low to count.
                    grid.set(column, row, Noise.step(0.7, 2, top - ground.heightAt(grid.x(column), grid.z(row))));
                }
            }
        }
        int reach = (int) Math.round(FOOT / 2.5 / cell);
        grid.blur(Math.max(1, reach));
        grid.blur(reach);
        return grid;
    }

    public boolean covers(Vector3dc point) {
        return box.distanceTo(point) == 0;
    }

    /** The share of the sun that falls on a point of the ground. What is lower than a pixel is wide throws no shadow. */
    public double sunlitGround(Vector3dc point, Vector3d scratch) {
        return sunlit(point, 0, scratch.set(point).add(0, 0.1 + 0.7 * pixel, 0));
    }

    /** The same for a point of a thing, so many metres above the ground. It is judged from a little off the surface, which would otherwise shade itself. */
    public double sunlit(Vector3dc point, Vector3dc normal, double above, Vector3d scratch) {
        double off = 0.03 + 1.15 * (Math.abs(normal.dot(pixelAcross)) + Math.abs(normal.dot(pixelDown)));
        return sunlit(point, above, point.fma(off, normal, scratch));
    }

    private double sunlit(Vector3dc point, double above, Vector3d judged) {
        if (things == null) {
            return 1;
        }
        double behindHill =
                hills == null ? 0 : Noise.step(0, FOOT, hills.at(point.x(), point.z()) - Math.max(0, above));
        return 1 - light.shadow() * Math.max(behindHill, things.hidden(sun.project(judged)));
    }

    /** The share of the light from all around that reaches a point so many metres above the ground. */
    public double open(Vector3dc point, double above) {
        return cover == null ? 1 : 1 - COVERED * cover.at(point.x(), point.z()) * Noise.step(FOOT, 0.6, above);
    }
}
