package app.turnstone.format.baked;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.format.codec.Malformed;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The grass and pebbles of one or more Foliage.blob files, filed again by where they now stand. */
public final class BakedFoliage {
    /** It is rewritten in memory. Real files can pass 600 MB; those have to be baked again. */
    public static final int MAX_BYTES = 256 << 20;

    public static final int TILE = 32;

    private static final int INSTANCE = 65;

    /** An instance starts with its three axes and its position, each of four floats. */
    private static final int POSITION = 12;

    private final Map<TileCoord, Map<Guid, ByteArrayOutputStream>> tiles = new TreeMap<>();

    /** Adds the instances of a file, turned and then moved. Refuses a file that does not follow the format. */
    public void add(Blob blob, Turn turn, Vec3 by) {
        Bytes content = blob.read(MAX_BYTES);
        BinaryReader in = new BinaryReader(content);
        try {
            int version = in.i32();
            List<Map.Entry<TileCoord, Long>> index =
                    in.list(in.i32(), () -> Map.entry(new TileCoord(in.i32(), in.i32()), in.u64()));
            List<Guid> assets = in.list(version < 2 ? 0 : in.i32(), in::bareGuid);
            int data = in.position();
            long budget = content.length() / INSTANCE;
            for (Map.Entry<TileCoord, Long> tile : index) {
                in.seek(data + tile.getValue());
                for (int groups = in.i32(); groups > 0; groups--) {
                    Guid asset = version < 2 ? in.bareGuid() : in.element(assets, in.i32(), "asset");
                    for (int left = in.i32(); left > 0; left--) {
                        if (budget-- == 0) {
                            throw new Malformed(in.position(), "its tiles overlap");
                        }
                        file(tile.getKey(), asset, in.bytes(INSTANCE), turn, by);
                    }
                }
            }
        } catch (Malformed e) {
            throw new Refusal(e.in(LevelFile.FOLIAGE).toString(), e);
        }
    }

    /** The 32 m tiles that have any. */
    public Set<TileCoord> tiles() {
        return tiles.keySet();
    }

    /** As a file of version 2. */
    public Bytes toBytes() {
        List<Guid> assets = tiles.values().stream()
                .flatMap(groups -> groups.keySet().stream())
                .distinct()
                .toList();
        BinaryWriter out = new BinaryWriter().i32(2).i32(tiles.size());
        long offset = 0;
        for (Map.Entry<TileCoord, Map<Guid, ByteArrayOutputStream>> tile : tiles.entrySet()) {
            out.i32(tile.getKey().x()).i32(tile.getKey().y()).u64(offset);
            offset += 4
                    + tile.getValue().values().stream()
                            .mapToLong(instances -> 8L + instances.size())
                            .sum();
        }
        out.i32(assets.size());
        assets.forEach(out::bareGuid);
        tiles.values().forEach(groups -> {
            out.i32(groups.size());
            groups.forEach((asset, instances) -> out.i32(assets.indexOf(asset))
                    .i32(instances.size() / INSTANCE)
                    .bytes(instances.toByteArray()));
        });
        return out.toBytes();
    }

    private void file(TileCoord from, Guid asset, byte[] instance, Turn turn, Vec3 by) {
        FloatBuffer floats =
                ByteBuffer.wrap(instance).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
        for (int i = 0; i <= POSITION; i += 4) {
            Vec3 stored = new Vec3(floats.get(i), floats.get(i + 1), floats.get(i + 2));
            Vec3 turned = turn == Turn.NONE ? stored : turn.point(stored);
            Vec3 next = i == POSITION ? turned.plus(by) : turned;
            floats.put(i, next.x()).put(i + 1, next.y()).put(i + 2, next.z());
        }
        TileCoord tile = turn == Turn.NONE && by.x() % TILE == 0 && by.z() % TILE == 0
                ? new TileCoord(from.x() + (int) (by.x() / TILE), from.y() + (int) (by.z() / TILE))
                : new TileCoord((int) Math.floor(floats.get(POSITION) / TILE), (int)
                        Math.floor(floats.get(POSITION + 2) / TILE));
        tiles.computeIfAbsent(tile, key -> new LinkedHashMap<>())
                .computeIfAbsent(asset, key -> new ByteArrayOutputStream())
                .writeBytes(instance);
    }
}
