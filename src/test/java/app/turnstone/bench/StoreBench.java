package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.apache.commons.io.function.IORunnable;

/** Loading, hashing and saving the largest real map, and its hash as a whole process. */
public final class StoreBench {
    private StoreBench() {}

    public static void main(String[] args) throws IOException {
        Path map = RealMaps.folder("Mozitaur");
        List<Path> hashed = LevelHasher.of(LevelHasher.loadForHashing(map)).entries().stream()
                .map(entry -> map.resolve(entry.path()))
                .filter(Files::exists)
                .toList();
        IORunnable stream = () -> {
            for (Path file : hashed) {
                Digest.of(DiskFile.at(file));
            }
        };
        Bench.compare(
                "Hash Mozitaur / stream its hashed files through SHA-1 on one thread",
                0.75,
                101,
                () -> LevelHasher.of(LevelHasher.loadForHashing(map)),
                stream);
        Bench.compare("Load and hash Mozitaur / the same", 0.75, 101, () -> LevelHasher.of(Levels.load(map)), stream);
        Bench.compare(
                "turnstone hash Mozitaur, as a process / sha1sum of the same files",
                3,
                9,
                () -> run(List.of("./turnstone", "hash", map.toString())),
                () -> run(Stream.concat(Stream.of("sha1sum"), hashed.stream().map(Path::toString))
                        .toList()));
        Path scratch = Files.createTempDirectory("turnstone-bench");
        try (MapStore store = new MapStore(new UserData(scratch.resolve("home")), new Disk())) {
            Bench.compare(
                    "Save one setting, with snapshot and new hash: Mozitaur / a tiny map",
                    2,
                    21,
                    saving(store, RealMaps.copy("Mozitaur", scratch)),
                    saving(
                            store,
                            Levels.write(Levels.tiny(), scratch.resolve("Tiny")).folder()));
        } finally {
            PathUtils.deleteDirectory(scratch, StandardDeleteOption.OVERRIDE_READ_ONLY);
        }
    }

    /** As the window does it, with the look for outside changes first. */
    private static IORunnable saving(MapStore store, Path folder) throws IOException {
        AtomicReference<StoredMap> stored = new AtomicReference<>(store.open(folder, Progress.NONE, notice -> {}));
        return () -> {
            StoredMap now = LevelLoader.refresh(stored.get());
            Level edited = now.level()
                    .update(
                            LevelFile.CONFIG,
                            config -> config.set("Tips", config.values().integer("Tips") + 1));
            stored.set(store.save(SavePlan.of(now, edited), Progress.NONE));
            LevelHasher.of(stored.get()).combined();
        };
    }

    private static void run(List<String> command) throws IOException {
        if (new ProcessBuilder(command)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .onExit()
                        .join()
                        .exitValue()
                != 0) {
            throw new IOException(command.get(0) + " failed");
        }
    }
}
