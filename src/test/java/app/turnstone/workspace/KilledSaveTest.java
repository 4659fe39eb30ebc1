package app.turnstone.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.Transaction;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.snapshot.Snapshot;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a real process that does nothing but save. Set {@code -Dturnstone.kills=100} for a long run. */
class KilledSaveTest {
    private static final LevelFile<Blob> NOTE = LevelFile.carried("English.dat");
    private static final LevelFile<HeightTile> TILE = LevelFile.heights(new TileCoord(0, 0));

    private static final String SWAPPING = "swapping";

    /** A save moves its journal into place, and then four files. */
    private static final int MOVES = 5;

    /**
     * Arguments: the map, the user folder, and after how many moves of the second save to wait for the kill, or 0.
     * Prints each generation once it is saved.
     */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        int stopAfter = Integer.parseInt(args[2]);
        Disk disk = new Disk() {
            private int moves;

            @Override
            public void move(Path from, Path to) throws IOException {
                super.move(from, to);
                if (stopAfter > 0 && to.startsWith(folder) && ++moves == MOVES + stopAfter) {
                    System.out.println(SWAPPING);
                    // Ends with the test's process, should that die first.
                    Runtime.getRuntime().halt(System.in.read());
                }
            }
        };
        try (MapStore store = new MapStore(new UserData(Path.of(args[1])), disk)) {
            StoredMap map = store.open(folder, Progress.NONE, notice -> {});
            while (!System.out.checkError()) {
                int next = map.level().config().integer("Tips") + 1;
                map = store.save(SavePlan.of(map, generation(map.level(), next)), Progress.NONE);
                System.out.println(next);
            }
        }
    }

    /** Changes three files, creates one and deletes one. */
    private static Level generation(Level level, int number) {
        return level.update(LevelFile.CONFIG, config -> config.set("Tips", number))
                .with(NOTE, Bytes.utf8("Name " + number))
                .with(TILE, HeightTile.of((row, column) -> number))
                .without(LevelFile.carried("Extra/" + (number - 1)))
                .with(LevelFile.carried("Extra/" + number), Bytes.EMPTY);
    }

    private static int wholeGeneration(Level level) {
        int number = level.config().integer("Tips");
        assertThat(level.damage()).isEmpty();
        assertThat(level.get(NOTE).read(99)).isEqualTo(Bytes.utf8("Name " + number));
        assertThat(level.get(TILE).raw(256, 256)).isEqualTo(number);
        assertThat(level.carriedUnder("Extra/")).containsOnlyKeys("Extra/" + number);
        return number;
    }

    @Test
    void theMapIsWhollyOldOrWhollyNewEachTime(@TempDir Path temp) throws Exception {
        Path map =
                Levels.write(generation(Levels.tiny(), 1), temp.resolve("Isle")).folder();
        Random random = new Random(7);
        int kills = Integer.getInteger("turnstone.kills", 6);
        int midSwap = 0;
        for (int kill = 0; kill < kills; kill++) {
            // Files are swapped in a small share of a save's time, so every other saver stops there to be killed.
            int stopAfter = kill % 2 == 0 ? 1 + (kill + 1) % MOVES : 0;
            Process saver = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-cp",
                            System.getProperty("java.class.path"),
                            KilledSaveTest.class.getName(),
                            map.toString(),
                            temp.resolve("home").toString(),
                            Integer.toString(stopAfter))
                    .redirectErrorStream(true)
                    .start();
            int saved;
            try (BufferedReader out = saver.inputReader()) {
                saved = Integer.parseInt(out.readLine());
                if (stopAfter > 0) {
                    assertThat(out.readLine()).isEqualTo(SWAPPING);
                } else {
                    TimeUnit.MICROSECONDS.sleep(random.nextInt(150_000));
                }
                saver.toHandle().destroyForcibly();
                saver.waitFor();
                saved = out.lines().mapToInt(Integer::parseInt).max().orElse(saved);
            } finally {
                saver.destroyForcibly();
            }
            midSwap += Transaction.wasInterrupted(map) ? 1 : 0;
            try (MapStore store = new MapStore(new UserData(temp.resolve("home")), new Disk())) {
                int seen = wholeGeneration(
                        store.read(map, Progress.NONE, notice -> {}).level());
                assertThat(wholeGeneration(
                                store.open(map, Progress.NONE, notice -> {}).level()))
                        .isEqualTo(seen)
                        .isBetween(saved, saved + 1);
                store.snapshots(map).complete(Progress.NONE, Assertions::fail);
                assertThat(store.snapshots(map).list()).allMatch(Snapshot::whole);
                assertThat(wholeGeneration(
                                store.snapshots(map).load(store.snapshots(map).find("latest"))))
                        .isBetween(seen - 1, seen);
            }
        }
        assertThat(midSwap).as("kills that landed during the swap").isGreaterThanOrEqualTo((kills + 1) / 2);
        System.out.println(kills + " kills, " + midSwap + " of them while files were being swapped");
    }
}
