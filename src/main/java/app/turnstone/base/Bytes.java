package app.turnstone.base;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** An immutable run of bytes, equal to any other with the same content. */
public final class Bytes implements Blob {
    public static final Bytes EMPTY = new Bytes(new byte[0]);

    private final byte[] data;

    private Bytes(byte[] data) {
        this.data = data;
    }

    /** Takes the array over without copying; the caller must not change it afterwards. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Bytes wrap(byte[] data) {
        return new Bytes(data);
    }

    public static Bytes utf8(String text) {
        return new Bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    /** The content itself, not a copy; the caller must not change it. */
    @JsonValue
    public byte[] array() {
        return data;
    }

    public int length() {
        return data.length;
    }

    public boolean isAllZeros() {
        for (byte next : data) {
            if (next != 0) {
                return false;
            }
        }
        return true;
    }

    public Bytes slice(int from, int to) {
        return from == 0 && to == data.length ? this : new Bytes(Arrays.copyOfRange(data, from, to));
    }

    public Bytes plus(Bytes more) {
        return more.length() == 0 ? this : new Bytes(ArrayUtils.addAll(data, more.data));
    }

    @Override
    public long size() {
        return data.length;
    }

    @Override
    public InputStream open() {
        return new ByteArrayInputStream(data);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes bytes && Arrays.equals(data, bytes.data);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(data);
    }

    @Override
    public String toString() {
        return "The file";
    }
}
