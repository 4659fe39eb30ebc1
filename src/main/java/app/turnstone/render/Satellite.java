package app.turnstone.render;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Colours;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LightSlot;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Layer;
import app.turnstone.render.raster.Lens;
import app.turnstone.render.raster.Raster;
import app.turnstone.render.raster.Tiles;
import app.turnstone.things.AssetRef;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Function;
import org.joml.Matrix3x2d;
import org.joml.Matrix4x3f;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws any rectangle of a level from straight above, at any resolution, on all cores. */
public final class Satellite {
    /** Where there is neither ground nor water. */
    public static final int VOID = 0x15191E;

    private static final int HOLE = 0x0B0B0D;

    private static final int FENCE = 0x3A332C;

    /** The most that a fence is thick, in metres. */
    private static final double THIN = 0.7;

    /** The share of the ground that the game's water hides. */
    private static final double WATER_OPACITY = 0.9;

    /** What the picture is for. */
    public enum Style {
        /** Editing: slopes lit from the north-west, water that shows its depth, and arrows on stand-ins. */
        RELIEF,
        /** The game's Map.png: the level's own midday light and water. */
        GAME
    }

    /** The ground alone, a pixel at a time: its finished colours, and its heights. Nobody changes its arrays. */
    @SuppressWarnings("ArrayRecordComponent")
    public record GroundLayer(int[] colours, float[] heights) {}

    private final Level level;
    private final ModelSource models;
    private final Style style;
    private final GroundColours colours;
    private final Light light;
    private final int sea;

    /** In relief and with stand-ins, for a quick preview. */
    public Satellite(Level level, Catalogue catalogue) {
        this(level, ModelSource.standIns(catalogue), Style.RELIEF);
    }

    public Satellite(Level level, ModelSource models, Style style) {
        this.level = level;
        this.models = models;
        this.style = style;
        colours = new GroundColours(level, models);
        Daylight noon = Daylight.noon(level);
        light = style == Style.GAME ? Light.satellite(noon) : Light.neutral(0.8, -1, -0.8);
        // Water mirrors the sky, which pales it.
        sea = light.onLevelGround(
                Colours.mix(noon.tint(LightSlot.Tint.SEA), noon.tint(LightSlot.Tint.SKY_EQUATOR), 0.5));
    }

    /** The ground with its roads, objects, trees and buildables. */
    public BufferedImage render(Frame frame, Progress progress) {
        Scenery scenery = Scenery.of(
                level,
                models,
                thing -> style == Style.RELIEF
                        || thing.asset()
                                .map(AssetRef::asset)
                                .filter(Satellite::isExcluded)
                                .isEmpty());
        return tiled(frame, progress, part -> draw(part, ground(part), scenery));
    }

    /** The ground and its water alone. */
    public BufferedImage terrain(Frame frame, Progress progress) {
        return tiled(frame, progress, part -> ground(part).colours);
    }

    private BufferedImage tiled(Frame frame, Progress progress, Function<Frame, int[]> painter) {
        // Any waiting for textures happens here, on the thread that can be cancelled.
        level.ground().tiles().forEach(colours::layers);
        return Tiles.image(
                frame.width(),
                frame.height(),
                "Drawing the map",
                progress,
                (left, top, width, height) -> painter.apply(frame.part(left, top, width, height)));
    }

    private static boolean isExcluded(Asset asset) {
        boolean holiday =
                !asset.body().text("Holiday_Restriction").orElse("NONE").strip().equalsIgnoreCase("NONE");
        return asset.body().bool("Exclude_From_Satellite_Capture", holiday);
    }

    /** The opaque pixels of a small frame, with scenery on its ground. */
    public int[] draw(Frame frame, GroundLayer ground, Scenery scenery) {
        int width = frame.width();
        double pixel = frame.metresPerPixel();
        Raster raster = new Raster(Lens.above(frame.toPixels()).cropped(0, 0, 2), 2 * width, 2 * frame.height());
        for (int y = 0; y < 2 * frame.height(); y++) {
            for (int x = 0; x < 2 * width; x++) {
                // The ground has one height for four samples, so on a slope it must give way to what lies on it.
                raster.putGround(x, y, ground.heights[y / 2 * width + x / 2] - (float) (pixel / 8));
            }
        }
        if (style == Style.RELIEF) {
            scenery.visit(raster, figure -> drawIfThin(raster, figure, pixel));
        }
        scenery.draw(
                raster,
                figure -> style == Style.RELIEF && pixel < 0.6
                        ? figure.shape(Model.Detail.FINE)
                        : figure.shapeAt(figure.box().radius() / pixel));
        Vector3d scratch = new Vector3d();
        return raster.resolve((x, y) -> {
                    int colour = ground.colours[y / 2 * width + x / 2];
                    if (raster.hasShape(x, y)) {
                        colour = light.on(raster.colour(x, y), raster.normal(x, y, scratch), 1);
                        raster.point(x, y, scratch);
                        colour = underWater(colour, colours.depth(scratch.x, scratch.y, scratch.z));
                    }
                    return Colours.OPAQUE | Colours.over(colour, raster.glass(x, y));
                })
                .argb();
    }

    /** A fence has next to nothing to see from above, so it gets a line along its top. */
    private static void drawIfThin(Raster raster, Figure figure, double pixel) {
        Vec3 size = figure.placed().size();
        double length = Math.max(size.x(), size.z());
        double thickness = Math.min(size.x(), size.z());
        if (figure.layer() == Layer.TREES || thickness > THIN || length < Math.max(2, 1.5 * pixel) || size.y() < 0.6) {
            return;
        }
        List<Vec3> corners = figure.placed().corners();
        boolean alongX = size.x() > size.z();
        Vec3 from = corners.get(2).plus(corners.get(alongX ? 6 : 3)).times(0.5);
        Vec3 to = corners.get(alongX ? 3 : 6).plus(corners.get(7)).times(0.5);
        Vec3 side = Vec3.of(to.minus(from)
                .toVector()
                .cross(0, 1, 0)
                .normalize(Math.max(thickness, Math.min(1.2 * pixel, 2)) / 2));
        ShapeBuilder line = new ShapeBuilder();
        line.quad(from.minus(side), from.plus(side), to.plus(side), to.minus(side), FENCE);
        raster.draw(line.build(), new Matrix4x3f());
    }

    public GroundLayer ground(Frame frame) {
        GroundLayer layer =
                new GroundLayer(new int[frame.width() * frame.height()], new float[frame.width() * frame.height()]);
        GroundSampler sampler = colours.sampler();
        Matrix3x2d toWorld = frame.toWorld();
        double pixel = frame.metresPerPixel();
        Vector2d at = new Vector2d();
        for (int i = 0; i < layer.colours.length; i++) {
            toWorld.transformPosition(at.set(i % frame.width() + 0.5, Math.floorDiv(i, frame.width()) + 0.5));
            layer.heights[i] = Float.NEGATIVE_INFINITY;
            if (!sampler.moveTo(at.x, at.y)) {
                layer.colours[i] = underWater(VOID, 100 * colours.depth(at.x, -TileCoord.SIDE, at.y));
            } else if (sampler.isHole()) {
                layer.colours[i] = HOLE;
            } else {
                layer.heights[i] = (float) sampler.height();
                layer.colours[i] = underWater(
                        shaded(sampler.colour(pixel), sampler.normal(pixel)),
                        colours.depth(at.x, layer.heights[i], at.y));
            }
        }
        return layer;
    }

    /** In relief, slopes stand out more than the light alone would make them. */
    private int shaded(int colour, Vector3dc normal) {
        return style == Style.GAME
                ? light.on(colour, normal, 1)
                : Colours.times(colour, 0.44 + 0.62 * Math.max(0, normal.y() + 0.8 * (normal.z() - normal.x())));
    }

    private int underWater(int colour, double depth) {
        return style == Style.GAME
                ? Colours.mix(colour, sea, WATER_OPACITY * Math.min(1, 2 * depth))
                : GroundColours.submerged(colour, depth);
    }
}
