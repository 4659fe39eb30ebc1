package app.turnstone.unity;

import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.Value;
import java.nio.ByteBuffer;

/** One member of a compressed mesh: numbers of a few bits each, the lowest bit first. */
final class PackedNumbers {
    private final Value fields;
    private final ByteBuffer data;
    private final int count;
    private final int bits;

    PackedNumbers(Value fields) {
        this.fields = fields;
        data = fields.get("m_Data").bytes();
        count = fields.integer("m_NumItems");
        bits = fields.integer("m_BitSize");
        if (count < 0 || bits < 0 || bits > 32 || (long) count * bits > 8L * data.limit()) {
            throw tooShort();
        }
    }

    int count() {
        return count;
    }

    int whole(int index) {
        long first = (long) index * bits;
        long value = 0;
        for (int i = 0; 8L * i < first % 8 + bits && bits > 0; i++) {
            value |= (data.get((int) (first / 8) + i) & 0xFFL) << (8 * i);
        }
        return (int) (value >> (first % 8) & ((1L << bits) - 1));
    }

    /** Of each vertex's {@code stored} components, the first {@code kept}. */
    float[] floats(int vertices, int stored, int kept) {
        if ((long) vertices * stored > count) {
            throw tooShort();
        }
        float start = fields.number("m_Start");
        double step = bits == 0 ? 0 : fields.number("m_Range") / (double) ((1L << bits) - 1);
        float[] values = new float[vertices * kept];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (start + step * Integer.toUnsignedLong(whole(i / kept * stored + i % kept)));
        }
        return values;
    }

    private static BundleException tooShort() {
        return BundleException.damaged("a compressed mesh has less data than it counts");
    }
}
