package app.turnstone.store.git;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.store.disk.Disk;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.*;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.FilenameUtils;
import org.eclipse.jgit.internal.storage.file.BasePackIndexWriter;
import org.eclipse.jgit.internal.storage.file.PackIndex;
import org.eclipse.jgit.internal.storage.pack.BinaryDelta;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.transport.PackedObjectInfo;

/** Many objects in one file, which costs one flush where loose objects cost one each. */
record Pack(Path file, Map<ObjectId, Long> offsets) {
    /** About how much content goes into one pack. */
    static final int BYTES = 8 << 20;

    private static final int HEADER_LENGTH = 12;
    private static final int CHECKSUM = Constants.OBJECT_ID_LENGTH;
    private static final int MAX_IN_MEMORY = 256 << 20;

    /** Setting the compressor up takes longer than copying a file this small. */
    private static final int UNCOMPRESSED = 32 << 10;

    /** Where the index is lost or damaged, the pack itself is read as far as it can be. */
    static Pack open(Path file) throws IOException {
        Map<ObjectId, Long> offsets = new HashMap<>();
        byte[] index = Files.isRegularFile(indexOf(file)) ? Files.readAllBytes(indexOf(file)) : new byte[0];
        int end = index.length - CHECKSUM;
        if (end > 0 && Arrays.equals(checksum(index, end), 0, CHECKSUM, index, end, index.length)) {
            PackIndex.read(new ByteArrayInputStream(index))
                    .forEach(entry -> offsets.put(entry.toObjectId(), entry.getOffset()));
        } else if (Files.size(file) <= MAX_IN_MEMORY) {
            scan(Files.readAllBytes(file), offsets);
        }
        return new Pack(file, offsets);
    }

    /** The objects must be in memory. */
    static Pack write(Path folder, Map<ObjectId, GitObject> objects, Disk disk) throws IOException {
        ByteArrayOutputStream pack = new ByteArrayOutputStream(BYTES + BYTES / 4);
        pack.writeBytes(ByteBuffer.allocate(HEADER_LENGTH)
                .put(Constants.PACK_SIGNATURE)
                .putInt(2)
                .putInt(objects.size())
                .array());
        List<PackedObjectInfo> entries = new ArrayList<>();
        Map<ObjectId, Long> offsets = new HashMap<>();
        Deflater plain = new Deflater(Deflater.NO_COMPRESSION);
        Deflater quick = new Deflater(Deflater.BEST_SPEED);
        try {
            for (Map.Entry<ObjectId, GitObject> object : objects.entrySet()) {
                PackedObjectInfo entry = new PackedObjectInfo(object.getKey());
                entry.setOffset(pack.size());
                CheckedOutputStream out = new CheckedOutputStream(pack, new CRC32());
                writeEntry(out, object.getValue(), object.getValue().content().size() < UNCOMPRESSED ? plain : quick);
                entry.setCRC((int) out.getChecksum().getValue());
                entries.add(entry);
                offsets.put(object.getKey(), entry.getOffset());
            }
        } finally {
            plain.end();
            quick.end();
        }
        pack.writeBytes(new byte[CHECKSUM]);
        byte[] content = pack.toByteArray();
        byte[] checksum = checksum(content, content.length - CHECKSUM);
        System.arraycopy(checksum, 0, content, content.length - CHECKSUM, CHECKSUM);
        entries.sort(Comparator.naturalOrder());
        ByteArrayOutputStream index = new ByteArrayOutputStream();
        BasePackIndexWriter.createVersion(index, 2).write(entries, checksum);
        Path file = Files.createDirectories(folder)
                .resolve("pack-" + ObjectId.fromRaw(checksum).name() + ".pack");
        disk.replace(file, Bytes.wrap(content));
        disk.replace(indexOf(file), Bytes.wrap(index.toByteArray()));
        return new Pack(file, offsets);
    }

    /** Unverified. We write no deltas, but {@code git gc} does. */
    GitObject read(long offset) throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            DataInputStream in = new DataInputStream(Channels.newInputStream(channel.position(offset)));
            Header header = Header.read(in);
            long base = 0;
            if (header.type == Constants.OBJ_OFS_DELTA) {
                base = -1;
                for (int next = 0x80; next >= 0x80; base = (base + 1) << 7 | (next & 0x7F)) {
                    next = in.readUnsignedByte();
                }
            }
            long start = channel.position();
            GitObject entry = new GitObject(header.type, new StreamedBlob(header.size, () -> inflate(start)));
            if (base > 0 && base < offset) {
                GitObject source = read(offset - base);
                return new GitObject(source.type(), Bytes.wrap(BinaryDelta.apply(source.bytes(), entry.bytes())));
            }
            return entry;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (IllegalArgumentException | IndexOutOfBoundsException | Refusal e) {
            throw new ZipException("bad delta");
        }
    }

    /** A pack is named for the checksum that ends it, which a cut or a run of zeros does not leave. */
    boolean endsInItsName() throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            byte[] end = Channels.newInputStream(channel.position(Math.max(0, channel.size() - CHECKSUM)))
                    .readNBytes(CHECKSUM);
            return file.endsWith("pack-" + HexFormat.of().formatHex(end) + ".pack");
        }
    }

    void delete(Disk disk) throws IOException {
        disk.delete(indexOf(file));
        disk.delete(file);
    }

    private InputStream inflate(long start) throws IOException {
        return new InflaterInputStream(new BufferedInputStream(
                Channels.newInputStream(Files.newByteChannel(file).position(start))));
    }

    private record Header(int type, long size) {
        static Header read(DataInputStream in) throws IOException {
            int next = in.readUnsignedByte();
            int type = next >> 4 & 7;
            long size = next & 15;
            for (int shift = 4; next >= 0x80 && shift < 56; shift += 7) {
                next = in.readUnsignedByte();
                size |= (long) (next & 0x7F) << shift;
            }
            if ((type < Constants.OBJ_COMMIT || type > Constants.OBJ_BLOB) && type != Constants.OBJ_OFS_DELTA) {
                throw new ZipException("unknown type");
            }
            return new Header(type, size);
        }
    }

    private static void writeEntry(OutputStream out, GitObject object, Deflater deflater) throws IOException {
        byte[] content = object.bytes();
        int next = object.type() << 4 | (content.length & 15);
        for (int rest = content.length >> 4; rest > 0; rest >>= 7) {
            out.write(next | 0x80);
            next = rest & 0x7F;
        }
        out.write(next);
        deflater.reset();
        DeflaterOutputStream deflated = new DeflaterOutputStream(out, deflater, content.length + 64);
        deflated.write(content);
        deflated.finish();
    }

    /** Stops at the checksum that ends the pack, or at the first damage. */
    @SuppressWarnings("EmptyCatch")
    private static void scan(byte[] pack, Map<ObjectId, Long> offsets) {
        Inflater inflater = new Inflater();
        try {
            for (int at = HEADER_LENGTH; at < pack.length - CHECKSUM; inflater.reset()) {
                ByteArrayInputStream in = new ByteArrayInputStream(pack, at, pack.length - at);
                Header header = Header.read(new DataInputStream(in));
                int start = pack.length - in.available();
                byte[] content = new InflaterInputStream(in, inflater).readNBytes(MAX_IN_MEMORY);
                offsets.put(new GitObject(header.type, Bytes.wrap(content)).id(), (long) at);
                at = start + (int) inflater.getBytesRead();
            }
        } catch (IOException e) {
        } finally {
            inflater.end();
        }
    }

    private static byte[] checksum(byte[] data, int length) {
        MessageDigest digest = Constants.newMessageDigest();
        digest.update(data, 0, length);
        return digest.digest();
    }

    private static Path indexOf(Path pack) {
        return pack.resolveSibling(FilenameUtils.removeExtension(String.valueOf(pack.getFileName())) + ".idx");
    }
}
