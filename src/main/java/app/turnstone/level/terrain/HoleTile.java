package app.turnstone.level.terrain;

import app.turnstone.base.Bytes;
import java.util.Arrays;

/** Which of a tile's 256 by 256 cells have ground, as it lies in its file: a version byte, then a bit a cell. */
public record HoleTile(Bytes bytes) {
    public static final int LENGTH = 1 + 256 * 32;
    public static final HoleTile SOLID = solid();

    private static HoleTile solid() {
        byte[] data = new byte[LENGTH];
        Arrays.fill(data, (byte) 255);
        data[0] = 1;
        return new HoleTile(Bytes.wrap(data));
    }

    /** Opens or fills a cell in a tile's bytes while they are being built. */
    public static void put(byte[] data, int row, int column, boolean hole) {
        int at = 1 + 32 * row + column / 8;
        int bit = 1 << (column % 8);
        data[at] = (byte) (hole ? data[at] & ~bit : data[at] | bit);
    }

    public boolean isHole(int row, int column) {
        return (bytes.array()[1 + 32 * row + column / 8] >> (column % 8) & 1) == 0;
    }
}
