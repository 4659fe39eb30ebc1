package app.turnstone.unity.texture;

import java.nio.ByteBuffer;

/** Reads bits, the highest of each byte first, and zeros past the end. */
final class BitReader {
    private final ByteBuffer bytes;
    private long position;

    BitReader(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    int bit() {
        long at = position++;
        return at >> 3 < bytes.limit() ? bytes.get((int) (at >> 3)) >> (7 - (at & 7)) & 1 : 0;
    }

    int bits(int count) {
        int value = 0;
        for (int i = 0; i < count; i++) {
            value = value << 1 | bit();
        }
        return value;
    }
}
