package app.turnstone.render.export;

import app.turnstone.base.Colours;
import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.Water;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.world.LightSlot;
import app.turnstone.model.ModelSource;
import app.turnstone.render.Daylight;
import app.turnstone.render.Frame;
import app.turnstone.render.GroundColours;
import app.turnstone.render.GroundSampler;
import app.turnstone.render.Haze;
import app.turnstone.render.Light;
import app.turnstone.render.MeshData;
import app.turnstone.render.Scenery;
import app.turnstone.render.TerrainPatch;
import app.turnstone.render.Viewpoint;
import app.turnstone.render.raster.Lens;
import app.turnstone.render.raster.Raster;
import app.turnstone.render.raster.Tiles;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A level as a camera sees it, in the light of the 3D view and with shadows, drawn without a display. */
public final class ViewPicture {
    private static final int SHADOW_SIDE = 3072;

    /** A patch of ground gives way to its quarters within this many of its own widths. */
    private static final double GROUND_DETAIL = 3;

    /** The share of the sun's light that a shadow takes. */
    private static final double SHADOW = 0.7;

    @SuppressWarnings("ArrayRecordComponent")
    private record Piece(Box box, float[] points, int[] corners) {}

    private final Level level;
    private final Viewpoint from;
    private final Vector3dc eye;
    private final Daylight day;
    private final Light light;
    private final Haze haze;
    private final GroundColours colours;
    private final Scenery scenery;
    private final List<Piece> ground = new ArrayList<>();
    private final Lens sun;
    private final double shadowPixel;
    private final int[] sunNearness = new int[SHADOW_SIDE * SHADOW_SIDE];

    private ViewPicture(Level level, ModelSource models, Viewpoint from, Daylight day) {
        this.level = level;
        this.from = from;
        this.day = day;
        eye = from.position().toVector();
        double altitude = Math.abs(eye.y() - level.ground().heightAt(eye.x(), eye.z()));
        light = Light.of(day);
        haze = Haze.of(day, altitude);
        colours = new GroundColours(level, models);
        level.ground().tiles().forEach(colours::layers);
        scenery = Scenery.of(level, models, thing -> true);
        level.ground().tiles().forEach(tile -> addGround(tile, TerrainPatch.WHOLE));
        double reach = 170 + 2 * altitude;
        Vector3d ahead = new Vector3d(0, 0, 0.8 * reach * Math.cos(Math.toRadians(from.pitch())))
                .rotateY(Math.toRadians(from.yaw()))
                .add(eye)
                .sub(0, altitude, 0);
        Vector3dc way = light.sunward();
        shadowPixel = 2 * reach / SHADOW_SIDE;
        sun = Lens.parallel(
                ahead,
                Math.toDegrees(Math.atan2(way.x(), way.z())),
                Math.toDegrees(Math.asin(-way.y())),
                1 / shadowPixel,
                SHADOW_SIDE);
    }

    /** Sixteen by nine, with so many pixels across. */
    public static BufferedImage render(
            Level level, ModelSource models, Viewpoint from, Daylight day, int width, Progress progress) {
        Frame.requireSides(width, width);
        return new ViewPicture(level, models, from, day).render(width, Math.max(1, width * 9 / 16), progress);
    }

    private void addGround(Tile tile, TerrainPatch patch) {
        Box box = patch.box(tile).grown(4.0 * patch.step());
        if (patch.step() > 1 && box.distanceTo(eye) < GROUND_DETAIL * patch.span() * HeightTile.SPACING) {
            patch.quarters().forEach(quarter -> addGround(tile, quarter));
        } else {
            MeshData mesh = patch.mesh(tile);
            ground.add(new Piece(
                    box,
                    mesh.points(),
                    IntStream.range(0, 3 * mesh.triangles())
                            .map(corner -> mesh.faces()[2 * corner])
                            .toArray()));
        }
    }

    private BufferedImage render(int width, int height, Progress progress) {
        Tiles.fill(sunNearness, SHADOW_SIDE, "Casting shadows", progress, (left, top, across, down) -> {
            Raster raster = new Raster(sun.cropped(left, top, 1), across, down);
            scenery.draw(raster, figure -> figure.shapeAt(figure.box().radius() / shadowPixel));
            return IntStream.range(0, across * down)
                    .map(i -> Float.floatToIntBits(raster.nearness(i % across, i / across)))
                    .toArray();
        });
        Lens lens = Lens.perspective(eye, from.yaw(), from.pitch(), Viewpoint.FIELD_OF_VIEW, width, height);
        return Tiles.image(width, height, "Drawing the view", progress, (left, top, across, down) -> {
            Lens part = lens.cropped(left, top, 2);
            Raster raster = new Raster(part, 2 * across, 2 * down);
            scenery.draw(
                    raster,
                    figure -> figure.shapeAt(
                            figure.box().radius() * lens.focal() / figure.box().distanceTo(eye)));
            ground.stream()
                    .filter(piece -> raster.sees(piece.box))
                    .forEach(piece -> raster.drawGround(piece.points, piece.corners));
            return raster.resolve(new Shading(part, raster)).argb();
        });
    }

    /** Lights the pixels of one raster. */
    private final class Shading implements Raster.Shader {
        private final Lens lens;
        private final Raster raster;
        private final GroundSampler sampler = new GroundSampler(level.ground(), colours);
        private final int zenith = day.tint(LightSlot.Tint.SKY);
        private final int horizon = day.tint(LightSlot.Tint.SKY_EQUATOR);
        private final int sea = light.onLevelGround(day.tint(LightSlot.Tint.SEA));
        private final double openSea = Water.of(level).seaLevel();
        private final Vector3d point = new Vector3d();
        private final Vector3d way = new Vector3d();
        private final Vector3d normal = new Vector3d();
        private final Vector3d lit = new Vector3d();

        Shading(Lens lens, Raster raster) {
            this.lens = lens;
            this.raster = raster;
        }

        @Override
        public int shade(int x, int y) {
            lens.unproject(x + 0.5, y + 0.5, 1, way).sub(eye).normalize();
            int glass = raster.glass(x, y);
            return Colours.OPAQUE
                    | Colours.over(
                            raster.isEmpty(x, y) ? beyond() : surface(x, y),
                            (glass & Colours.OPAQUE) | light.on(glass, way, 0));
        }

        private int surface(int x, int y) {
            raster.point(x, y, point);
            double depth = colours.depth(point.x, point.y, point.z);
            int colour = raster.colour(x, y);
            if (raster.hasShape(x, y)) {
                raster.normal(x, y, normal);
            } else if (sampler.moveTo(point.x, point.z)) {
                double pixel = point.distance(eye) / lens.focal();
                normal.set(sampler.normal(pixel));
                colour = sampler.colour(pixel / Math.sqrt(Math.max(0.02, Math.abs(normal.dot(way)))));
            } else {
                return beyond();
            }
            colour = light.on(GroundColours.submerged(colour, depth), normal, depth > 0 ? 1 : sunlit());
            if (depth > 0 && eye.y() > point.y + depth) {
                return water(colour, point.y + depth, Math.min(1, 3 * depth));
            }
            return Colours.mix(colour, haze.colour(), haze.share(Math.hypot(point.x - eye.x(), point.z - eye.z())));
        }

        /** The flatter the look, the more of the sky the water shows. */
        private int water(int bed, double surface, double share) {
            int colour = Colours.mix(
                    bed, Colours.mix(Colours.mix(bed, sea, 0.35), horizon, 0.5 * Math.pow(1 + way.y, 8)), share);
            return Colours.mix(
                    colour, haze.colour(), haze.share((surface - eye.y()) / way.y * Math.hypot(way.x, way.z)));
        }

        private int beyond() {
            if (way.y < 0 && eye.y() > openSea && openSea > 1) {
                return water(light.onLevelGround(GroundColours.DEEP), openSea, 1);
            }
            return way.y < 0 ? haze.colour() : Colours.mix(haze.colour(), zenith, Math.pow(1.9 * way.y, 0.7));
        }

        /** Blended between four pixels of the sun's own picture, from a little off the surface, which would otherwise shade itself. */
        private double sunlit() {
            sun.project(point.fma(1.5 * shadowPixel, normal, lit)).sub(0.5, 0.5, -shadowPixel);
            if (!(lit.x >= 0 && lit.y >= 0 && lit.x < SHADOW_SIDE - 1 && lit.y < SHADOW_SIDE - 1)) {
                return 1;
            }
            double shade = 0;
            for (int i = 0; i < 4; i++) {
                if (Float.intBitsToFloat(sunNearness[((int) lit.y + i / 2) * SHADOW_SIDE + (int) lit.x + i % 2])
                        > lit.z) {
                    shade += (i % 2 == 0 ? 1 - lit.x % 1 : lit.x % 1) * (i < 2 ? 1 - lit.y % 1 : lit.y % 1);
                }
            }
            return 1 - SHADOW * shade;
        }
    }
}
