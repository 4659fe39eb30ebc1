package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.arena.Arenas;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.ObstacleCourse;
import app.turnstone.store.LevelHasher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReachCommandTest {
    @TempDir
    Path temp;

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), args);
    }

    @Test
    void aTrappedSpawnFailsAndCheckUsesTheResultWhileItIsCurrent() throws IOException {
        Level penned = ObstacleCourse.pen(Levels.tiny(), 0, 0, 4);
        Path map = Levels.write(penned, temp.resolve("Map")).folder();
        assertThat(run("check", map).out()).doesNotContain("cannot get out");
        Run reach = run("reach", map, "--json", "--junit", temp.resolve("r.xml"), "--heatmap", temp.resolve("r.png"));
        assertThat(reach.exit()).isEqualTo(1);
        assertThat(reach.json().at("/items").fieldNames()).toIterable().containsExactly("total", "reached", "unknown");
        assertThat(reach.json().at("/traps/0/position")).hasSize(3);
        assertThat(temp.resolve("r.xml")).content().contains("<failure", "cannot get out");
        assertThat(temp.resolve("r.png")).isNotEmptyFile();
        assertThat(run("check", map).out()).contains("cannot get out");
        Levels.save(Levels.load(map), penned.withPartOf(Levels.tiny(), LevelFile.HIERARCHY));
        assertThat(run("check", map).out()).doesNotContain("cannot get out");
        assertThat(run("check", map, "--rule", "reach.finding").err())
                .contains("Where players can get to was not covered");
        assertThat(run("reach", map).exit()).isZero();
        assertThat(run("check", map, "--rule", "reach.finding").err()).doesNotContain("was not covered");
    }

    @Test
    void theReportHasTheVerdictTheHashAndTheFindingsAndKeepsNamesAsText() throws IOException {
        Path page = temp.resolve("r.html");
        Path penned = Levels.write(ObstacleCourse.pen(Levels.tiny(), 0, 0, 4), temp.resolve("R&D ${body}"))
                .folder();
        Path open = Levels.write(Levels.tiny(), temp.resolve("Open")).folder();

        assertThat(run("reach", penned, "--report", page).exit()).isEqualTo(1);
        assertThat(page)
                .content()
                .contains("verdict failed", "Fails: 1 trapped spawn", "<h2>Trapped spawns</h2>", "cannot get out")
                .contains("<h1>R&amp;D ${body}</h1>", "src=\"data:image/png;base64,")
                .contains(LevelHasher.of(Levels.load(penned)).combined().toString());

        assertThat(run("reach", open, "--report", page).exit()).isZero();
        assertThat(page)
                .content()
                .contains("verdict open", "The game was not found")
                .doesNotContain("Trapped spawns");

        assertThat(run("reach", open, "--report", page, "--max-triangles", -1).exit())
                .isEqualTo(1);
        assertThat(page).content().contains("verdict failed", "over the limit");
    }

    private Run arena(String name, Level level, Object... limits) throws IOException {
        Path map = Levels.write(Arenas.armed(level), temp.resolve(name)).folder();
        run(ArrayUtils.addAll(new Object[] {"limits", map}, limits));
        return run("arena", map, "--rounds", 1000);
    }

    @Test
    void anArenaFailsOnOneSpotOnATrapAndOnItsLimits() throws IOException {
        Level line = Arenas.level(Vec3.ZERO, 200, Arenas.line(8));
        assertThat(arena("Spot", Arenas.level(Vec3.ZERO, 200, Collections.nCopies(8, ObstacleCourse.at(5, 0, 5))))
                        .out())
                .contains("Fails: The 8 spawns make only 1 spot");
        assertThat(arena("Pen", ObstacleCourse.pen(line, 70, 0, 4)).out())
                .contains("Fails: Players cannot get away from 1 spawn");
        assertThat(arena("Sight", line, "max_in_sight=50%", "min_spawn_gap=15 m", "team_size=4")
                        .out())
                .contains("Fails: 8 of 8 spawns are in sight", "15 m apart", "8 players in 2 teams");
        Level rushed = Arenas.with(
                Arenas.with(
                        Arenas.level(
                                Vec3.ZERO,
                                400,
                                IntStream.range(0, 8)
                                        .mapToObj(i -> ObstacleCourse.at(350, 0, 10 * i))
                                        .toList()),
                        "Arena_Compactor_Speed_Small",
                        Json.of(60)),
                "Arena_Compactor_Pause_Timer",
                Json.of(1));
        assertThat(arena("Rushed", rushed).out()).contains("Open: The wall overtakes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena-one-spot", "arena-shaft"})
    void theSharedArenaCasesFail(String name) throws IOException {
        assertThat(run(
                                "arena",
                                RealMaps.steam().resolveSibling("cases").resolve(name),
                                "--steam",
                                RealMaps.steam(),
                                "--rounds",
                                1000,
                                "--json")
                        .json()
                        .at("/verdict/grade")
                        .asText())
                .isEqualTo("failed");
    }
}
