package app.turnstone.format.foliage;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.IdentityCache;
import app.turnstone.base.Refusal;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.Malformed;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/** A Foliage.blob as it was read: its header at once, and the head of each tile when that is first asked for. */
final class StoredFoliage {
    static final StoredFoliage NONE =
            new StoredFoliage(Bytes.EMPTY, new Index(Map.of(), Optional.empty(), new ConcurrentHashMap<>()));

    /** Sixteen times the tiles of the largest level. */
    private static final int MAX_TILES = 1 << 20;

    private static final int MAX_ASSETS = 1 << 16;
    private static final IdentityCache<Blob, Index> INDEXES = new IdentityCache<>();

    /** The groups in {@code heads} have no source, so that the cache does not keep the file alive. */
    private record Index(
            Map<TileCoord, Long> offsets, Optional<List<Guid>> assets, Map<TileCoord, List<FoliageTile.Group>> heads) {}

    final Blob file;

    private final Index index;

    private StoredFoliage(Blob file, Index index) {
        this.file = file;
        this.index = index;
    }

    /** Refuses a damaged header. */
    static StoredFoliage of(Blob file) {
        return new StoredFoliage(file, INDEXES.get(file, blob -> refusing(() -> index(blob))));
    }

    /** In the file's order. */
    Set<TileCoord> tiles() {
        return index.offsets.keySet();
    }

    /** Refuses a damaged record. */
    FoliageTile tile(TileCoord at, BlobReader cursor) {
        Long offset = index.offsets.get(at);
        if (offset == null) {
            return FoliageTile.EMPTY;
        }
        List<FoliageTile.Group> heads = index.heads.get(at);
        if (heads == null) {
            heads = withSource(
                    refusing(() -> FoliageTile.parse(cursor, file, offset, index.assets, Instances.LENGTH))
                            .groups(),
                    Bytes.EMPTY);
            index.heads.put(at, heads);
        }
        return new FoliageTile(withSource(heads, file));
    }

    private static List<FoliageTile.Group> withSource(List<FoliageTile.Group> groups, Blob source) {
        return groups.stream()
                .map(group -> new FoliageTile.Group(group.asset(), group.count(), source, group.offset()))
                .toList();
    }

    private static Index index(Blob file) {
        long length = Uncheck.get(() -> FoliageHeader.length(file));
        if (length > 12 + 16L * (MAX_TILES + MAX_ASSETS)) {
            throw new Malformed(
                    4, "it lists more than " + MAX_TILES + " tiles or " + MAX_ASSETS + " meshes, which are the limits");
        }
        try (BlobReader cursor = new BlobReader()) {
            BinaryReader in = new BinaryReader(FoliageTile.piece(cursor, file, 0, (int) length));
            int version = in.i32();
            if (version < 1 || version > FoliageBlob.VERSION) {
                throw new Malformed(0, "its version is " + version + ", and the last is " + FoliageBlob.VERSION);
            }
            Map<TileCoord, Long> offsets = new LinkedHashMap<>();
            Set<Long> used = new HashSet<>();
            for (int left = in.i32(); left > 0; left--) {
                TileCoord at = new TileCoord(in.i32(), in.i32());
                long offset = in.u64();
                if (offset < 0 || !used.add(offset)) {
                    throw new Malformed(in.position() - 8, "its tiles overlap");
                }
                offsets.put(at, length + offset);
            }
            return new Index(
                    offsets,
                    version < 2 ? Optional.empty() : Optional.of(in.list(in.i32(), in::bareGuid)),
                    new ConcurrentHashMap<>());
        }
    }

    private static <T> T refusing(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Malformed e) {
            throw new Refusal(e.in(LevelFile.FOLIAGE).toString(), e);
        }
    }
}
