package app.turnstone.unity.file;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads a table from front to back, and refuses to run past its end. */
final class Cursor {
    private final ByteBuffer bytes;
    private final String part;

    /** @param part what the bytes are, for messages */
    Cursor(ByteBuffer bytes, ByteOrder order, String part) {
        this.bytes = bytes.slice().order(order);
        this.part = part;
    }

    int position() {
        return bytes.position();
    }

    int u8() {
        return need(1).get() & 0xFF;
    }

    int u16() {
        return need(2).getShort() & 0xFFFF;
    }

    int i32() {
        return need(4).getInt();
    }

    long u32() {
        return Integer.toUnsignedLong(i32());
    }

    long i64() {
        return need(8).getLong();
    }

    /** A count of records that take at least so many bytes each, and so must fit in what is left. */
    int count(int leastBytes) {
        int count = i32();
        if (count < 0 || count > bytes.remaining() / leastBytes) {
            throw damaged("counts " + count + " records, which cannot fit");
        }
        return count;
    }

    /** Text that ends with a zero. */
    String text() {
        int start = position();
        while (u8() != 0) {
            if (position() - start > 4096) {
                throw damaged("has a name without an end");
            }
        }
        byte[] text = new byte[position() - start - 1];
        bytes.get(start, text);
        return new String(text, StandardCharsets.UTF_8);
    }

    ByteBuffer slice(long size) {
        int start = position();
        skip(size);
        return bytes.slice(start, (int) size);
    }

    void skip(long size) {
        need(size).position(position() + (int) size);
    }

    void align(int multiple) {
        skip(Math.floorMod(-position(), multiple));
    }

    BundleException damaged(String fault) {
        return BundleException.damaged(part + " " + fault + " (at byte " + position() + " of it)");
    }

    private ByteBuffer need(long size) {
        if (size < 0 || size > bytes.remaining()) {
            throw damaged("ends too soon");
        }
        return bytes;
    }
}
