package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.snapshot.Snapshots;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.ThreadUtils;

/** Measures a first snapshot of many small files, and a second snapshot of Mozitaur beside 600 MB of foliage. */
public final class SnapshotBench {
    private static final int SMALL_FILES = 37_000;
    private static final int RUNS = 3;

    private SnapshotBench() {}

    public static void main(String[] args) throws IOException {
        manySmallFiles();
        oneLargeFile();
    }

    /** A setting is saved on a map with foliage in the old layout, which has no snapshot yet. */
    private static void manySmallFiles() throws IOException {
        Path temp = Files.createTempDirectory("turnstone-bench");
        try {
            Path map = RealMaps.copy("Washington", temp);
            Path foliage = Files.createDirectories(map.resolve("Foliage"));
            SplittableRandom random = new SplittableRandom(7);
            for (int i = 0; i < SMALL_FILES; i++) {
                byte[] content = new byte[random.nextInt(200, 8000)];
                random.nextBytes(content);
                Files.write(foliage.resolve("Tile_" + i / 200 + "_" + i % 200 + ".foliage"), content);
            }
            double[] copies = new double[RUNS];
            double[] saves = new double[RUNS];
            double[] wholes = new double[RUNS];
            for (int run = 0; run < RUNS; run++) {
                Path copy = temp.resolve("copy" + run);
                // Without these, each side would pay for writing out what the other left in memory.
                execute("sync");
                copies[run] = Bench.time(() -> execute("cp", "-r", map.toString(), copy.toString()));
                execute("sync");
                StoredMap open = Levels.load(map);
                int tips = run + 1;
                SavePlan plan =
                        SavePlan.of(open, open.level().update(LevelFile.CONFIG, config -> config.set("Tips", tips)));
                try (MapStore store = new MapStore(new UserData(temp.resolve("home" + run)), new Disk())) {
                    saves[run] = Bench.time(() -> store.save(plan, Progress.NONE));
                    wholes[run] = saves[run] + Bench.time(store.queue()::awaitAll);
                }
            }
            Bench.report(
                    "First save beside 37,000 small files / cp -r", 1, Bench.median(saves), Bench.median(copies), "ms");
            Bench.report(
                    "That save and its whole snapshot / cp -r", 3, Bench.median(wholes), Bench.median(copies), "ms");
        } finally {
            FileUtils.deleteQuietly(temp.toFile());
        }
    }

    private static void execute(String... command) throws IOException {
        if (new ProcessBuilder(command).start().onExit().join().exitValue() != 0) {
            throw new IOException(command[0] + " failed");
        }
    }

    private static void oneLargeFile() throws IOException {
        Path temp = Files.createTempDirectory("turnstone-bench");
        try (MapStore store = new MapStore(new UserData(temp.resolve("home")), new Disk())) {
            Path map = RealMaps.copy("Mozitaur", temp);
            writeFoliage(map.resolve(LevelFile.FOLIAGE.path()));
            ThreadUtils.sleepQuietly(Duration.ofMillis(100));
            List<Snapshots.Taken> taken = new ArrayList<>();
            Path objects = store.snapshots(map).folder();
            double first = Bench.time(() -> taken.add(store.snapshot(map, "First", Progress.NONE)));
            long stored = PathUtils.sizeOfDirectory(objects);
            StoredMap open = Levels.load(map);
            Things things = new Things(open.level(), Catalogue.EMPTY);
            Levels.save(
                    open,
                    things.transform(
                            things.all(ThingKind.OBJECT).limit(1).map(Thing::id).toList(),
                            pose -> pose.moved(Vec3.ONE)));
            double second = Bench.time(() -> taken.add(store.snapshot(map, "Second", Progress.NONE)));
            double changed = Files.size(map.resolve(LevelFile.OBJECTS.path())) / 1e3;
            Bench.report(
                    "Second snapshot: bytes read / size of the one changed file",
                    1,
                    taken.get(1).bytesRead() / 1e3,
                    changed,
                    "kB");
            Bench.report(
                    "Second snapshot: bytes stored / size of the one changed file",
                    1,
                    (PathUtils.sizeOfDirectory(objects) - stored) / 1e3,
                    changed,
                    "kB");
            Bench.report(
                    "Second snapshot / first, of " + taken.get(0).bytesRead() / 1_000_000 + " MB",
                    0.1,
                    second,
                    first,
                    "ms");
        } finally {
            FileUtils.deleteQuietly(temp.toFile());
        }
    }

    /** A valid header, then bytes that do not compress. */
    private static void writeFoliage(Path file) throws IOException {
        SplittableRandom random = new SplittableRandom(7);
        byte[] block = new byte[1_000_000];
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(Arrays.copyOf(new byte[] {2}, 12));
            for (int i = 0; i < 600; i++) {
                random.nextBytes(block);
                out.write(block);
            }
        }
    }
}
