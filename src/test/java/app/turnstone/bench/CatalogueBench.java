package app.turnstone.bench;

import app.turnstone.RealMaps;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.store.find.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Times loading the catalogue against merely walking its folders and reading their text files. Argument: a Steam folder. */
public final class CatalogueBench {
    private CatalogueBench() {}

    public static void main(String[] args) throws IOException {
        Installation found =
                Installation.find(Optional.of(args.length > 0 ? Path.of(args[0]) : RealMaps.steam()), Optional.empty());
        List<AssetSource> sources = AssetSource.discover(found.game(), found.workshopItems());
        int assets = Catalogue.load(sources, Progress.NONE).assets().size();
        Bench.compare(
                "Load a catalogue of " + assets + " assets / walk and read its files",
                3,
                7,
                () -> Catalogue.load(sources, Progress.NONE),
                () -> readAll(sources));
    }

    private static void readAll(List<AssetSource> sources) throws IOException {
        for (AssetSource source : sources) {
            try (Stream<Path> files = Files.walk(source.folder())) {
                for (Path file : files.toList()) {
                    if (FilenameUtils.isExtension(file.toString(), "dat", "asset")) {
                        Files.readAllBytes(file);
                    }
                }
            }
        }
    }
}
