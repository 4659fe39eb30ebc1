package app.turnstone.format.foliage;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * The content of Foliage.blob: the file that was read, and the tiles that have been changed since. An edit costs only
 * its own tiles, and the whole is put together tile by tile as it is written.
 */
public final class FoliageBlob implements Blob {
    public static final FoliageBlob EMPTY = new FoliageBlob(StoredFoliage.NONE, HashTreePMap.empty());

    static final int VERSION = 2;

    /** The tiles that have instances, in order, with the header that describes them. */
    private record Layout(List<FoliageTile> tiles, List<Guid> assets, Bytes header, long size) {}

    private final StoredFoliage stored;
    private final PMap<TileCoord, FoliageTile> changed;

    /** It lists every tile, so undo steps must not hold on to it. */
    private volatile SoftReference<@Nullable Layout> layout = new SoftReference<>(null);

    private FoliageBlob(StoredFoliage stored, PMap<TileCoord, FoliageTile> changed) {
        this.stored = stored;
        this.changed = changed;
    }

    /** Reads only the header, and refuses a damaged one. */
    public static FoliageBlob of(Blob content) {
        return content instanceof FoliageBlob edited
                ? edited
                : new FoliageBlob(StoredFoliage.of(content), HashTreePMap.empty());
    }

    /** Whether or not the game reads that file. */
    public static FoliageBlob in(Level level) {
        return level.has(LevelFile.FOLIAGE) ? of(level.get(LevelFile.FOLIAGE)) : EMPTY;
    }

    /** The file's tiles in its order, and then the new ones. Some may be empty. */
    public Stream<TileCoord> coordinates() {
        return Stream.concat(
                stored.tiles().stream(),
                changed.keySet().stream()
                        .filter(at -> !stored.tiles().contains(at))
                        .sorted());
    }

    public FoliageTile tile(TileCoord at) {
        try (BlobReader cursor = new BlobReader()) {
            return tile(at, cursor);
        }
    }

    /** The tiles that have instances. It reads the head of each, and no instance. */
    public Map<TileCoord, FoliageTile> tiles() {
        Map<TileCoord, FoliageTile> tiles = new LinkedHashMap<>();
        try (BlobReader cursor = new BlobReader()) {
            coordinates().forEach(at -> tiles.put(at, tile(at, cursor)));
        }
        tiles.values().removeIf(FoliageTile::isEmpty);
        return tiles;
    }

    public FoliageBlob with(Map<TileCoord, FoliageTile> tiles) {
        PMap<TileCoord, FoliageTile> next = changed;
        try (BlobReader cursor = new BlobReader()) {
            for (Map.Entry<TileCoord, FoliageTile> tile : tiles.entrySet()) {
                next = tile.getValue().hasSameInstances(stored.tile(tile.getKey(), cursor))
                        ? next.minus(tile.getKey())
                        : next.plus(tile.getKey(), tile.getValue());
            }
        }
        return new FoliageBlob(stored, next);
    }

    /** What to store in a level: the very file that was read, while no tile differs from it. */
    public Blob content() {
        return (changed.isEmpty() && stored != StoredFoliage.NONE) ? stored.file : this;
    }

    /** For two edits of one file this reads nothing that neither has changed. */
    public List<TileCoord> changedSince(FoliageBlob other) {
        Stream<TileCoord> suspects = stored.file == other.stored.file
                ? Stream.concat(changed.keySet().stream(), other.changed.keySet().stream())
                        .filter(at -> changed.get(at) != other.changed.get(at))
                : Stream.concat(coordinates(), other.coordinates());
        try (BlobReader mine = new BlobReader();
                BlobReader theirs = new BlobReader()) {
            return suspects.distinct()
                    .filter(at -> !tile(at, mine).hasSameInstances(other.tile(at, theirs)))
                    .toList();
        }
    }

    /** The bytes of instances that it keeps in memory and the earlier content does not. */
    public long bytesHeldSince(Object earlier) {
        return changed.entrySet().stream()
                .filter(tile ->
                        !(earlier instanceof FoliageBlob old && old.changed.get(tile.getKey()) == tile.getValue()))
                .mapToLong(tile -> 200 + tile.getValue().bytesHeld())
                .sum();
    }

    @Override
    public long size() {
        return layout().size;
    }

    /** As the game writes it: only tiles with instances, back to back, and the meshes in the order of their first use. */
    @Override
    public InputStream open() {
        Layout whole = layout();
        BlobReader cursor = new BlobReader();
        Iterator<FoliageTile> tiles = whole.tiles.iterator();
        return new InputStream() {
            private InputStream piece = whole.header.open();
            private Iterator<Bytes> pieces = Collections.emptyIterator();

            @Override
            public int read() throws IOException {
                return current().read();
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return current().read(into, offset, length);
            }

            @Override
            public long transferTo(OutputStream out) throws IOException {
                // The usual 8 KiB at a time would double the time that a large file takes to write.
                byte[] buffer = new byte[1 << 19];
                long total = 0;
                for (int read; (read = readNBytes(buffer, 0, buffer.length)) > 0; total += read) {
                    out.write(buffer, 0, read);
                }
                return total;
            }

            @Override
            public void close() {
                cursor.close();
            }

            private InputStream current() throws IOException {
                while (piece.available() == 0 && (pieces.hasNext() || tiles.hasNext())) {
                    if (!pieces.hasNext()) {
                        pieces = tiles.next()
                                .record(cursor, (out, asset) -> out.i32(whole.assets.indexOf(asset)))
                                .iterator();
                    }
                    piece = pieces.next().open();
                }
                return piece;
            }
        };
    }

    @Override
    public String toString() {
        return LevelFile.FOLIAGE.path();
    }

    private FoliageTile tile(TileCoord at, BlobReader cursor) {
        FoliageTile tile = changed.get(at);
        return tile != null ? tile : stored.tile(at, cursor);
    }

    private Layout layout() {
        Layout known = layout.get();
        if (known == null) {
            Map<TileCoord, FoliageTile> tiles = tiles();
            List<Guid> assets = tiles.values().stream()
                    .flatMap(tile -> tile.groups().stream())
                    .map(FoliageTile.Group::asset)
                    .distinct()
                    .toList();
            BinaryWriter out = new BinaryWriter().i32(VERSION).i32(tiles.size());
            long offset = 0;
            for (Map.Entry<TileCoord, FoliageTile> tile : tiles.entrySet()) {
                out.i32(tile.getKey().x()).i32(tile.getKey().y()).u64(offset);
                offset += tile.getValue().recordLength(4);
            }
            out.i32(assets.size());
            assets.forEach(out::bareGuid);
            Bytes header = out.toBytes();
            known = new Layout(List.copyOf(tiles.values()), assets, header, header.length() + offset);
            layout = new SoftReference<>(known);
        }
        return known;
    }
}
