package app.turnstone.render.export;

import app.turnstone.assets.Asset;
import app.turnstone.base.Colours;
import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.RoadMesh;
import app.turnstone.model.StandIn;
import app.turnstone.model.StandInShape;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.Texture;
import app.turnstone.render.Frame;
import app.turnstone.render.Scenery;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.raster.Lens;
import app.turnstone.render.raster.Raster;
import app.turnstone.render.raster.Tiles;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.unity.StoredMaterial.Blend;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Matrix4x3f;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws the chart by the game's rules, in the colours of the map's Charts.unity3d or else of the usual one. */
final class Chart {
    private static final int WATER = 0x638793;

    /** By an asset's {@code Chart} value, the place in the strip of layers. Any other, such as IGNORE, leaves the ground showing. */
    private static final Map<String, Integer> LAYERS = Map.of(
            "HIGHWAY", 0, "ROAD", 1, "STREET", 2, "PATH", 3, "CLIFF", 4, "RESOURCE", 14, "LARGE", 15, "MEDIUM", 16);

    /** The usual strips, by the first place that has each colour. Water comes first, then land from low to high. */
    private static final Map<Integer, Integer> USUAL_HEIGHTS = Map.of(
            0, WATER, 1, 0xC1B08E, 3, 0x627556, 6, 0x697C5D, 10, 0x6E8162, 14, 0x738866, 17, 0x778B6A, 21, 0x7F9571, 25,
            0x859B77, 29, 0x91A881);

    private static final Map<Integer, Integer> USUAL_LAYERS = Map.of(
            0, 0xE37728, 1, 0xD9A236, 2, 0xBFBFBF, 3, 0x8F846F, 4, 0x787878, 14, 0x5E4A36, 15, 0x5A5A5A, 16, 0x787878);
    private static final int STRIP = 32;

    /** Without a strip of the map's own, sand reaches this many metres above the sea, and the greens start at this place. */
    private static final double BEACH = 2;

    private static final int FIRST_GREEN = 3;

    /** For a tree without a model. */
    private static final Model TRUNK = new StandIn(StandInShape.CYLINDER, new Vec3(2, 4, 2), 0, 0).marker();

    private record Road(Shape shape, int colour) {}

    private final Ground ground;
    private final Water water;
    private final double low;
    private final double high;
    private final int[] heights;
    private final int[] layers;
    private final boolean ownHeights;
    private final List<Road> roads;
    private final Scenery scenery;

    Chart(Level level, ModelSource models) {
        ground = level.ground();
        water = Water.of(level);
        Optional<Volume> volume = level.hierarchy().first(ItemType.CARTOGRAPHY).map(HierarchyItem::volume);
        low = volume.map(box -> (double) box.position().y() - box.halfBounds().y())
                .orElse(water.seaLevel());
        high = volume.map(box -> (double) box.position().y() + box.halfBounds().y())
                .orElse(256.0);
        heights = strip(models.picture(level, ModelSource.CHARTS, "height_strip"), USUAL_HEIGHTS, 2);
        ownHeights = models.picture(level, ModelSource.CHARTS, "height_strip").isPresent();
        layers = strip(models.picture(level, ModelSource.CHARTS, "layer_strip"), USUAL_LAYERS, 17);
        ModelSource untextured = ModelSource.standIns(models.catalogue());
        roads = level.get(LevelFile.ROADS).rows().stream()
                .flatMap(road -> {
                    RoadCurve curve = RoadCurve.of(road, level, models.catalogue());
                    String usual = curve.halfWidth() > 8 ? "HIGHWAY" : "ROAD";
                    String kind = models.catalogue()
                            .find(road.asset())
                            .flatMap(Chart::ownKind)
                            .orElse(curve.concrete() ? usual : "PATH");
                    return colour(kind).map(colour -> new Road(RoadMesh.of(curve, level, untextured), colour)).stream();
                })
                .toList();
        scenery = new Scenery(
                List.of(),
                Scenery.figures(level, models, thing -> colour(thing).isPresent())
                        .map(figure -> solid(figure, models)));
    }

    private static int[] strip(Optional<Texture> own, Map<Integer, Integer> usual, int least) {
        return own.map(Texture::pixels)
                .filter(pixels -> pixels.width() >= least)
                .map(pixels -> Arrays.stream(pixels.argb(), 0, pixels.width()).map(argb -> argb & 0xFFFFFF))
                .orElseGet(() -> IntStream.range(0, STRIP)
                        .map(place -> new TreeMap<>(usual).floorEntry(place).getValue()))
                .toArray();
    }

    /** The game's ray meets colliders, so a tree's trunk and not its leaves. */
    private static Figure solid(Figure figure, ModelSource models) {
        PlacedModel placed = models.colliders(figure.thing())
                .orElseGet(() -> figure.real() || figure.thing().kind() != ThingKind.TREE
                        ? figure.placed()
                        : PlacedModel.at(TRUNK, Pose.at(figure.thing().position()), 0));
        return new Figure(figure.thing(), placed, 0, figure.real(), figure.reach());
    }

    BufferedImage render(Frame frame, Progress progress) {
        return Tiles.image(
                frame.width(),
                frame.height(),
                "Drawing the chart",
                progress,
                (left, top, width, height) -> draw(frame.part(left, top, width, height)));
    }

    private int[] draw(Frame frame) {
        int width = 2 * frame.width();
        Raster raster = new Raster(Lens.above(frame.toPixels()).cropped(0, 0, 2), width, 2 * frame.height());
        Matrix3x2d toWorld = frame.toWorld().scale(0.5);
        Vector2d at = new Vector2d();
        for (int i = 0; i < width * 2 * frame.height(); i++) {
            toWorld.transformPosition(at.set(i % width + 0.5, Math.floorDiv(i, width) + 0.5));
            raster.putGround(i % width, i / width, (float) ground.heightAt(at.x, at.y));
        }
        roads.stream()
                .filter(road -> raster.sees(road.shape.box()))
                .forEach(road -> road.shape.parts().forEach(part -> raster.draw(part, new Matrix4x3f(), road.colour)));
        scenery.visit(
                raster,
                figure -> figure.shapeAt(Double.MAX_VALUE).parts().stream()
                        .filter(part -> part.blend() != Blend.CUT_OUT)
                        .forEach(part -> raster.draw(
                                part,
                                figure.placed().matrix(),
                                colour(figure.thing()).orElseThrow())));
        Box area = frame.area();
        Water near = water.within(volume -> area.intersects(Box.around(volume.position(), volume.halfBounds())));
        Vector3d point = new Vector3d();
        return raster.resolve((x, y) -> Colours.OPAQUE
                        | (raster.hasShape(x, y) ? raster.colour(x, y) : land(raster.point(x, y, point), near)))
                .argb();
    }

    private int land(Vector3dc point, Water near) {
        int steps = heights.length - 1;
        if (near.contains(point.x(), point.y(), point.z())) {
            return heights[0];
        }
        int place = 1 + (int) Math.max(0, Math.min(steps - 1, (point.y() - low) / (high - low) * steps));
        if (ownHeights) {
            return heights[place];
        }
        return heights[near.contains(point.x(), point.y() - BEACH, point.z()) ? 1 : Math.max(FIRST_GREEN, place)];
    }

    /** Small objects do not show, and neither do those of which nothing is known: most objects are small. */
    private Optional<Integer> colour(Thing thing) {
        Optional<Asset> asset = thing.asset().map(AssetRef::asset);
        return asset.flatMap(Chart::ownKind)
                .or(() -> thing.kind() == ThingKind.TREE
                        ? Optional.of("RESOURCE")
                        : asset.map(it -> it.is("Large") ? "LARGE" : it.is("Medium") ? "MEDIUM" : null))
                .flatMap(this::colour);
    }

    private static Optional<String> ownKind(Asset asset) {
        return asset.body()
                .text("Chart")
                .map(text -> text.strip().toUpperCase(Locale.ROOT))
                .filter(text -> !text.equals("NONE"));
    }

    private Optional<Integer> colour(String kind) {
        return kind.equals("WATER")
                ? Optional.of(heights[0])
                : Optional.ofNullable(LAYERS.get(kind)).map(place -> layers[place]);
    }
}
