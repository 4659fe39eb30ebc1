package app.turnstone.bench;

import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Times loading the catalogue against merely walking its folders and reading their files. Argument: a game folder. */
public final class CatalogueBench {
    private static final int RUNS = 15;

    private CatalogueBench() {}

    public static void main(String[] args) throws IOException {
        List<AssetSource> sources = AssetSource.discover(
                Optional.of(Path.of(args[0])),
                Stream.of(args).skip(1).map(Path::of).toList());
        long[] reading = new long[RUNS];
        long[] loading = new long[RUNS];
        long bytes = 0;
        int assets = 0;
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            assets = Catalogue.load(sources, Progress.NONE).assets().size();
            long middle = System.nanoTime();
            bytes = readAll(sources);
            loading[run] = middle - start;
            reading[run] = System.nanoTime() - middle;
        }
        System.out.printf(
                "%d assets, %d KiB; first run: load %d ms, read %d ms%n",
                assets, bytes >> 10, loading[0] / 1_000_000, reading[0] / 1_000_000);
        Arrays.sort(reading);
        Arrays.sort(loading);
        double load = loading[RUNS / 2] / 1e6;
        double read = reading[RUNS / 2] / 1e6;
        System.out.printf("median: load %.0f ms, read %.0f ms, ratio %.2f%n", load, read, load / read);
    }

    private static long readAll(List<AssetSource> sources) throws IOException {
        long bytes = 0;
        for (AssetSource source : sources) {
            try (Stream<Path> files =
                    Files.find(source.folder(), Integer.MAX_VALUE, (path, attributes) -> attributes.isRegularFile())) {
                for (Path file : files.toList()) {
                    String name = file.toString();
                    bytes += name.endsWith(".dat") || name.endsWith(".asset") ? Files.readAllBytes(file).length : 0;
                }
            }
        }
        return bytes;
    }
}
