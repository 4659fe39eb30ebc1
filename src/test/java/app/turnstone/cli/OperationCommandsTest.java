package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Digest;
import app.turnstone.check.rule.RuleId;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.store.find.Log;
import app.turnstone.store.find.UserData;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The choices and warnings that the commands share with the window. */
class OperationCommandsTest {
    @TempDir
    Path temp;

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), args);
    }

    private Path write(String name, Level level) throws IOException {
        return Levels.write(level, temp.resolve(name)).folder();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void importedGroundTakesThingsAlongOnlyWhenAsked(boolean asked) throws IOException {
        Path map = write("Village", Village.modern());
        Path picture = temp.resolve("ground.png");
        run("heightmap", "export", map, "-o", picture);

        Run imported = run("heightmap", "import", map, picture, "--min=-1014", "--max=1034", "--move-things=" + asked);

        assertThat(imported.exit()).as(imported.err()).isZero();
        assertThat(imported.err()).contains("stretched over", "Bake again with Map > Bake");
        assertThat(Levels.medianTreeGap(Levels.load(map).level())).isCloseTo(asked ? 0 : 10, Assertions.within(0.1));
    }

    @Test
    void aRulesOtherFixesCanBeChosen() throws IOException {
        Level tiny = Levels.tiny();
        TileCoord spare = new TileCoord(5, 5);
        Level level = tiny.with(LevelFile.heights(spare), tiny.get(LevelFile.heights(new TileCoord(0, 0))));
        Path first = write("First", level);
        Path second = write("Second", level);
        String rule = RuleId.TERRAIN_UNLISTED_TILES.key();

        assertThat(run("check", first).out()).contains("--fix --rule " + rule + " --choice 2");
        Run tooHigh = run("check", first, "--fix", "--rule", rule, "--choice", 9);
        assertThat(tooHigh.exit()).isEqualTo(2);
        assertThat(tooHigh.err()).contains("has no fix 9", "--choice 2");
        assertThat(run("check", first, "--fix", "--choice", 1).exit()).isEqualTo(2);
        assertThat(run("check", first, "--fix", "--rule", rule, "--choice", 0).exit())
                .isEqualTo(2);

        run("check", first, "--fix", "--rule", rule, "--choice", 1);
        run("check", second, "--fix", "--rule", rule, "--choice", 2);

        // One fix lists the tile again, and the other deletes its file.
        assertThat(List.of(Levels.load(first).level(), Levels.load(second).level()))
                .extracting(fixed -> fixed.ground().tile(spare) != null, fixed -> fixed.has(LevelFile.heights(spare)))
                .containsExactlyInAnyOrder(Tuple.tuple(true, true), Tuple.tuple(false, false));
    }

    @Test
    void listMarksMapsThatShareAName() throws IOException {
        write("game/Maps/Twin", Levels.tiny());
        write("game/Maps/Only", Levels.tiny());
        write("home/Maps/twin", Levels.tiny());

        assertThat(run("list", "--json", "--game", temp.resolve("game")).json())
                .extracting(
                        row -> row.get("name").asText(),
                        row -> row.get("shares_name").asBoolean())
                .containsExactlyInAnyOrder(
                        Tuple.tuple("Twin", true), Tuple.tuple("twin", true), Tuple.tuple("Only", false));
        assertThat(run("list", "--game", temp.resolve("game"))
                        .out()
                        .lines()
                        .filter(line -> line.contains("shares its name")))
                .hasSize(2);
    }

    @Test
    void changingAWorkshopCopyWarnsAndGoesOn() throws IOException {
        Path map = write("12345/Isle", Levels.tiny());
        assertThat(run("config", "set", map, "Gravity", "-4").err()).doesNotContain("Workshop");
        Files.createFile(temp.resolve("12345/Map.meta"));

        for (Run changed : List.of(
                run("config", "set", map, "Gravity", "-5"),
                run("shift", map, "--by", "0,4,0"),
                run("restore", map, "latest"))) {
            assertThat(changed.exit()).as(changed.err()).isZero();
            assertThat(changed.err()).contains("is a Workshop copy");
        }
        assertThat(run("info", map).err()).doesNotContain("Workshop");
    }

    @Test
    void aFailedExportLeavesTheVersionAlone() throws IOException {
        Path map = write("Isle", Levels.tiny());
        Map<String, Digest> before = Levels.digests(map);

        Run release =
                run("release", map, "-o", Files.createFile(temp.resolve("file")).resolve("Isle"));

        assertThat(release.exit()).isEqualTo(2);
        assertThat(Levels.digests(map)).isEqualTo(before);
    }

    @Test
    void aFailureIsLoggedInTheUsersFolderAndTheReportNamesTheLog() {
        Log log = new Log(new UserData(temp.resolve("home")));

        assertThat(run("info", temp.resolve("Nowhere")).exit()).isEqualTo(2);

        assertThat(log.report(new IllegalStateException("Oops"))).contains("Oops", "The log is " + log.file());
        assertThat(log.file()).content().contains("Nowhere", "IllegalStateException: Oops");
    }
}
