package app.turnstone.render.export;

import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Shape;
import app.turnstone.render.Daylight;
import app.turnstone.render.Frame;
import app.turnstone.render.GroundColours;
import app.turnstone.render.Haze;
import app.turnstone.render.Light;
import app.turnstone.render.MeshData;
import app.turnstone.render.Scenery;
import app.turnstone.render.TerrainPatch;
import app.turnstone.render.Viewpoint;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.light.Shadows;
import app.turnstone.render.raster.Lens;
import app.turnstone.render.raster.Raster;
import app.turnstone.render.raster.Tiles;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A level as a camera sees it, with shadows on everything, fog and lit lamps, drawn without a display. Safe on any thread. */
public final class ViewPicture {
    /** A patch of ground gives way to its quarters within this many of its own widths. */
    private static final double GROUND_DETAIL = 3;

    /** Half the side of the finest square of shadows, and from which there is no wider one, in metres. */
    private static final double NEAREST_SHADOWS = 40;

    private static final double FARTHEST_SHADOWS = 1200;

    /** A camera with its film. The field of view is in degrees, from the top to the bottom. */
    public record Shot(Viewpoint from, double fieldOfView, int width, int height) {
        public Shot {
            Frame.requireSides(width, height);
        }
    }

    /** How much work goes into a picture. */
    public enum Quality {
        DRAFT(1, 512, 6),
        FULL(2, 2048, 4);

        private final int samples;
        private final int shadowSide;

        /** How many times wider each square of shadows is than the one before. */
        private final int shadowStep;

        Quality(int samples, int shadowSide, int shadowStep) {
            this.samples = samples;
            this.shadowSide = shadowSide;
            this.shadowStep = shadowStep;
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Piece(Box box, float[] points, int[] corners) {}

    private final Level level;
    private final Scenery scenery;
    private final GroundColours colours;

    public ViewPicture(Level level, ModelSource models, Scenery scenery) {
        this.level = level;
        this.scenery = scenery;
        colours = new GroundColours(level, models);
        level.ground().tiles().forEach(colours::layers);
    }

    /** With all that players see. */
    public static ViewPicture of(Level level, ModelSource models) {
        return new ViewPicture(level, models, Scenery.of(level, models, thing -> true));
    }

    /** Sixteen by nine, with so many pixels across. */
    public static Shot wide(Viewpoint from, int width) {
        return new Shot(from, Viewpoint.FIELD_OF_VIEW, width, Math.max(1, width * 9 / 16));
    }

    public BufferedImage render(Shot shot, Daylight day, Quality quality, Progress progress) {
        Vector3dc eye = shot.from.position().toVector();
        Lens lens =
                Lens.perspective(eye, shot.from.yaw(), shot.from.pitch(), shot.fieldOfView, shot.width, shot.height);
        List<Piece> ground = new ArrayList<>();
        level.ground()
                .tiles()
                .forEach(tile -> addGround(
                        ground, tile, TerrainPatch.WHOLE, eye, box -> lens.sees(box, shot.width, shot.height)));
        double altitude = Math.abs(eye.y() - level.ground().heightAt(eye.x(), eye.z()));
        ViewShader.Setting setting = new ViewShader.Setting(
                level,
                colours,
                day,
                Haze.of(day, altitude),
                eye,
                shadows(shot.from, altitude, Light.of(day), quality, progress),
                scenery.lamps());
        int samples = quality.samples;
        return Tiles.image(shot.width, shot.height, "Drawing the view", progress, (left, top, across, down) -> {
            Lens part = lens.cropped(left, top, samples);
            Raster raster = new Raster(part, samples * across, samples * down);
            ground.stream()
                    .filter(piece -> raster.sees(piece.box))
                    .forEach(piece -> raster.drawGround(piece.points, piece.corners));
            scenery.draw(
                    raster,
                    figure -> shape(
                            figure,
                            figure.box().radius() * lens.focal() / figure.box().distanceTo(eye),
                            quality));
            ViewShader shader = new ViewShader(setting, part, raster);
            return (samples == 1 ? raster.shade(shader) : raster.resolve(shader)).argb();
        });
    }

    private static Shape shape(Figure figure, double pixels, Quality quality) {
        return quality == Quality.FULL ? figure.shapeAt(pixels) : pixels < 1 ? Shape.EMPTY : figure.shapeAt(pixels / 3);
    }

    private static void addGround(
            List<Piece> ground, Tile tile, TerrainPatch patch, Vector3dc eye, Predicate<Box> seen) {
        Box box = patch.box(tile).grown(4.0 * patch.step());
        if (!seen.test(box)) {
            return;
        }
        if (patch.step() > 1 && box.distanceTo(eye) < GROUND_DETAIL * patch.span() * HeightTile.SPACING) {
            patch.quarters().forEach(quarter -> addGround(ground, tile, quarter, eye, seen));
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

    /** Squares before the camera, each wider and coarser than the one before. */
    private List<Shadows> shadows(Viewpoint from, double altitude, Light light, Quality quality, Progress progress) {
        List<Shadows> all = new ArrayList<>();
        double reach = NEAREST_SHADOWS + 1.5 * altitude;
        while (true) {
            Vec3 middle = Vec3.of(new Vector3d(0, 0, 0.8 * reach * Math.cos(Math.toRadians(from.pitch())))
                    .rotateY(Math.toRadians(from.yaw()))
                    .add(from.position().toVector()));
            all.add(new Shadows(around(middle, reach), quality.shadowSide, level.ground(), scenery, light, progress));
            if (reach >= FARTHEST_SHADOWS) {
                return all;
            }
            reach = Math.min(1.5 * FARTHEST_SHADOWS, reach * quality.shadowStep);
        }
    }

    /** A square of the ground, with room for what stands on it. */
    private Box around(Vec3 middle, double reach) {
        DoubleSummaryStatistics heights = IntStream.range(0, 17 * 17)
                .mapToDouble(i -> level.ground()
                        .heightAt(
                                middle.x() + reach * (i % 17 / 8.0 - 1),
                                middle.z() + reach * (Math.floorDiv(i, 17) / 8.0 - 1)))
                .summaryStatistics();
        return Box.of(Stream.of(
                Vec3.of(middle.x() - reach, heights.getMin() - reach / 16, middle.z() - reach),
                Vec3.of(middle.x() + reach, heights.getMax() + 20 + reach / 16, middle.z() + reach)));
    }
}
