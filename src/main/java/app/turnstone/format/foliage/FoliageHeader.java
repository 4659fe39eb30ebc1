package app.turnstone.format.foliage;

import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.EndianUtils;

/** The head of Foliage.blob, which is all of it that the level hash covers.  */
public final class FoliageHeader {
    private FoliageHeader() {}

    /** How many bytes are hashed. Refuses a header on which the game's load aborts. */
    public static long length(Blob blob) throws IOException {
        return read(blob, new HashSet<>());
    }

    /** The 32 m tiles that have baked foliage. Refuses as {@link #length} does. */
    public static List<TileCoord> tiles(Blob blob) throws IOException {
        Set<TileCoord> tiles = new LinkedHashSet<>();
        read(blob, tiles);
        return List.copyOf(tiles);
    }

    private static long read(Blob blob, Set<TileCoord> seen) throws IOException {
        try (InputStream in = new BufferedInputStream(blob.open())) {
            if (blob.size() < 8) {
                throw fault(blob.size(), "the file ends inside its header");
            }
            int version = EndianUtils.readSwappedInteger(in);
            int tiles = Math.max(0, EndianUtils.readSwappedInteger(in));
            long length = 8 + 16L * tiles;
            if (length + (version < 2 ? 0 : 4) > blob.size()) {
                throw fault(
                        4, "its " + tiles + " tiles do not fit in the file; it was cut short, or is a Git LFS pointer");
            }

            for (int i = 0; i < tiles; i++) {
                TileCoord tile = new TileCoord(EndianUtils.readSwappedInteger(in), EndianUtils.readSwappedInteger(in));
                if (!seen.add(tile)) {
                    throw fault(8 + 16L * i, "tile " + tile + " is listed twice");
                }
                in.skipNBytes(8);
            }
            int assets = version < 2 ? 0 : EndianUtils.readSwappedInteger(in);
            if (assets < 0) {
                throw fault(length, "the number of assets is negative");
            }
            return version < 2 ? length : length + 4 + 16L * assets;
        }
    }

    private static Refusal fault(long offset, String cause) {
        return new Refusal(new Damage(LevelFile.FOLIAGE.path(), offset, cause, true).toString());
    }
}
