package app.turnstone.assets;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.turnstone.assets.AssetReader.Found;
import app.turnstone.assets.FolderScan.Folder;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Release;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/** A scan as bytes. They end in a checksum that also covers the build which wrote them, so no other build reads them. */
final class AssetScanFormat {
    private static final IdSpace[] SPACES = IdSpace.values();

    private final ByteBuffer in;

    private AssetScanFormat(byte[] bytes) {
        in = ByteBuffer.wrap(bytes);
    }

    /** An empty scan where the bytes are damaged or another build's. */
    static AssetScan read(byte[] bytes) {
        int length = bytes.length - Long.BYTES;
        if (length < 0 || ByteBuffer.wrap(bytes).getLong(length) != checksum(bytes, length)) {
            return AssetScan.NONE;
        }
        return new AssetScanFormat(bytes).scan();
    }

    static byte[] write(AssetScan scan) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(scan.sources().size());
        for (Map.Entry<AssetSource, Map<String, Folder>> entry : scan.sources().entrySet()) {
            AssetSource source = entry.getKey();
            write(out, source.kind().name(), source.name());
            out.writeLong(source.workshopId());
            write(out, source.folder().toString());
            out.writeInt(entry.getValue().size());
            for (Map.Entry<String, Folder> folder : entry.getValue().entrySet()) {
                write(out, folder.getKey());
                out.writeLong(folder.getValue().stamp());
                write(out, folder.getValue().found());
            }
        }
        out.writeLong(checksum(bytes.toByteArray(), bytes.size()));
        return bytes.toByteArray();
    }

    @SuppressWarnings("EnumOrdinal")
    private static void write(DataOutputStream out, Found found) throws IOException {
        out.writeInt(found.assets().size());
        for (Asset asset : found.assets()) {
            write(out, asset.name(), asset.internalName(), asset.type());
            out.writeByte(asset.space().ordinal());
            out.writeInt(asset.id());
            out.writeLong(asset.guid().high());
            out.writeLong(asset.guid().low());
            write(out, asset.path());
            write(out, asset.text().bytes().array());
        }
        out.writeInt(found.masterBundles().size());
        for (MasterBundle bundle : found.masterBundles()) {
            write(out, bundle.folder(), bundle.name(), bundle.prefix());
        }
        out.writeInt(found.problems().size());
        write(out, found.problems().toArray(String[]::new));
    }

    private static void write(DataOutputStream out, String... texts) throws IOException {
        for (String text : texts) {
            write(out, text.getBytes(UTF_8));
        }
    }

    private static void write(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private AssetScan scan() {
        Map<AssetSource, Map<String, Folder>> sources = new LinkedHashMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            AssetSource source =
                    new AssetSource(AssetSource.Kind.valueOf(text()), text(), in.getLong(), Path.of(text()));
            Supplier<Asset> asset = () -> asset(source);
            Supplier<MasterBundle> bundle = () -> new MasterBundle(source, text(), text(), text());
            Supplier<String> problem = this::text;
            Map<String, Folder> folders = new LinkedHashMap<>();
            for (int more = in.getInt(); more > 0; more--) {
                folders.put(text(), new Folder(in.getLong(), new Found(list(asset), list(bundle), list(problem))));
            }
            sources.put(source, folders);
        }
        return new AssetScan(sources);
    }

    private Asset asset(AssetSource source) {
        return new Asset(
                text(),
                text(),
                text(),
                SPACES[in.get()],
                in.getInt(),
                new Guid(in.getLong(), in.getLong()),
                source,
                text(),
                new AssetText(bytes()));
    }

    private <T> List<T> list(Supplier<T> next) {
        List<T> list = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            list.add(next.get());
        }
        return list;
    }

    private String text() {
        int start = skipRun();
        return new String(in.array(), start, in.position() - start, UTF_8);
    }

    private Bytes bytes() {
        int start = skipRun();
        return Bytes.wrap(Arrays.copyOfRange(in.array(), start, in.position()));
    }

    /** Passes a length and so many bytes, and gives where they start. */
    private int skipRun() {
        int length = in.getInt();
        return in.position(in.position() + length).position() - length;
    }

    private static long checksum(byte[] bytes, int length) {
        CRC32 sum = new CRC32();
        sum.update(Release.build().getBytes(UTF_8));
        sum.update(bytes, 0, length);
        return sum.getValue();
    }
}
