package app.turnstone.model;

import app.turnstone.assets.BundleFile;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.unity.Bundle;
import app.turnstone.unity.Unpacking;
import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.Container;
import app.turnstone.unity.file.RangeFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The user's folder of unpacked bundles. A large bundle is one compressed stream, so what models need of it is copied
 * here in one pass, and read from here until the bundle changes.
 */
public final class BundleCache {
    /** Past this many bytes, the files that were used longest ago are deleted. */
    public static final long LIMIT = 2L << 30;

    /** The pixels a side that textures are kept at. Changing it, or what else is kept, needs a new {@link #VERSION}. */
    static final int TEXTURE_SIDE = 512;

    private static final String VERSION = "v2";

    /** A smaller bundle is unpacked in about the time that it takes to open a file. */
    private static final int WORTH_KEEPING = 512 << 10;

    private static final Unpacking WANTED = Unpacking.drawn(path -> !path.contains("/skins/"), TEXTURE_SIDE);

    private final Path folder;
    private final long limit;
    private final AtomicInteger passes = new AtomicInteger();

    public BundleCache(Path folder, long limit) {
        this.folder = folder;
        this.limit = limit;
    }

    /** How many bundles it has had to unpack. */
    public int passes() {
        return passes.get();
    }

    Bundle open(BundleFile file, Progress progress) throws IOException {
        Container container = Container.read(file.content());
        String title = "Unpacking " + FilenameUtils.getName(file.path());
        Optional<String> stamp = file.content().stamp();
        boolean quick = container.isCompressed()
                ? container.unpackedSize() <= WORTH_KEEPING
                : Unpacking.fitsInMemory(container);
        if (quick || stamp.isEmpty()) {
            return WANTED.open(container, title, progress);
        }
        String ofPath = digest(StringUtils.substringBeforeLast(stamp.get(), "\n"));
        Path kept = folder.resolve(ofPath + "-" + VERSION + "-" + digest(stamp.get()));
        try {
            Bundle bundle = read(container, kept);
            kept.toFile().setLastModified(System.currentTimeMillis());
            return bundle;
        } catch (IOException | BundleException absentOrDamaged) {
            passes.incrementAndGet();
        }
        Path draft;
        try {
            draft = Files.createTempFile(Files.createDirectories(folder), "draft", "");
        } catch (IOException unwritable) {
            return WANTED.open(container, title, progress);
        }
        try {
            WANTED.write(container, draft, title, progress);
            files().filter(old -> old.getName().startsWith(ofPath)).forEach(FileUtils::deleteQuietly);
            Files.move(draft, kept, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            FileUtils.deleteQuietly(draft.toFile());
        }
        trim(kept.toFile());
        return read(container, kept);
    }

    private static Bundle read(Container container, Path kept) throws IOException {
        RangeFile storage = RangeFile.open(kept);
        try {
            return new Bundle(container, storage);
        } catch (RuntimeException e) {
            storage.close();
            throw e;
        }
    }

    private void trim(File needed) {
        long excess = bytes() - limit;
        for (File old :
                files().sorted(Comparator.comparingLong(File::lastModified)).toList()) {
            if (excess > 0 && !old.equals(needed)) {
                excess -= old.length();
                FileUtils.deleteQuietly(old);
            }
        }
    }

    public long bytes() {
        return files().mapToLong(File::length).sum();
    }

    void clear() {
        files().forEach(FileUtils::deleteQuietly);
    }

    private Stream<File> files() {
        return Stream.ofNullable(folder.toFile().listFiles(File::isFile)).flatMap(Arrays::stream);
    }

    private static String digest(String text) {
        return Digest.of(Bytes.utf8(text)).toString().substring(0, 16);
    }
}
