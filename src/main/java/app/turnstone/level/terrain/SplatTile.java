package app.turnstone.level.terrain;

import app.turnstone.base.Bytes;
import app.turnstone.level.hierarchy.ListedTile;

/** A tile's 256 by 256 cells of eight material weights, as they lie in its file. Real weights do not always sum to 255. */
public record SplatTile(Bytes bytes) {
    public static final int CELLS = 256;
    public static final int LAYERS = ListedTile.LAYERS;
    public static final int LENGTH = LAYERS * CELLS * CELLS;

    /** All layer 0. */
    public static final SplatTile PLAIN = plain();

    private static SplatTile plain() {
        byte[] data = new byte[LENGTH];
        for (int at = 0; at < LENGTH; at += LAYERS) {
            data[at] = (byte) 255;
        }
        return new SplatTile(Bytes.wrap(data));
    }

    /** Where a cell's weights start in the bytes. */
    public static int offset(int row, int column) {
        return LAYERS * (CELLS * row + column);
    }

    /** Writes a cell into a tile's bytes while they are being built, rounding the shares so that they sum to 255. */
    public static void put(byte[] data, int offset, double[] shares) {
        double total = 0;
        for (double share : shares) {
            total += share;
        }
        double running = 0;
        long written = 0;
        for (int layer = 0; layer < LAYERS; layer++) {
            running += shares[layer];
            long upTo = total > 0 ? Math.round(running / total * 255) : 255;
            data[offset + layer] = (byte) (upTo - written);
            written = upTo;
        }
    }

    /** The sum of each layer's weights over the tile. */
    public long[] totals() {
        long[] totals = new long[LAYERS];
        byte[] data = bytes.array();
        for (int at = 0; at < LENGTH; at++) {
            totals[at % LAYERS] += data[at] & 255;
        }
        return totals;
    }

    public int weight(int row, int column, int layer) {
        return bytes.array()[offset(row, column) + layer] & 255;
    }
}
