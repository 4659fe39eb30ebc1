package app.turnstone.unity;

import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.Range;
import app.turnstone.unity.file.SerializedFile;
import app.turnstone.unity.file.Value;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** The interleaved vertices of an uncompressed mesh. */
final class VertexData {
    /** The bytes of a component, by its format's number, which changed twice. */
    private static final int[] SIZES_UP_TO_5 = {4, 2, 1, 1, 4};

    private static final int[] SIZES_2017 = {4, 2, 1, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4};
    private static final int[] SIZES_2019 = {4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4};
    private static final int FLOAT = 0;
    private static final int HALF = 1;

    private record Channel(int stream, int offset, int format, int dimension) {}

    private record Layout(long start, long stride) {}

    private final SerializedFile file;
    private final Value fields;
    private final ByteBuffer data;
    private final List<Channel> channels;
    private final int count;

    VertexData(SerializedFile file, Value mesh, int maxVertices) {
        this.file = file;
        fields = mesh.get("m_VertexData");
        count = (int) BundleException.limited(fields.get("m_VertexCount").whole(), maxVertices, "vertices in one mesh");
        data = file.streamed(mesh)
                .map(file.storage()::read)
                .orElseGet(() -> fields.get("m_DataSize").bytes());
        channels = fields.items("m_Channels").stream()
                .map(channel -> new Channel(
                        channel.integer("stream") & 0xFF,
                        channel.integer("offset") & 0xFF,
                        channel.integer("format") & 0xFF,
                        channel.integer("dimension") & 15))
                .toList();
    }

    float[] positions() {
        return read(0, 3).orElseGet(() -> {
            if (count > 0) {
                throw BundleException.unsupported("a mesh whose positions are not floating-point numbers");
            }
            return new float[0];
        });
    }

    float[] uvs() {
        return read(file.isAtLeast(2018, 0) ? 4 : 3, 2).orElseGet(() -> new float[2 * count]);
    }

    private Optional<float[]> read(int index, int components) {
        Channel channel = index < channels.size() ? channels.get(index) : null;
        if (count == 0 || channel == null || channel.dimension < components || channel.format > HALF) {
            return Optional.empty();
        }
        Layout layout = layout(channel.stream);
        int size = componentSize(channel);
        if (layout.stride < (long) components * size) {
            throw BundleException.damaged("the vertices of a mesh overlap");
        }
        Range range = new Range(0, data.limit())
                .part(layout.start + channel.offset, (count - 1) * layout.stride + (long) components * size);
        float[] values = new float[count * components];
        for (int i = 0; i < values.length; i++) {
            int at = (int) (range.offset() + i / components * layout.stride) + i % components * size;
            values[i] = channel.format == FLOAT ? data.getFloat(at) : fromHalf(data.getShort(at));
        }
        return Optional.of(values);
    }

    /** Unity 4 stores it. Later, streams follow one another on multiples of 16. */
    private Layout layout(int stream) {
        if (fields.has("m_Streams")) {
            return fields.items("m_Streams").stream()
                    .skip(stream)
                    .findFirst()
                    .map(stored -> new Layout(stored.get("offset").whole(), stored.integer("stride")))
                    .orElseThrow(() -> BundleException.damaged("a mesh lacks its vertex stream " + stream));
        }
        long start = 0;
        for (int earlier = 0; earlier < stream; earlier++) {
            start = (start + count * stride(earlier) + 15) & ~15L;
        }
        return new Layout(start, stride(stream));
    }

    private long stride(int stream) {
        return channels.stream()
                .filter(channel -> channel.stream == stream && channel.dimension > 0)
                .mapToLong(channel -> (long) channel.dimension * componentSize(channel))
                .sum();
    }

    private int componentSize(Channel channel) {
        int[] sizes = file.isAtLeast(2019, 0) ? SIZES_2019 : file.isAtLeast(2017, 0) ? SIZES_2017 : SIZES_UP_TO_5;
        if (channel.format >= sizes.length) {
            throw BundleException.unsupported("vertex format " + channel.format);
        }
        return sizes[channel.format];
    }

    private static float fromHalf(short bits) {
        int exponent = bits >> 10 & 31;
        int fraction = bits & 1023;
        float size = exponent == 0 ? Math.scalb((float) fraction, -24) : Math.scalb(1024f + fraction, exponent - 25);
        return bits < 0 ? -size : size;
    }
}
