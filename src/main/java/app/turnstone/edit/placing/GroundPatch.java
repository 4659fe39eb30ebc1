package app.turnstone.edit.placing;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.TerrainDraft;
import app.turnstone.edit.terrain.TileWalk;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.format.codec.Malformed;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Things;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;

/** A rectangle of ground with its paint, cut loose from its level. It is measured from an anchor. */
public final class GroundPatch {
    /** In metres: the ground around the things that is copied too, and over which it eases into its new place. */
    private static final int MARGIN = 16;

    private static final int MAX_SAMPLES = 513;
    private static final int VERSION = 1;
    private static final int CELL = HeightTile.SPACING;

    /** {@code weights} are those of the cell to the north-east of it, by material. */
    private record Sample(float height, Map<Guid, Integer> weights) {}

    private final Vec3 corner;
    private final int columns;
    private final List<Sample> samples;

    private GroundPatch(Vec3 corner, int columns, List<Sample> samples) {
        this.corner = corner;
        this.columns = columns;
        this.samples = samples;
    }

    public static GroundPatch of(Ground ground, Box around, Vec3 anchor) {
        Box area = around.grown(MARGIN);
        int west = (int) Math.floor(area.minX() / CELL);
        int south = (int) Math.floor(area.minZ() / CELL);
        int columns = (int) Math.ceil(area.maxX() / CELL) - west + 1;
        int rows = (int) Math.ceil(area.maxZ() / CELL) - south + 1;
        if (Math.max(columns, rows) > MAX_SAMPLES) {
            throw new Refusal(
                    "The ground can be copied for up to 2,000 m a side. For more, use Map > Overlay or combine other maps");
        }
        return new GroundPatch(
                Vec3.of((double) west * CELL - anchor.x(), 0, (double) south * CELL - anchor.z()),
                columns,
                IntStream.range(0, columns * rows)
                        .mapToObj(i -> {
                            double x = (west + i % columns) * (double) CELL;
                            double z = (south + Math.floorDiv(i, columns)) * (double) CELL;
                            return new Sample(
                                    ground.tileAt(x, z) == null
                                            ? Float.NaN
                                            : (float) (ground.heightAt(x, z) - anchor.y()),
                                    ground.paintAt(x, z));
                        })
                        .toList());
    }

    /** The level with this ground laid in, with the anchor on a point and turned by so many degrees. */
    public Level laid(Level level, Vec3 point, double yaw) {
        TerrainDraft draft = new TerrainDraft(level);
        int rows = samples.size() / columns;
        Matrix4x3f toWorld = new Matrix4x3f()
                .translate(point.x(), 0, point.z())
                .rotateY((float) Math.toRadians(yaw))
                .translate(corner.x(), 0, corner.z())
                .scale(CELL);
        Matrix4x3d toPatch = new Matrix4x3d(toWorld).invert();
        TileWalk.within(new Box(0, 0, 0, columns, 0, rows).transformed(toWorld), (x, z) -> {
            Vector3d at = toPatch.transformPosition(new Vector3d((double) x * CELL, 0, (double) z * CELL));
            double inside = Math.min(Math.min(at.x, columns - 1 - at.x), Math.min(at.z, rows - 1 - at.z)) * CELL;
            if (inside > 0) {
                double share = new Dab(MARGIN - CELL, 1, 1).weight(Math.max(0, MARGIN - CELL - inside));
                double old = draft.height(x, z);
                draft.setHeight(x, z, old + (point.y() + heightAt(at.x, at.z) - old) * share);
                toPatch.transformPosition(at.set((x + 0.5) * CELL, 0, (z + 0.5) * CELL));
                Map<Guid, Integer> weights = sample((int) at.x, (int) at.z).weights;
                double sum =
                        weights.values().stream().mapToInt(weight -> weight).sum();
                double laid = 1 - share;
                for (Map.Entry<Guid, Integer> paint : weights.entrySet()) {
                    laid += share * paint.getValue() / sum;
                    draft.paint(x, z, paint.getKey(), share * paint.getValue() / sum / laid);
                }
            }
        });
        return draft.level();
    }

    private double heightAt(double column, double row) {
        int west = (int) column;
        int south = (int) row;
        return org.joml.Math.biLerp(
                sample(west, south).height,
                sample(west + 1, south).height,
                sample(west, south + 1).height,
                sample(west + 1, south + 1).height,
                column - west,
                row - south);
    }

    private Sample sample(int column, int row) {
        return samples.get(Math.min(
                samples.size() - 1, Math.max(0, row) * columns + Math.max(0, Math.min(columns - 1, column))));
    }

    Bytes toBytes() {
        BinaryWriter out =
                new BinaryWriter().u8(VERSION).vec3(corner).u16(columns).u16(samples.size() / columns);
        samples.forEach(sample -> out.f32(sample.height)
                .list(
                        List.copyOf(sample.weights.entrySet()),
                        paint -> out.bareGuid(paint.getKey()).u8(paint.getValue())));
        return out.toBytes();
    }

    static GroundPatch read(Bytes bytes) {
        try {
            BinaryReader in = new BinaryReader(bytes);
            if (in.u8() != VERSION) {
                throw new Refusal("The prefab's ground was saved by another version of Turnstone");
            }
            Vec3 corner = in.vec3();
            int columns = in.u16();
            int rows = in.u16();
            if (Math.min(columns, rows) < 2
                    || Math.max(columns, rows) > MAX_SAMPLES
                    || !(corner.length() < Things.MAX_COORDINATE)) {
                throw new Refusal("The prefab's ground is damaged: it has an impossible size");
            }
            return new GroundPatch(corner, columns, in.list(columns * rows, () -> {
                Sample sample = new Sample(in.f32(), new LinkedHashMap<>());
                in.list(in.u8(), () -> Map.entry(in.bareGuid(), Math.max(1, in.u8())))
                        .forEach(paint -> sample.weights.put(paint.getKey(), paint.getValue()));
                return sample;
            }));
        } catch (Malformed e) {
            throw new Refusal("The prefab's ground is damaged: " + e.getMessage(), e);
        }
    }
}
