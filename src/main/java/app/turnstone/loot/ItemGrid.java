package app.turnstone.loot;

import app.turnstone.assets.Dat;
import app.turnstone.level.value.Limit;
import java.util.BitSet;

/** The cells of a crate or a piece of clothing. An item takes the first free place from the top left, and is turned if it must be. */
final class ItemGrid {
    private final int width;
    private final int height;
    private final BitSet taken = new BitSet();

    ItemGrid(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** An asset's size in cells, from 1 to 255. */
    static int cells(Dat body, String key) {
        return Math.max(1, Math.min(Limit.BYTE, body.integer(key, 1)));
    }

    /** Whether it found room. */
    boolean add(int across, int down) {
        return place(across, down) || place(down, across);
    }

    int used() {
        return taken.cardinality();
    }

    int size() {
        return width * height;
    }

    private boolean place(int across, int down) {
        for (int corner = taken.nextClearBit(0);
                corner / width + down <= height;
                corner = taken.nextClearBit(corner + 1)) {
            boolean free = corner % width + across <= width;
            for (int row = 0; row < down && free; row++) {
                int next = taken.nextSetBit(corner + row * width);
                free = next < 0 || next >= corner + row * width + across;
            }
            if (free) {
                for (int row = 0; row < down; row++) {
                    taken.set(corner + row * width, corner + row * width + across);
                }
                return true;
            }
        }
        return false;
    }
}
