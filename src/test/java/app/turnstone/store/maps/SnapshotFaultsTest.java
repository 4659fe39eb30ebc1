package app.turnstone.store.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.FailingDisk;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.find.UserData;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A save together with its snapshot, stopped at every step and with every stored file damaged in turn. */
class SnapshotFaultsTest {
    private static final int FOLIAGE_FILES = 70;

    private final FileSystem memory = Jimfs.newFileSystem(Configuration.unix());
    private final List<String> warnings = new CopyOnWriteArrayList<>();

    @AfterEach
    void removeSpareCopies() throws IOException {
        warnings.forEach(warning -> spareFolder(warning).ifPresent(folder -> FileUtils.deleteQuietly(folder.toFile())));
        memory.close();
    }

    private static Optional<Path> spareFolder(String warning) {
        return Optional.ofNullable(StringUtils.substringBetween(warning, "The replaced files are in ", " until"))
                .map(Path::of);
    }

    /** With enough small files for a second step, and for a pack. */
    private StoredMap write(String name) throws IOException {
        Level level = Stream.of(LevelFile.INFO, LevelFile.CONFIG, LevelFile.ANIMALS)
                .map(Levels.tiny()::part)
                .reduce(Level.EMPTY, Level::withPart, (a, b) -> a);
        for (int i = 0; i < FOLIAGE_FILES; i++) {
            level = level.with(LevelFile.carried("Foliage/Tile_" + i + "_0.foliage"), Bytes.utf8("grass " + i));
        }
        Path map = Levels.write(level, memory.getPath("/" + name + "/Isle")).folder();
        for (DiskFile file : Listing.of(map).values()) {
            Files.setLastModifiedTime(file.path(), FileTime.from(Instant.now().minusSeconds(60)));
        }
        return Levels.load(map);
    }

    private MapStore store(StoredMap map, Disk disk) {
        MapStore store = new MapStore(new UserData(map.folder().resolveSibling("home")), disk);
        store.onWarning(warnings::add);
        return store;
    }

    private static SavePlan edit(StoredMap map) {
        return SavePlan.of(
                map,
                map.level()
                        .update(LevelFile.CONFIG, config -> config.set("Gravity", -3f))
                        .without(LevelFile.ANIMALS));
    }

    private static void restore(MapStore store, Path map, Snapshot snapshot) throws IOException {
        store.restore(
                store.snapshots(map)
                        .restore(LevelLoader.list(map), snapshot, Optional.empty())
                        .plan(),
                snapshot,
                Progress.NONE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void afterAFailureAtAnyStepTheOldMapIsStillThereOrCanBeRestored(boolean crash) throws IOException {
        int failAt = 0;
        for (boolean failed = true; failed; failAt++) {
            StoredMap map = write("run" + failAt);
            Map<String, Digest> old = Levels.digests(map.folder());
            FailingDisk disk = new FailingDisk(failAt, crash);
            int earlier = warnings.size();
            try (MapStore store = store(map, disk)) {
                store.save(edit(map), Progress.NONE);
                store.queue().awaitAll();
            } catch (IOException e) {
                assertThat(e).hasMessageContaining("No space");
            }
            failed = disk.hasFailed();

            try (MapStore store = store(map, new Disk())) {
                store.open(map.folder(), Progress.NONE, notice -> {});
                Optional<Path> spare = warnings.stream()
                        .skip(earlier)
                        .flatMap(warning -> spareFolder(warning).stream())
                        .findFirst();
                assertThat(store.snapshot(map.folder(), "Later", Progress.NONE)
                                .snapshot()
                                .whole())
                        .isTrue();
                List<Snapshot> all = store.snapshots(map.folder()).list();
                assertThat(store.snapshots(map.folder()).damage()).isEmpty();
                if (spare.isPresent()) {
                    assertThat(old)
                            .containsAllEntriesOf(Levels.digests(spare.get()))
                            .containsKey("Config.json");
                    assertThat(Levels.digests(spare.get())).hasSize(2);
                } else {
                    assertThat(all).as("step " + failAt).allMatch(Snapshot::whole);
                    restore(store, map.folder(), all.get(all.size() - 1));
                    assertThat(Levels.digests(map.folder()))
                            .as("step " + failAt)
                            .isEqualTo(old);
                }
            }
        }
        assertThat(failAt).isGreaterThan(60);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whicheverStoredFileIsDamagedTheNextSaveCanBeTakenBack(boolean emptied) throws IOException {
        int count = 1;
        for (int index = 0; index < count; index++) {
            StoredMap map = write("run" + index);
            Map<String, Digest> old = Levels.digests(map.folder());
            try (MapStore store = store(map, new Disk())) {
                store.snapshot(map.folder(), "First", Progress.NONE);
                List<DiskFile> stored = List.copyOf(
                        Listing.of(store.snapshots(map.folder()).folder()).values());
                count = stored.size();
                DiskFile victim = stored.get(index);
                Files.write(victim.path(), new byte[emptied ? 0 : (int) victim.size()]);

                store.save(edit(map), Progress.NONE);
                store.queue().awaitAll();
                PathUtils.cleanDirectory(map.folder());
                restore(store, map.folder(), store.snapshots(map.folder()).find("latest"));

                assertThat(Levels.digests(map.folder()))
                        .as(victim.path().toString())
                        .isEqualTo(old);
            }
        }
        assertThat(count).isGreaterThan(12);
    }

    @Test
    void aSaveDoesNotWaitForTheRestWhichIsMarkedAndResumes() throws IOException {
        StoredMap map = write("run");
        Path last = map.folder().resolve("Foliage/Tile_9_0.foliage");
        try (MapStore store = store(map, new Disk())) {
            AtomicLong reached = new AtomicLong();
            store.queue().showIn(ended -> new Progress() {
                @Override
                public void report(String what, long done, long total) {
                    reached.set(done);
                }

                @Override
                public boolean cancelled() {
                    return reached.get() >= 30;
                }
            });
            store.save(edit(map), Progress.NONE);
            store.queue().awaitAll();
            Snapshots snapshots = store.snapshots(map.folder());
            Snapshot partial = snapshots.find("latest");
            Files.writeString(map.folder().resolve("Later.txt"), "added since");

            assertThat(partial.title()).endsWith("(partial)");
            assertThat(snapshots
                            .restore(LevelLoader.list(map.folder()), partial, Optional.empty())
                            .plan()
                            .paths())
                    .containsExactlyInAnyOrder("Config.json", "Spawns/Fauna.dat");

            Snapshots.Taken next = store.snapshot(map.folder(), "Later", Progress.NONE);
            assertThat(next.filesRead()).isLessThan(FOLIAGE_FILES - 20);
            Files.delete(last);
            restore(store, map.folder(), snapshots.find(partial.id()));
            assertThat(last).hasContent("grass 9");
            assertThat(map.folder().resolve("Later.txt")).doesNotExist();
        }
    }

    @Test
    void anOutputThatCannotBeWrittenLeavesTheOldFile() throws IOException {
        StoredMap map = write("run");
        for (Path file : List.of(map.folder().resolve("Chart.png"), map.folder().resolveSibling("Chart.png"))) {
            Files.writeString(file, "old");
            try (MapStore store = store(map, new FailingDisk(0, true))) {
                assertThatThrownBy(() -> store.outputs().write(file, Bytes.utf8("new picture"), Progress.NONE))
                        .hasMessageContaining("No space");
            }
            assertThat(file).hasContent("old");
        }
    }
}
