package app.turnstone.format.foliage;

import app.turnstone.base.Bytes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** Placed copies of one mesh, as they are stored: three axes, a position, and whether a bake put it there. */
public record Instances(Bytes bytes) {
    public static final int LENGTH = 65;
    public static final Instances NONE = new Instances(Bytes.EMPTY);

    private static final int POSITION = 48;
    private static final int BAKED = 64;
    private static final VarHandle FLOAT = MethodHandles.byteArrayViewVarHandle(float[].class, ByteOrder.LITTLE_ENDIAN);

    public int count() {
        return bytes.length() / LENGTH;
    }

    public float x(int index) {
        return number(index, POSITION);
    }

    public float y(int index) {
        return number(index, POSITION + 4);
    }

    public float z(int index) {
        return number(index, POSITION + 8);
    }

    /** The next bake removes it. One that is not baked was painted, and stays. */
    public boolean isBaked(int index) {
        return bytes.array()[index * LENGTH + BAKED] != 0;
    }

    /** Tells an instance from the others of its mesh, however the ground under it has moved. */
    public long spot(int index) {
        return (long) Float.floatToRawIntBits(x(index)) << 32
                | Integer.toUnsignedLong(Float.floatToRawIntBits(z(index)));
    }

    /** From the mesh's own space to the world. */
    public Matrix4x3f matrix(int i) {
        return new Matrix4x3f(
                number(i, 0),
                number(i, 4),
                number(i, 8),
                number(i, 16),
                number(i, 20),
                number(i, 24),
                number(i, 32),
                number(i, 36),
                number(i, 40),
                x(i),
                y(i),
                z(i));
    }

    public Instances one(int index) {
        return new Instances(bytes.slice(index * LENGTH, (index + 1) * LENGTH));
    }

    /** Itself where all are wanted. */
    public Instances where(IntPredicate wanted) {
        Builder kept = new Builder();
        for (int i = 0; i < count(); i++) {
            if (wanted.test(i)) {
                kept.add(this, i);
            }
        }
        return kept.count == count() ? this : kept.build();
    }

    private float number(int index, int offset) {
        return (float) FLOAT.get(bytes.array(), index * LENGTH + offset);
    }

    /** Gathers instances. */
    public static final class Builder {
        /** Instances are kept in pieces of so many, which never need copying to a larger array. */
        private static final int PIECE = 32;

        private final List<byte[]> pieces = new ArrayList<>();

        /** The last piece. */
        private byte[] data = {};

        private int count;

        public int count() {
            return count;
        }

        /** Byte for byte. */
        public Builder add(Instances from, int index) {
            int at = grow();
            System.arraycopy(from.bytes.array(), index * LENGTH, data, at, LENGTH);
            return this;
        }

        public Builder addAll(Instances from) {
            for (int i = 0; i < from.count(); i++) {
                add(from, i);
            }
            return this;
        }

        public Builder add(Matrix4x3fc m, boolean baked) {
            int at = grow();
            column(at, m.m00(), m.m01(), m.m02(), 0);
            column(at + 16, m.m10(), m.m11(), m.m12(), 0);
            column(at + 32, m.m20(), m.m21(), m.m22(), 0);
            column(at + POSITION, m.m30(), m.m31(), m.m32(), 1);
            data[at + BAKED] = (byte) (baked ? 1 : 0);
            return this;
        }

        public Instances build() {
            byte[] all = new byte[count * LENGTH];
            for (int i = 0; i < count; i++) {
                copy(i, all, i);
            }
            return new Instances(Bytes.wrap(all));
        }

        /** In random order, since lower graphics settings draw only the first of them. */
        public Instances shuffled(RandomGenerator random) {
            int[] order = IntStream.range(0, count).toArray();
            byte[] mixed = new byte[count * LENGTH];
            for (int i = 0; i < count; i++) {
                int pick = random.nextInt(i, count);
                copy(order[pick], mixed, i);
                order[pick] = order[i];
            }
            return new Instances(Bytes.wrap(mixed));
        }

        private void column(int at, float x, float y, float z, float w) {
            FLOAT.set(data, at, x);
            FLOAT.set(data, at + 4, y);
            FLOAT.set(data, at + 8, z);
            FLOAT.set(data, at + 12, w);
        }

        private void copy(int index, byte[] into, int place) {
            System.arraycopy(pieces.get(index / PIECE), index % PIECE * LENGTH, into, place * LENGTH, LENGTH);
        }

        private int grow() {
            if (count % PIECE == 0) {
                data = new byte[PIECE * LENGTH];
                pieces.add(data);
            }
            return count++ % PIECE * LENGTH;
        }
    }
}
