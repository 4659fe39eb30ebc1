package app.turnstone.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import app.turnstone.operation.combine.Offset;
import app.turnstone.operation.combine.Shift;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.Transaction;
import app.turnstone.store.disk.UnsettledSave;
import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafeSaveTest {
    @TempDir
    Path temp;

    private static Level small() {
        return Levels.tiny()
                .parts()
                .filter(part -> !part.file().path().startsWith("Landscape/"))
                .reduce(Level.EMPTY, Level::withPart, (a, b) -> a);
    }

    /** Changes three files, creates one in a new folder, and deletes one. */
    private static Level edited(Level level) {
        return level.update(LevelFile.CONFIG, config -> config.set("Gravity", -3f))
                .update(LevelFile.INFO, info -> info.withType(LevelType.HORDE))
                .update(LevelFile.LIGHTING, lighting -> lighting.withSeaLevel(0.2f))
                .with(LevelFile.carried("Bundles/New/Asset.dat"), Bytes.utf8("ID 1"))
                .without(LevelFile.ANIMALS);
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true", "true, true"})
    void aFailureAtAnyStepLeavesTheMapWhollyOldOrWhollyNew(boolean crash, boolean windows) throws IOException {
        try (FileSystem memory = Jimfs.newFileSystem(windows ? Configuration.windows() : Configuration.unix())) {
            Path root = memory.getPath("maps").toAbsolutePath();
            StoredMap model = Levels.write(small(), root.resolve("model"));
            Map<String, Digest> old = Levels.digests(model.folder());
            Levels.save(model, edited(model.level()));
            Map<String, Digest> fresh = Levels.digests(model.folder());
            List<Map<String, Digest>> outcomes = new ArrayList<>();
            for (int failAt = 0; ; failAt++) {
                StoredMap stored = Levels.write(small(), root.resolve("map" + failAt));
                try {
                    SavePlan.of(stored, edited(stored.level()))
                            .commit(new FailingDisk(failAt, crash), null, Progress.NONE);
                    break;
                } catch (IOException e) {
                    assertThat(e).hasMessageContaining("No space");
                }
                LevelHash seenByReaders = LevelHasher.of(Levels.load(stored.folder()));
                Transaction.recover(stored.folder());
                assertThat(LevelHasher.of(Levels.load(stored.folder()))).isEqualTo(seenByReaders);
                assertThat(stored.folder().resolve(".turnstone-save")).doesNotExist();
                outcomes.add(Levels.digests(stored.folder()));
            }
            assertThat(outcomes).hasSizeGreaterThan(25).isSubsetOf(List.of(old, fresh));
            assertThat(outcomes.contains(fresh))
                    .as("some saves are finished by recovery")
                    .isEqualTo(crash);
        }
    }

    @Test
    void aFileThatReadsBackWrongStopsTheSave() throws IOException {
        StoredMap stored = Levels.write(small(), temp.resolve("Map"));
        Map<String, Digest> old = Levels.digests(stored.folder());
        Disk lying = new Disk() {
            @Override
            public void write(Path file, Blob content) throws IOException {
                super.write(file, Bytes.utf8("rot"));
            }
        };

        assertThatThrownBy(() -> SavePlan.of(stored, edited(stored.level())).commit(lying, null, Progress.NONE))
                .hasMessageContaining("did not read back");
        assertThat(Levels.digests(stored.folder())).isEqualTo(old);
    }

    @Test
    void aFileThatAnotherProgramHoldsOpenIsNamedAndTheMapStaysWhole() throws IOException {
        StoredMap stored = Levels.write(small(), temp.resolve("Map"));
        Map<String, Digest> old = Levels.digests(stored.folder());
        Disk asOnWindows = new Disk() {
            @Override
            public void move(Path from, Path to) throws IOException {
                if (to.endsWith("Config.json")) {
                    throw new AccessDeniedException(from.toString());
                }
                super.move(from, to);
            }
        };

        assertThatThrownBy(() -> SavePlan.of(stored, edited(stored.level())).commit(asOnWindows, null, Progress.NONE))
                .hasMessageStartingWith("Config.json cannot be replaced");
        assertThat(Levels.digests(stored.folder())).isEqualTo(old);
    }

    @Test
    void recoveryStopsWhereAFileMatchesNeitherSide() throws IOException {
        StoredMap stored = Levels.write(small(), temp.resolve("Map"));
        assertThatThrownBy(() -> SavePlan.of(stored, edited(stored.level()))
                        .commit(new FailingDisk(21, true), null, Progress.NONE))
                .isInstanceOf(IOException.class);
        Files.writeString(stored.folder().resolve("Config.json"), "{\"Tips\": 1}");

        assertThatThrownBy(() -> Transaction.recover(stored.folder()))
                .isInstanceOf(UnsettledSave.class)
                .hasMessageContaining("Config.json");
        Transaction.abandon(stored.folder(), temp.resolve("shelf"));
        assertThat(Levels.load(stored.folder()).level().config().integer("Tips"))
                .isEqualTo(1);
    }

    @Test
    void aJournalCannotReachOutsideItsMap() throws IOException {
        Path map = Levels.write(small(), temp.resolve("Map")).folder();
        Path outside = Files.writeString(temp.resolve("other.txt"), "x");
        Files.writeString(
                Files.createDirectory(map.resolve(".turnstone-save")).resolve("journal"),
                "turnstone-journal 1\n" + Digest.of(Bytes.utf8("x")) + " - ../other.txt\n");

        assertThatThrownBy(() -> Transaction.recover(map)).isInstanceOf(UnsettledSave.class);
        assertThat(outside).exists();
    }

    @Test
    void neverOverwritesWhatAnotherProgramWrote() throws IOException {
        StoredMap stored = Levels.write(small(), temp.resolve("Map"));
        Files.writeString(stored.folder().resolve("Config.json"), "{\"Tips\": 1}");
        Map<String, Digest> theirs = Levels.digests(stored.folder());

        assertThatThrownBy(() -> Levels.save(stored, edited(stored.level())))
                .hasMessageContaining("Config.json was changed by another program");
        assertThat(Levels.digests(stored.folder())).isEqualTo(theirs);
    }

    @Test
    void newGrassOfAnotherProgramStopsAChangeOfTheGroundButNotOfASetting() throws IOException {
        StoredMap stored = Levels.write(Levels.tiny(), temp.resolve("Map"));
        Path grass = Files.writeString(
                Files.createDirectory(stored.folder().resolve("Foliage")).resolve("Tile_0_0.foliage"), "grass");
        Level shifted = Shift.of(stored.level(), Offset.parse("0,16,0"), Catalogue.EMPTY, Progress.NONE)
                .accept();

        assertThatThrownBy(() -> Levels.save(stored, shifted))
                .hasMessageContaining("Foliage/Tile_0_0.foliage was changed by another program");
        Levels.save(stored, stored.level().update(LevelFile.CONFIG, config -> config.set("Tips", 3)));

        assertThat(stored.folder().resolve("Config.json")).content().contains("Tips");
        assertThat(grass).hasContent("grass");
    }

    @Test
    void goingBackAfterASaveRestoresEveryByte() throws IOException {
        StoredMap opened = Levels.write(small().with(LevelFile.navmesh(0), Bytes.utf8("mesh")), temp.resolve("Map"));
        Map<String, Digest> old = Levels.digests(opened.folder());
        StoredMap saved = Levels.save(
                opened,
                edited(opened.level())
                        .without(LevelFile.navmesh(0))
                        .with(LevelFile.carried("Bundles/Other/Asset.dat"), Bytes.utf8("ID 2")));

        Levels.save(saved, opened.level());

        assertThat(Levels.digests(opened.folder())).isEqualTo(old);
        assertThat(opened.folder().resolve("Bundles")).doesNotExist();
    }

    @Test
    void onWindowsAFileOfTheFormatIsFoundInAnyLetterCase() throws IOException {
        try (FileSystem memory = Jimfs.newFileSystem(Configuration.windows())) {
            Path map = Levels.write(small().without(LevelFile.CONFIG), memory.getPath("C:\\Maps\\Map"))
                    .folder();
            Files.writeString(map.resolve("config.JSON"), "{\"Tips\": 4}");

            assertThat(Levels.load(map).level().config().integer("Tips")).isEqualTo(4);
        }
    }

    @Test
    void aChangeThatKeepsSizeAndTimeIsFoundInAFileThatHasBeenEdited() throws IOException {
        Path map = Levels.write(small(), temp.resolve("Map")).folder();
        FileTime time = Files.getLastModifiedTime(Files.writeString(map.resolve("Config.json"), "{\"Tips\": 1}"));
        StoredMap stored = Levels.load(map);
        Files.setLastModifiedTime(Files.writeString(map.resolve("Config.json"), "{\"Tips\": 2}"), time);

        assertThat(LevelLoader.refresh(stored, List.of(LevelFile.CONFIG))
                        .level()
                        .config()
                        .integer("Tips"))
                .isEqualTo(2);
    }
}
