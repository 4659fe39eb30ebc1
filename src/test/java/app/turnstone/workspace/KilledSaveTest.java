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
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a real process that does nothing but save. Set {@code -Dturnstone.kills=100} for a long run. */
class KilledSaveTest {
    private static final LevelFile<Blob> NOTE = LevelFile.carried("English.dat");
    private static final LevelFile<HeightTile> TILE = LevelFile.heights(new TileCoord(0, 0));

    /** Arguments: the map and the user folder. Prints each generation once it is saved. */
    public static void main(String[] args) throws IOException {
        try (MapStore store = new MapStore(new UserData(Path.of(args[1])), new Disk())) {
            StoredMap map = store.open(Path.of(args[0]), Progress.NONE, notice -> {});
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
            Process saver = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-cp",
                            System.getProperty("java.class.path"),
                            KilledSaveTest.class.getName(),
                            map.toString(),
                            temp.resolve("home").toString())
                    .redirectErrorStream(true)
                    .start();
            int saved;
            try (BufferedReader out = saver.inputReader()) {
                saved = Integer.parseInt(out.readLine());
                // Files are swapped in a small share of a save's time, so every other kill waits for that.
                for (long end = System.nanoTime() + 2_000_000_000L;
                        kill % 2 == 0 && !Transaction.wasInterrupted(map) && System.nanoTime() < end; ) {
                    Thread.onSpinWait();
                }
                TimeUnit.MICROSECONDS.sleep(kill % 2 == 0 ? random.nextInt(3) * 1000L : random.nextInt(150_000));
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
                assertThat(wholeGeneration(
                                store.snapshots(map).load(store.snapshots(map).find("latest"))))
                        .isBetween(seen - 1, seen);
            }
        }
        System.out.println(kills + " kills, " + midSwap + " of them while files were being swapped");
    }
}
