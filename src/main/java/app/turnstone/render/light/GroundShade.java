package app.turnstone.render.light;

import app.turnstone.base.Colours;
import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.terrain.Ground;
import app.turnstone.model.shape.Shape;
import app.turnstone.render.Frame;
import app.turnstone.render.GroundColours;
import app.turnstone.render.GroundSampler;
import app.turnstone.render.Light;
import app.turnstone.render.Scenery;
import app.turnstone.render.raster.Lens;
import app.turnstone.render.raster.Raster;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;

/**
 * The shadows on a square of the ground and on its {@link Pavement}, as colours to multiply the fully lit surfaces by. The 3D view
 * lights its meshes without shadows, and draws these into them. Nobody changes its arrays, which run from south to north.
 *
 * @param ground none where nothing darkens it
 * @param pavement none where there is no pavement
 * @param sheets the pavement's triangles
 */
@SuppressWarnings("ArrayRecordComponent")
public record GroundShade(Box area, int side, int[] ground, int[] pavement, List<Sheet> sheets) {
    private static final int CLEAR = 0xFFFFFF;

    /** With pixels wider than this, pavement is too far off to take shadows. */
    private static final double COARSEST_PAVEMENT = 2;

    /** The pavement of one road, or without one that of the objects. */
    public record Sheet(Optional<RoadCurve> road, Shape shape) {}

    /** For the ground in a square box, on so many pixels a side. */
    public static GroundShade of(Box box, int side, Surround around, Light light) {
        Ground ground = around.level().ground();
        Box area = Box.column(box.minX(), box.minZ(), box.maxX(), box.maxZ());
        List<Shape> ribbons = around.ribbons();
        List<Sheet> sheets = box.size().x() / side > COARSEST_PAVEMENT
                ? List.of()
                : Stream.concat(
                                IntStream.range(0, ribbons.size())
                                        .mapToObj(i -> new Sheet(
                                                Optional.of(around.roads().get(i)),
                                                Pavement.ofRoad(ribbons.get(i), area))),
                                Stream.of(new Sheet(
                                        Optional.empty(), Pavement.ofObjects(around.figures(), area, ground))))
                        .filter(sheet -> sheet.shape.triangles() > 0)
                        .toList();
        Box surfaces = sheets.stream()
                .map(sheet -> sheet.shape.box())
                .reduce(box, Box::union)
                .grown(1);
        Shadows shadows = new Shadows(
                surfaces, 3 * side / 2, ground, new Scenery(ribbons, around.figures().stream()), light, Progress.NONE);
        AreaGrid pixels = new AreaGrid(box, side);
        int[] onGround = onGround(pixels, side, shadows, around, light);
        return new GroundShade(
                box,
                side,
                Arrays.stream(onGround).allMatch(pixel -> pixel == CLEAR) ? new int[0] : onGround,
                sheets.isEmpty()
                        ? new int[0]
                        : onPavement(Frame.of(box, side, side), sheets, shadows, ground, light, onGround),
                sheets);
    }

    private static int[] onGround(AreaGrid pixels, int side, Shadows shadows, Surround around, Light light) {
        GroundColours colours = new GroundColours(around.level(), around.models());
        GroundSampler sampler = colours.sampler();
        Vector3d point = new Vector3d();
        Vector3d scratch = new Vector3d();
        int[] dimming = new int[side * side];
        Arrays.fill(dimming, CLEAR);
        for (int i = 0; i < dimming.length; i++) {
            if (sampler.moveTo(pixels.x(i % side), pixels.z(i / side))) {
                point.set(pixels.x(i % side), sampler.height(), pixels.z(i / side));
                double sunlit = shadows.sunlitGround(point, scratch);
                double open = shadows.open(point, 0);
                if (sunlit * open < 0.99 && colours.depth(point.x, point.y, point.z) == 0) {
                    dimming[i] = light.dimming(sampler.normal(0), sunlit, open);
                }
            }
        }
        return dimming;
    }

    /** Beside the pavement it is the ground's, so that its edges blend with the right thing. */
    private static int[] onPavement(
            Frame frame, List<Sheet> sheets, Shadows shadows, Ground ground, Light light, int[] onGround) {
        int side = frame.width();
        Raster raster = new Raster(Lens.above(frame.toPixels()), side, side);
        sheets.forEach(sheet -> raster.draw(sheet.shape, new Matrix4x3f()));
        Vector3d point = new Vector3d();
        Vector3d normal = new Vector3d();
        Vector3d scratch = new Vector3d();
        return raster.shade((x, row) -> {
                    int y = side - 1 - row;
                    if (!raster.hasShape(x, y)) {
                        return onGround[row * side + x];
                    }
                    raster.point(x, y, point);
                    raster.normal(x, y, normal);
                    double above = point.y - ground.heightAt(point.x, point.z);
                    double sunlit = shadows.sunlit(point, normal, above, scratch);
                    double open = shadows.open(point, above);
                    return sunlit * open < 0.99 ? light.dimming(normal, sunlit, open) : CLEAR;
                })
                .argb();
    }

    /** Whether another lies within it, and is smaller. */
    public boolean isAround(GroundShade other) {
        return area.size().x() > other.area.size().x()
                && area.distanceTo(other.area.centre().withY(area.minY()).toVector()) == 0;
    }

    public boolean darkensGround() {
        return ground.length > 0;
    }

    /** Darkens the opaque pixels of a square that lies within its area. They too run from south to north. */
    public void darken(int[] pixels, Box square) {
        int across = (int) Math.sqrt(pixels.length);
        double scale = side / area.size().x();
        double step = square.size().x() * scale / across;
        double west = (square.minX() - area.minX()) * scale + step / 2;
        double south = (square.minZ() - area.minZ()) * scale + step / 2;
        for (int i = 0; darkensGround() && i < pixels.length; i++) {
            int row = (int) (south + Math.floorDiv(i, across) * step);
            int by = ground[row * side + (int) (west + i % across * step)];
            if (by != CLEAR) {
                pixels[i] = Colours.OPAQUE
                        | Colours.times(pixels[i], (by >> 16) / 255.0, (by >> 8 & 255) / 255.0, (by & 255) / 255.0);
            }
        }
    }

    /** The pavement's shade as a veil to lay over it, multiplied by its alpha. A veil cannot tint, so the tint is that of a grey road. */
    public int[] veil() {
        return Arrays.stream(pavement)
                .map(by -> {
                    int least = Math.min(by >> 16, Math.min(by >> 8 & 255, by & 255));
                    return (255 - least) << 24 | Colours.times(by - least * 0x010101, 0.4);
                })
                .toArray();
    }
}
