package app.turnstone.format.foliage;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Guid;
import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.format.codec.Malformed;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The foliage of one 32 m square. It knows how many instances it has of each mesh, and reads them only when asked. */
public final class FoliageTile {
    public static final int SIDE = 32;
    public static final FoliageTile EMPTY = new FoliageTile(List.of());

    /** A thousand for each square metre. The thickest real tiles have a few thousand in all. */
    public static final int MAX_INSTANCES = 1_000_000;

    static final int GUID = 16;

    private static final int FILE_VERSION = 3;
    private static final int MAX_GROUPS = 4096;

    public static final int MAX_FILE_BYTES = 8 + MAX_GROUPS * (GUID + 4) + MAX_INSTANCES * Instances.LENGTH;

    /** The instances of one mesh, and where they lie in a file. */
    public record Group(Guid asset, int count, Blob source, long offset) {
        /** No more than so many. Their order is random, so the first are a fair sample. */
        public Instances read(BlobReader cursor, int most) {
            return new Instances(Bytes.wrap(cursor.read(source, offset, Math.min(count, most) * Instances.LENGTH)));
        }
    }

    private final List<Group> groups;
    private final Lazy<Digest> digest = new Lazy<>(() -> Uncheck.get(() -> Digest.of(asFile())));

    FoliageTile(List<Group> groups) {
        this.groups = groups;
    }

    public static FoliageTile of(Map<Guid, Instances> meshes) {
        List<Group> groups = meshes.entrySet().stream()
                .filter(mesh -> mesh.getValue().count() > 0)
                .map(mesh -> new Group(
                        mesh.getKey(), mesh.getValue().count(), mesh.getValue().bytes(), 0))
                .toList();
        FoliageTile tile = groups.isEmpty() ? EMPTY : new FoliageTile(groups);
        if (tile.count() > MAX_INSTANCES) {
            throw new Refusal(Words.format("One foliage tile can hold at most %,d instances", MAX_INSTANCES));
        }
        return tile;
    }

    public static TileCoord at(double x, double z) {
        return new TileCoord((int) Math.floor(x / SIDE), (int) Math.floor(z / SIDE));
    }

    /** Every tile that has a part in a rectangle of the map. */
    public static Stream<TileCoord> covering(double minX, double minZ, double maxX, double maxZ) {
        TileCoord low = at(minX, minZ);
        TileCoord high = at(maxX, maxZ);
        return IntStream.rangeClosed(low.x(), high.x())
                .boxed()
                .flatMap(x -> IntStream.rangeClosed(low.y(), high.y()).mapToObj(y -> new TileCoord(x, y)));
    }

    /** Reads the content of a Tile_X_Y.foliage, and refuses a damaged one under this path. */
    public static FoliageTile ofFile(String path, Blob file) {
        try (BlobReader cursor = new BlobReader()) {
            int version = new BinaryReader(piece(cursor, file, 0, 4)).i32();
            if (version < 1 || version > FILE_VERSION) {
                throw new Malformed(0, "its version is " + version + ", and the last is " + FILE_VERSION);
            }
            FoliageTile tile = parse(
                    cursor,
                    file,
                    4,
                    Optional.empty(),
                    version < FILE_VERSION ? Instances.LENGTH - 1 : Instances.LENGTH);
            return version == FILE_VERSION
                    ? tile
                    : new FoliageTile(tile.groups.stream()
                            .map(group -> allBaked(group, cursor))
                            .toList());
        } catch (Malformed e) {
            throw new Refusal(e.in(LevelFile.carried(path)).toString(), e);
        }
    }

    /** Reads the heads of a record's groups. With {@code assets}, they name their mesh by its place in that list. */
    static FoliageTile parse(BlobReader cursor, Blob file, long start, Optional<List<Guid>> assets, int stride) {
        int count = new BinaryReader(piece(cursor, file, start, 4)).i32();
        if (count > MAX_GROUPS) {
            throw new Malformed(start, "a tile has " + count + " meshes; the limit is " + MAX_GROUPS);
        }
        List<Group> groups = new ArrayList<>();
        long at = start + 4;
        long total = 0;
        for (int i = 0; i < count; i++) {
            int length = 4 + (assets.isPresent() ? 4 : GUID);
            BinaryReader head = new BinaryReader(piece(cursor, file, at, length));
            Guid asset = assets.map(list -> {
                        int index = head.i32();
                        return (index >= 0 && index < list.size()) ? list.get(index) : Guid.NONE;
                    })
                    .orElseGet(head::bareGuid);
            int instances = Math.max(0, head.i32());
            at += length;
            total += instances;
            if (at + (long) instances * stride > file.size() || total > MAX_INSTANCES) {
                throw new Malformed(
                        at - 4, instances + " instances do not fit in the file, or in the limit for a tile");
            } else if (instances > 0) {
                groups.add(new Group(asset, instances, file, at));
            }
            at += (long) instances * stride;
        }
        return groups.isEmpty() ? EMPTY : new FoliageTile(List.copyOf(groups));
    }

    public List<Group> groups() {
        return groups;
    }

    public int count() {
        return groups.stream().mapToInt(Group::count).sum();
    }

    public boolean isEmpty() {
        return groups.isEmpty();
    }

    /** By mesh, in the stored order. The map is the caller's to change. */
    public Map<Guid, Instances> read() {
        Map<Guid, Instances> meshes = new LinkedHashMap<>();
        try (BlobReader cursor = new BlobReader()) {
            groups.forEach(group -> meshes.merge(
                    group.asset,
                    group.read(cursor, group.count),
                    (first, more) -> new Instances(first.bytes().plus(more.bytes()))));
        }
        return meshes;
    }

    /** Itself where no mesh's instances change. */
    public FoliageTile map(BiFunction<Guid, Instances, Instances> change) {
        Map<Guid, Instances> before = read();
        Map<Guid, Instances> after = new LinkedHashMap<>(before);
        after.replaceAll(change);
        return after.equals(before) ? this : of(after);
    }

    /** The bytes of instances that it keeps in memory. */
    public long bytesHeld() {
        return groups.stream()
                .filter(group -> group.source instanceof Bytes)
                .mapToLong(group -> (long) group.count * Instances.LENGTH)
                .sum();
    }

    /** It reads them only if the counts leave it open. */
    public boolean hasSameInstances(FoliageTile other) {
        return this == other
                || (groups.size() == other.groups.size()
                        && IntStream.range(0, groups.size())
                                .allMatch(i -> groups.get(i).asset.equals(other.groups.get(i).asset)
                                        && groups.get(i).count == other.groups.get(i).count)
                        && (IntStream.range(0, groups.size())
                                        .allMatch(i -> groups.get(i).source == other.groups.get(i).source
                                                && groups.get(i).offset == other.groups.get(i).offset)
                                || digest.get().equals(other.digest.get())));
    }

    /** As a Tile_X_Y.foliage of the last version, put together when it is read. */
    public Blob asFile() {
        return new Blob() {
            @Override
            public long size() {
                return 4 + recordLength(GUID);
            }

            @Override
            public InputStream open() {
                try (BlobReader cursor = new BlobReader()) {
                    BinaryWriter file = new BinaryWriter().i32(FILE_VERSION);
                    record(cursor, BinaryWriter::bareGuid).forEach(piece -> file.bytes(piece.array()));
                    return file.toBytes().open();
                }
            }
        };
    }

    long recordLength(int assetLength) {
        return 4 + groups.size() * (assetLength + 4L) + (long) count() * Instances.LENGTH;
    }

    /** In pieces, so that the instances are not copied. */
    List<Bytes> record(BlobReader cursor, BiConsumer<BinaryWriter, Guid> asset) {
        List<Bytes> pieces =
                new ArrayList<>(List.of(new BinaryWriter().i32(groups.size()).toBytes()));
        for (Group group : groups) {
            BinaryWriter head = new BinaryWriter();
            asset.accept(head, group.asset);
            pieces.add(head.i32(group.count).toBytes());
            pieces.add(group.read(cursor, group.count).bytes());
        }
        return pieces;
    }

    static Bytes piece(BlobReader cursor, Blob file, long offset, int length) {
        if (offset < 0 || offset + length > file.size()) {
            throw new Malformed(Math.max(0, Math.min(offset, file.size())), "the file ends too early");
        }
        return Bytes.wrap(cursor.read(file, offset, length));
    }

    /** Before version 3 an instance lacks its last byte. */
    private static Group allBaked(Group old, BlobReader cursor) {
        int stride = Instances.LENGTH - 1;
        byte[] stored = cursor.read(old.source, old.offset, old.count * stride);
        byte[] whole = new byte[old.count * Instances.LENGTH];
        for (int i = 0; i < old.count; i++) {
            System.arraycopy(stored, i * stride, whole, i * Instances.LENGTH, stride);
            whole[i * Instances.LENGTH + stride] = 1;
        }
        return new Group(old.asset, old.count, Bytes.wrap(whole), 0);
    }
}
