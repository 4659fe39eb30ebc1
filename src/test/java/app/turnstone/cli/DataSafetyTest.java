package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Digest;
import app.turnstone.base.Images;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.world.LevelInfo;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.find.UserData;
import app.turnstone.things.Village;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectInserter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Damage to the snapshots, links, letter case and outputs, as a user of the commands meets them. */
class DataSafetyTest {
    @TempDir
    Path temp;

    private Path map;

    @BeforeEach
    void writeMap() throws IOException {
        map = Levels.write(Village.modern(), temp.resolve("Isle")).folder();
        for (DiskFile file : Listing.of(map).values()) {
            Files.setLastModifiedTime(file.path(), FileTime.from(Instant.now().minusSeconds(60)));
        }
    }

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), ArrayUtils.addAll(args, "--steam", temp));
    }

    private Run setGravity(int value) {
        return run("config", "set", map, "Gravity", value);
    }

    private Path store() {
        return new UserData(temp.resolve("home")).forMap("snapshots", map);
    }

    private Path object(String id) {
        return store().resolve("objects").resolve(id.substring(0, 2)).resolve(id.substring(2));
    }

    private Path storedCopyOf(String path) throws IOException {
        try (ObjectInserter ids = new ObjectInserter.Formatter()) {
            return object(ids.idFor(Constants.OBJ_BLOB, Files.readAllBytes(map.resolve(path)))
                    .name());
        }
    }

    /** Keeps the file's size and time, as rot does. */
    private static void zero(Path file) throws IOException {
        FileTime time = Files.getLastModifiedTime(file);
        byte[] zeros = new byte[(int) Files.size(file)];
        Files.delete(file);
        Files.setLastModifiedTime(Files.write(file, zeros), time);
    }

    private String idOf(int newest) throws IOException {
        return run("snapshots", map, "--json").json().get(newest).get("id").asText();
    }

    @Test
    void aDamagedCopyIsStoredAgainBeforeItsFileIsReplaced() throws IOException {
        setGravity(1);
        Map<String, Digest> before = Levels.digests(map);
        zero(storedCopyOf("Level/Objects.dat"));

        assertThat(run("shift", map, "--by", "0,4,0").exit()).isZero();

        assertThat(run("restore", map, "latest").exit()).isZero();
        assertThat(Levels.digests(map)).isEqualTo(before);
    }

    @Test
    void aCopyThatIsLostForGoodIsNamedAndTheRestIsRestored() throws IOException {
        Path copy = storedCopyOf("Level/Objects.dat");
        byte[] trees = Files.readAllBytes(map.resolve("Terrain/Trees.dat"));
        run("shift", map, "--by", "0,4,0");
        zero(copy);

        Run restore = run("restore", map, "latest");

        assertThat(restore.exit()).isEqualTo(1);
        assertThat(restore.err()).contains("Skipped: The snapshot's copy of Level/Objects.dat is missing or damaged");
        assertThat(map.resolve("Terrain/Trees.dat")).hasBinaryContent(trees);
    }

    @Test
    void aDamagedCommitOrConfigCostsNoOtherSnapshot() throws IOException {
        Map<String, Digest> original = Levels.digests(map);
        setGravity(1);
        setGravity(2);
        String first = idOf(1);
        try (Stream<Path> refs = Files.list(store().resolve("refs/snapshots"))) {
            zero(object(Files.readString(refs.max(Comparator.naturalOrder()).orElseThrow())
                    .strip()));
        }
        zero(store().resolve("config"));

        Run list = run("snapshots", map);

        assertThat(list.out()).contains(first).hasLineCount(1);
        assertThat(list.err()).contains("is damaged, and is skipped");
        assertThat(run("restore", map, first).exit()).isZero();
        assertThat(Levels.digests(map)).isEqualTo(original);
    }

    @Test
    void aChangeThatKeepsSizeAndTimeIsStoredBeforeItIsReplaced() throws IOException {
        Path text = Files.writeString(map.resolve("English.dat"), "Name Old");
        FileTime time = FileTime.from(Instant.now().minusSeconds(60));
        Files.setLastModifiedTime(text, time);
        setGravity(1);
        String first = idOf(0);
        Files.setLastModifiedTime(Files.writeString(text, "Name New"), time);

        run("restore", map, first);
        assertThat(text).hasContent("Name Old");
        run("restore", map, "latest");
        assertThat(text).hasContent("Name New");
    }

    @Test
    void aMovedMapFindsItsSnapshots() throws IOException {
        Map<String, Digest> original = Levels.digests(map);
        setGravity(1);
        map = Files.move(map, Files.createDirectory(temp.resolve("elsewhere")).resolve("Renamed"));

        assertThat(run("restore", map, "latest").exit()).isZero();
        assertThat(Levels.digests(map)).isEqualTo(original);
        assertThat(run("snapshots", map).out()).hasLineCount(2);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void nothingIsChangedThroughALink() throws IOException {
        Path outside = Files.move(map.resolve("Bundles"), temp.resolve("Shared"));
        Files.createSymbolicLink(map.resolve("Bundles"), outside);
        setGravity(1);
        Path theirs = Files.writeString(outside.resolve("New.txt"), "another map's");

        assertThat(run("restore", map, "latest").err()).contains("Bundles is a link");
        assertThat(theirs).exists();

        Files.createSymbolicLink(
                map.resolve("Config.json"), Files.move(map.resolve("Config.json"), temp.resolve("Shared.json")));
        assertThat(setGravity(2)).matches(run -> run.exit() == 2 && run.err().contains("Config.json is a link"));
        assertThat(map.resolve("Config.json")).isSymbolicLink();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileInTheWrongLetterCaseStopsWhatWouldMissIt() throws IOException {
        Path other = Levels.write(Levels.tiny(), temp.resolve("Other")).folder();
        Files.move(map.resolve("Config.json"), map.resolve("config.json"));
        Files.move(map.resolve("Level/Objects.dat"), map.resolve("Level/objects.dat"));
        Map<String, Digest> before = Levels.digests(map);

        assertThat(setGravity(1))
                .matches(run -> run.exit() == 2 && run.err().contains("has config.json where Config.json should be"));
        for (Run run : List.of(
                run("shift", map, "--by", "0,4,0"),
                run("resize", map, "--size", "small"),
                run("merge", other, map, "--at", "0,0,0", "-o", temp.resolve("Both")))) {
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains("Isle was not wholly read", "Level/objects.dat");
        }
        assertThat(Levels.digests(map)).isEqualTo(before);

        run("check", map, "--fix");
        assertThat(run("shift", map, "--by", "0,4,0").exit()).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void namesThatAreNotUtf8SurviveACopyAndARestore() throws IOException {
        Path copy = temp.resolve("Copy");
        for (String name : List.of("%E4.txt", "%F6.txt")) {
            Files.writeString(Path.of(URI.create(map.toUri() + name)), name);
        }

        run("copy", map, copy);
        setGravity(1);
        Files.delete(Path.of(URI.create(map.toUri() + "%E4.txt")));
        run("restore", map, "latest");

        for (Path folder : List.of(map, copy)) {
            for (String name : List.of("%E4.txt", "%F6.txt")) {
                assertThat(Path.of(URI.create(folder.toUri() + name))).hasContent(name);
            }
        }
    }

    @Test
    void zeroFilledFilesStopARelease() throws IOException {
        zero(map.resolve("Level/Objects.dat"));
        zero(map.resolve("Terrain/Trees.dat"));

        Run release = run("release", map, "-o", temp.resolve("Out"));

        assertThat(release.exit()).isEqualTo(1);
        assertThat(release.out()).contains("Objects.dat is damaged", "Trees.dat is damaged");
        assertThat(temp.resolve("Out")).doesNotExist();
    }

    @Test
    void aHierarchyThatIsOtherTextIsNeverRewritten() throws IOException {
        Path legacy = legacyMap(LevelSize.TINY);
        Files.writeString(legacy.resolve("Level.hierarchy"), "<html>Not found</html>");

        assertThat(run("shift", legacy, "--by", "0,4,0").exit()).isEqualTo(2);
        assertThat(legacy.resolve("Level.hierarchy")).hasContent("<html>Not found</html>");
    }

    /** Its ground is made for a tiny level. */
    private Path legacyMap(LevelSize size) throws IOException {
        Path legacy = Levels.write(
                        Levels.blank(size, LevelType.SURVIVAL)
                                .without(LevelFile.CONVERTED_MARKER)
                                .without(LevelFile.CONFIG)
                                .without(LevelFile.HIERARCHY),
                        temp.resolve("Old"))
                .folder();
        PathUtils.deleteDirectory(legacy.resolve("Landscape"));
        Files.write(
                legacy.resolve("Terrain/Heightmap.png"),
                Images.png(new BufferedImage(65, 65, BufferedImage.TYPE_INT_ARGB))
                        .array());
        return legacy;
    }

    @Test
    void aSizeThatDoesNotFitTheGroundIsAnErrorAndStopsAResize() throws IOException {
        Path legacy = legacyMap(LevelSize.SMALL);

        assertThat(run("check", legacy))
                .matches(run -> run.exit() == 1 && run.out().contains("Set the size to Tiny"));
        assertThat(run("resize", legacy, "--size", "medium"))
                .matches(run -> run.exit() == 2 && run.err().contains("made for Tiny"));
    }

    @Test
    void rescueWritesALevelDatAndSaysWhatItGuessed() throws IOException {
        Path arena = Levels.write(Levels.blank(LevelSize.LARGE, LevelType.ARENA), temp.resolve("Arena"))
                .folder();
        Files.delete(arena.resolve("Level.dat"));

        Run rescue = run("rescue", arena, "-o", temp.resolve("Out"));

        assertThat(rescue.out()).contains("Guessed: the size Large", "the type Arena");
        assertThat(Levels.load(temp.resolve("Out")).level().info())
                .isEqualTo(new LevelInfo(2, 0, LevelSize.LARGE, LevelType.ARENA));
        assertThat(run("check", arena).err()).contains("no Level.dat", "turnstone rescue");
    }

    @Test
    void aCopyWithoutItsSubfoldersIsAnError() throws IOException {
        for (String folder : List.of("Level", "Environment", "Spawns", "Terrain", "Landscape")) {
            PathUtils.deleteDirectory(map.resolve(folder));
        }

        assertThat(run("check", map))
                .matches(run ->
                        run.exit() == 1 && run.out().contains("Level, Environment, Spawns, Terrain are missing"));
    }

    @Test
    void anOutputInsideAMapIsASaveAndNeverALevelFile() throws IOException {
        Path chart = Files.writeString(map.resolve("Chart.png"), "the old picture");
        Map<String, Digest> before = Levels.digests(map);

        for (String path :
                List.of("Level/Objects.dat", "Level/../config.JSON", "Terrain/Heightmap.png", "English.dat")) {
            assertThat(run("heightmap", "export", map, "-o", map.resolve(path)).err())
                    .contains("is one of the level files of Isle");
        }
        assertThat(run("render", map, "--chart", "--size", 64, "-o", chart).exit())
                .isZero();
        assertThat(Images.decode(DiskFile.at(chart), 64).getWidth()).isEqualTo(64);
        run("restore", map, "latest");
        assertThat(Levels.digests(map)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"a.jpg, JFIF", "a.JPEG, JFIF", "a.bmp, BM", "a.gif, GIF8", "a.tif, *", "a.png, PNG", "a.picture, PNG"})
    void aPictureGetsTheFormatOfItsName(String name, String signature) throws IOException {
        Path file = temp.resolve(name);
        for (List<Object> command :
                List.<List<Object>>of(List.of("render", map, "--chart"), List.of("heightmap", "export", map))) {
            run(ArrayUtils.addAll(command.toArray(), "--size", 32, "-o", file));

            assertThat(new String(Files.readAllBytes(file), 0, 10, StandardCharsets.ISO_8859_1))
                    .contains(signature);
            assertThat(Images.decode(DiskFile.at(file), 32).getWidth()).isEqualTo(32);
            Files.delete(file);
        }
    }

    @Test
    void aFileThatBecameAFolderAndDamagedSettingsAreNamed() throws IOException {
        Files.delete(map.resolve("Config.json"));
        Files.createDirectory(map.resolve("Config.json"));
        Files.writeString(Files.createDirectories(temp.resolve("home")).resolve("settings.json"), "{\"gameFolder\": ");

        assertThat(setGravity(1).err()).contains("Config.json is a folder where a file should be");
        assertThat(run("check", map).out()).contains("Config.json is a folder");
        assertThat(run("info", "Nowhere").err()).contains("settings.json cannot be read", "line 1");
    }

    @Test
    void aSaveThatARunningGameWouldMissSaysToRestartIt() {
        assertThat(setGravity(1).err()).contains("restart it", "Config.json");
    }

    @Test
    void whatAKilledCopyLeftGoesWithTheNext() throws IOException {
        Path left =
                Files.createDirectories(temp.resolve(".turnstone-new-1/map")).getParent();
        Files.createFile(left.resolve("lock"));

        Run copy = run("copy", map, temp.resolve("PEI"));

        assertThat(left).doesNotExist();
        assertThat(copy.err()).contains("built-in triggers");
    }

    @Test
    void aMergeBringsTheRoadTexturesThatTheBaseMapLacks() throws IOException {
        Path bare = Levels.write(Levels.tiny(), temp.resolve("Bare")).folder();
        Files.writeString(map.resolve("Environment/Roads.unity3d"), "UnityRaw");

        run("merge", bare, map, "--at", "0,0,0", "-o", temp.resolve("Both"));

        assertThat(temp.resolve("Both/Environment/Roads.unity3d")).hasContent("UnityRaw");
    }
}
