package app.turnstone.unity.file;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Chosen ranges of an unpacked stream, in a file: their bytes back to back, then the offset and size of each, then their
 * count, a checksum of that list, and a mark that shows the file to be complete.
 */
public final class RangeFile implements Storage {
    private static final long COMPLETE = 0x5475726E_52616E67L;
    private static final int TRAILER = 16;
    private static final int ENTRY = 16;
    private static final int MAX_RANGES = 1 << 22;

    /** The largest file that is written, about five times the whole of the game's own bundle. */
    private static final long MAX_BYTES = 8L << 30;

    private record Kept(Range range, long position) {}

    /** Not a channel, which an interrupt of any one reader would close for all. */
    private final RandomAccessFile file;

    private final NavigableMap<Long, Kept> kept = new TreeMap<>();
    private long length;
    private @Nullable Path temporary;

    private RangeFile(RandomAccessFile file) {
        this.file = file;
    }

    /** For an empty file. What has been appended can be read at once. */
    public static RangeFile create(Path path) throws IOException {
        return new RangeFile(new RandomAccessFile(path.toFile(), "rw"));
    }

    /** Opens a file that was {@linkplain #finish finished}. */
    public static RangeFile open(Path path) throws IOException {
        RangeFile opened = new RangeFile(new RandomAccessFile(path.toFile(), "r"));
        try {
            opened.readIndex();
            return opened;
        } catch (IOException e) {
            opened.close();
            throw e;
        }
    }

    /** Opens a finished file, and deletes it when it is closed. */
    public static RangeFile openTemporary(Path path) throws IOException {
        RangeFile opened = open(path);
        opened.temporary = path;
        return opened;
    }

    private void readIndex() throws IOException {
        long end = file.length() - TRAILER;
        file.seek(end);
        int count = file.readInt();
        int checksum = file.readInt();
        if (file.readLong() != COMPLETE || count < 0 || count > Math.min(MAX_RANGES, end / ENTRY)) {
            throw new IOException("It is incomplete");
        }
        ByteBuffer index = ByteBuffer.allocate(count * ENTRY);
        file.seek(end - index.capacity());
        file.readFully(index.array());
        while (index.hasRemaining()) {
            note(new Range(index.getLong(), index.getLong()));
        }
        if (checksum != checksum(index.array()) || length != end - index.capacity()) {
            throw new IOException("Its list of contents is damaged");
        }
    }

    /** Takes in those of the ranges that it lacks, in one forward pass. */
    public synchronized void append(Collection<Range> ranges, Unpacker from) throws IOException {
        OutputStream out = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                file.write(value);
            }

            @Override
            public void write(byte[] bytes, int offset, int size) throws IOException {
                file.write(bytes, offset, size);
            }
        };
        file.seek(length);
        for (Range range : Range.merged(ranges.stream()
                .filter(one -> one.size() > 0 && find(one) == null)
                .toList())) {
            BundleException.limited(length + range.size(), MAX_BYTES, "bytes of models and textures");
            from.copy(range, out);
            note(range);
        }
    }

    /** Writes the list of contents, and waits until the disk has everything. */
    public synchronized void finish() throws IOException {
        ByteBuffer index = ByteBuffer.allocate(kept.size() * ENTRY);
        kept.values().stream()
                .sorted(Comparator.comparingLong(Kept::position))
                .forEach(one -> index.putLong(one.range.offset()).putLong(one.range.size()));
        file.seek(length);
        file.write(index.array());
        file.writeInt(kept.size());
        file.writeInt(checksum(index.array()));
        file.writeLong(COMPLETE);
        file.getFD().sync();
    }

    @Override
    public synchronized ByteBuffer read(Range range) {
        Kept holder = find(range);
        if (holder == null && range.size() > 0) {
            throw BundleException.unsupported("data that was left packed, since no model uses it");
        }
        byte[] bytes = new byte[(int) BundleException.limited(range.size(), MAX_READ, "bytes in one object")];
        try {
            file.seek(holder == null ? 0 : holder.position + range.offset() - holder.range.offset());
            file.readFully(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private @Nullable Kept find(Range range) {
        Map.Entry<Long, Kept> before = kept.floorEntry(range.offset());
        return before != null && range.end() <= before.getValue().range.end() ? before.getValue() : null;
    }

    private void note(Range range) {
        kept.put(range.offset(), new Kept(range, length));
        length += range.size();
    }

    private static int checksum(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return (int) sum.getValue();
    }

    @Override
    public synchronized void close() {
        IOUtils.closeQuietly(file);
        if (temporary != null) {
            FileUtils.deleteQuietly(temporary.toFile());
        }
    }
}
