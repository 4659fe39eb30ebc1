package app.turnstone.assets;

import app.turnstone.base.Lazy;
import app.turnstone.base.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the installed assets in one file between runs, so that only the folders that have changed are read. For any thread. */
public final class AssetCache {
    /** About 400,000 assets. */
    private static final long MAX_BYTES = 256 << 20;

    private record Kept(AssetScan scan, Lazy<Catalogue> catalogue) {
        Kept(AssetScan scan) {
            this(scan, new Lazy<>(scan::catalogue));
        }
    }

    private final Path folder;
    private final Path file;
    private @Nullable Kept kept;

    public AssetCache(Path folder) {
        this.folder = folder;
        file = folder.resolve("assets");
    }

    /** The assets as they were when exactly these sources were last read. No source is looked at, so they may be out of date. */
    public synchronized Optional<Catalogue> remembered(List<AssetSource> sources) {
        return Optional.of(kept()).filter(last -> last.scan.isOf(sources)).map(last -> last.catalogue.get());
    }

    /** What {@link Catalogue#load} gives. Where nothing has changed, it is the catalogue that was given before. */
    public synchronized Catalogue current(List<AssetSource> sources, Progress progress) {
        if (sources.isEmpty()) {
            return Catalogue.EMPTY;
        }
        Kept last = kept();
        AssetScan now = last.scan.again(sources, progress);
        if (!last.scan.isOf(sources) || !now.equals(last.scan)) {
            last = new Kept(now);
            kept = last;
            write(now);
        }
        return last.catalogue.get();
    }

    private Kept kept() {
        if (kept == null) {
            kept = new Kept(read());
        }
        return kept;
    }

    private AssetScan read() {
        try {
            return Files.size(file) > MAX_BYTES ? AssetScan.NONE : AssetScanFormat.read(Files.readAllBytes(file));
        } catch (IOException absent) {
            return AssetScan.NONE;
        }
    }

    /** In place: a half-written file fails its checksum. */
    private void write(AssetScan scan) {
        try {
            Files.createDirectories(folder);
            Files.write(file, AssetScanFormat.write(scan));
        } catch (IOException unwritable) {
            // The next run reads the sources again.
        }
    }
}
