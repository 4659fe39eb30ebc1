package app.turnstone.example;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.model.ModelSource;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.MapAssets;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.MapFinder;
import app.turnstone.store.find.MapLocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Reads example maps, and remembers each for as long as its files and the installed assets stay the same. Safe on any thread. */
public final class ExampleLibrary {
    private record Known(StoredMap stored, Catalogue installed, ExampleMap map) {}

    private final Map<Path, Known> known = new ConcurrentHashMap<>();

    /**
     * Those that the user chose, and then the game's own.
     *
     * @param installed the assets of the game and the Workshop
     * @param models gives a source that waits, for a catalogue
     */
    public List<ExampleMap> read(
            Installation installation,
            List<Path> chosen,
            Catalogue installed,
            Function<Catalogue, ModelSource> models,
            Progress progress) {
        List<Path> folders = Stream.concat(
                        chosen.stream(),
                        MapFinder.find(installation, List.of()).stream()
                                .map(MapLocation::folder)
                                .filter(folder -> ExampleMap.isGames(folder, installation)))
                .map(folder -> folder.toAbsolutePath().normalize())
                .distinct()
                .toList();
        AtomicInteger done = new AtomicInteger();
        List<ExampleMap> maps = folders.parallelStream()
                .map(folder -> {
                    progress.checkCancelled();
                    progress.report("Reading example maps", done.getAndIncrement(), folders.size());
                    return Uncheck.get(() -> read(folder, ExampleMap.isGames(folder, installation), installed, models));
                })
                .toList();
        return Stream.concat(
                        maps.stream().limit(chosen.size()),
                        maps.stream()
                                .skip(chosen.size())
                                .sorted(Comparator.comparingInt(map -> -map.streets().stream()
                                        .mapToInt(piece -> piece.dressings().size())
                                        .sum())))
                .toList();
    }

    private ExampleMap read(Path folder, boolean isGames, Catalogue installed, Function<Catalogue, ModelSource> models)
            throws IOException {
        Known earlier = known.get(folder);
        StoredMap stored =
                earlier == null ? LevelLoader.load(folder, Progress.NONE) : LevelLoader.refresh(earlier.stored);
        if (earlier != null
                && earlier.installed == installed
                && stored.level().changedSince(earlier.stored.level()).isEmpty()) {
            return earlier.map;
        }
        ExampleMap map = ExampleMap.of(
                stored.name(),
                isGames,
                stored.level(),
                models.apply(MapAssets.overlay(installed, stored.name(), stored.level())));
        known.put(folder, new Known(stored, installed, map));
        return map;
    }
}
