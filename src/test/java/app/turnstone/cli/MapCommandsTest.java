package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.base.Digest;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.LevelType;
import app.turnstone.store.FolderNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapCommandsTest {
    @TempDir
    Path temp;

    @Test
    void aNewMapHasWhatTheGamesEditorNeeds() throws IOException {
        Run run = Run.of(temp, "new", temp.resolve("Isle"), "--size", "medium", "--type", "ARENA");

        Level level = Levels.load(temp.resolve("Isle")).level();
        assertThat(run.err()).contains("lacks", "Environment/Roads.unity3d");
        assertThat(level.info().type()).isEqualTo(LevelType.ARENA);
        assertThat(level.damage()).isEmpty();
        assertThat(level.ground().tiles()).hasSize(4);
        assertThat(level.config().bool("Use_Legacy_Ground")).isFalse();
        assertThat(level.hierarchy().usesFoliageBlob()).isTrue();
        assertThat(Stream.of(
                        LevelFile.UNLOCKER,
                        LevelFile.CONVERTED_MARKER,
                        LevelFile.LIGHTING,
                        LevelFile.carried("English.dat")))
                .allMatch(level::has);
        assertThat(SpawnKind.PLAYER.points(level))
                .filteredOn(point -> point.alternate() || level.info().type() != LevelType.ARENA)
                .isNotEmpty()
                .allSatisfy(point -> assertThat((double) point.position().y())
                        .isCloseTo(
                                level.ground()
                                        .heightAt(
                                                point.position().x(),
                                                point.position().z()),
                                within(0.05)));
    }

    @Test
    void aNewMapTakesTheBundlesOfTheGame() throws IOException {
        Path extras = Files.createDirectories(temp.resolve("game/Extras/LevelTemplate"));
        for (String bundle : List.of("Roads", "Ambience", "Charts", "Materials", "Details")) {
            Files.writeString(extras.resolve(bundle + ".unity3d"), bundle);
        }

        Run run = Run.of(temp, "new", temp.resolve("Isle"), "--size", "tiny", "--game", temp.resolve("game"));

        assertThat(run.err()).doesNotContain("lacks");
        assertThat(temp.resolve("Isle/Environment/Roads.unity3d")).hasContent("Roads");
        assertThat(temp.resolve("Isle/Terrain/Materials.unity3d")).hasContent("Materials");
        assertThat(temp.resolve("Isle/Charts.unity3d")).hasContent("Charts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"CON", "nul.txt", "What?", "a:b", "dot.", "space "})
    void refusesNamesThatWindowsCannotStore(String name) {
        assertThat(FolderNames.problem(name).orElseThrow()).contains("Windows");
        assertThat(Run.of(temp, "new", temp + "/" + name).exit()).isEqualTo(2);
    }

    @Test
    void neverOverwritesAFolder() throws IOException {
        Path kept =
                Files.writeString(Files.createDirectory(temp.resolve("Mine")).resolve("notes.txt"), "mine");
        Levels.write(Levels.tiny(), temp.resolve("Other"));

        assertThat(Run.of(temp, "new", temp.resolve("Mine")).err()).contains("already exists");
        assertThat(Run.of(temp, "copy", temp.resolve("Other"), temp.resolve("Mine"))
                        .exit())
                .isEqualTo(2);
        assertThat(Levels.digests(kept.getParent())).containsOnlyKeys("notes.txt");
    }

    @Test
    void aFailureIsOneLineAndExitCodeTwo() {
        Run run = Run.of(temp, "hash", temp.resolve("nowhere"), "--steam", temp);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains("nowhere");
    }

    @Test
    void aDamagedFileIsNamedAndTheRestIsCounted() throws IOException {
        Path map = Levels.write(Levels.tiny(), temp.resolve("Map")).folder();
        Files.write(map.resolve("Level/Objects.dat"), new byte[] {12, 1, 0, 0, 0, 0, 0, 0});

        Run run = Run.of(temp, "info", map, "--json");

        assertThat(run.err()).contains("Level/Objects.dat, byte 7");
        assertThat(run.json().at("/counts/objects").isNull()).isTrue();
        assertThat(run.json().at("/counts/player_spawns").asInt()).isEqualTo(1);
    }

    @Test
    void aCopyHasStrayFilesAndEmptyFoldersToo() throws IOException {
        Path map = Levels.write(Levels.tiny(), temp.resolve("Map")).folder();
        Files.writeString(map.resolve("Level/Objects.dat.bak"), "old");
        Files.createDirectories(map.resolve("Landscape/Holes"));

        Run.of(temp, "copy", map, temp.resolve("Copy"));

        assertThat(Levels.digests(temp.resolve("Copy"))).isEqualTo(Levels.digests(map));
        assertThat(temp.resolve("Copy/Landscape/Holes")).isEmptyDirectory();
    }

    @Test
    void aDryRunSaysWhatWouldChangeAndWritesNothing() throws IOException {
        Path map = Levels.write(Levels.tiny(), temp.resolve("Map")).folder();
        Map<String, Digest> before = Levels.digests(temp);

        Run run = Run.of(temp, "shift", map, "--by", "-1024,0,0", "--dry-run");

        assertThat(run.err()).contains("Level.hierarchy would be changed", "The level hash would be");
        assertThat(Levels.digests(temp)).isEqualTo(before);
    }

    @Test
    void completionKnowsEveryCommand() {
        assertThat(Run.of(temp, "completion").out()).contains("complete -F", "heightmap", "--reencode");
    }

    @Test
    void aMapAloneOpensTheWindow() throws IOException {
        Path map = Levels.write(Levels.tiny(), temp.resolve("Map")).folder();

        assertThat(Run.of(temp, map).out()).isEqualTo("window " + map);
    }
}
