package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.arena.Arenas;
import app.turnstone.arena.Survey;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.loot.HostedMap;
import app.turnstone.model.site.Floors;
import app.turnstone.operation.report.ArenaReport;
import app.turnstone.operation.report.ArenaTrial;
import app.turnstone.operation.report.JUnitReport;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaCommandTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"Alpha Valley", "Paintball_Arena_0"})
    void theCirclesOfRealMaps(String name) throws IOException {
        JsonNode expected = new ObjectMapper()
                .readTree(RealMaps.expected("arena-circles.json").toFile())
                .get(name);

        Run run = Run.of(temp, "arena", RealMaps.folder(name), "--json", "--rounds", 200);
        assertThat(run.exit()).as("200 rounds sign nothing off").isEqualTo(1);
        assertThat(run.json().get("circles")).hasSameSizeAs(expected.get("circles"));
        for (int i = 0; i < expected.get("circles").size(); i++) {
            JsonNode circle = run.json().get("circles").get(i);
            assertThat(Stream.of("x", "z", "radius")
                            .map(key -> Math.round(circle.get(key).asDouble()))
                            .toList()
                            .toString()
                            .replace(" ", ""))
                    .isEqualTo(expected.get("circles").get(i).toString());
            assertThat(circle.get("eligible_spawns")).isEqualTo(expected.get("eligible_spawns"));
        }
    }

    @Test
    void exitsWithOneWhereTheresNotASpawnForEveryone() throws IOException {
        Path map = Levels.write(Arenas.armed(Arenas.level(Vec3.ZERO, 200, Arenas.line(8))), temp.resolve("Map"))
                .folder();
        assertThat(Run.of(temp, "arena", map).exit()).isZero();
        Run crowded = Run.of(temp, "arena", map, "--players", 10, "--json");
        assertThat(crowded.exit()).isEqualTo(1);
        assertThat(crowded.json().at("/breaks/0/id").asText()).isEqualTo("too_few_spawns");
        assertThat(Run.of(temp, "arena", map, "--circle", 1).exit()).isEqualTo(2);
    }

    @Test
    void theLengthIsNullWhereTheCircleNeverClosesOnThatDifficulty() throws IOException {
        Level level = Arenas.level(Vec3.ZERO, 200, Arenas.line(8))
                .update(
                        LevelFile.CONFIG,
                        config -> config.setOverride(Scope.HARD, "Events.Arena_Compactor_Speed_Small", Json.of(0)));
        Path map = Levels.write(level, temp.resolve("Map")).folder();

        assertThat(Run.of(temp, "arena", map, "--json", "--difficulty", "hard")
                        .json()
                        .at("/round_seconds/min")
                        .isNull())
                .isTrue();
        assertThat(Run.of(temp, "arena", map, "--json")
                        .json()
                        .at("/round_seconds/median")
                        .asDouble())
                .isCloseTo(6 + 199 / 1.5 + 7 * 5, within(0.01));
    }

    @Test
    void aMapsNameStaysTextInTheReportAndTheCsv() throws IOException {
        HostedMap map = new HostedMap(
                "=1+1,\"<script>${hash}</title>",
                Arenas.level(Vec3.ZERO, 200, Arenas.line(8)),
                Catalogue.EMPTY,
                Difficulty.NORMAL,
                Host.SERVER);
        ArenaReport report = new ArenaReport(
                new ArenaTrial(
                        temp,
                        map,
                        List.of(Difficulty.NORMAL),
                        new Survey.Request(8, 8, OptionalInt.empty(), 20, 42),
                        Floors.NONE,
                        Optional.empty()),
                "ABCD",
                LocalDate.of(2026, 1, 2));
        assertThat(new String(
                        JUnitReport.of(
                                        report.trial(),
                                        1,
                                        report.trial().verdict(report.trial().play(List.of(Difficulty.NORMAL))))
                                .xml()
                                .array(),
                        StandardCharsets.UTF_8))
                .doesNotContain("<script");

        assertThat(report.html(Progress.NONE))
                .contains(
                        "<h1>=1+1,&quot;&lt;script&gt;${hash}&lt;/title&gt;</h1>",
                        "seed 42",
                        "level hash ABCD",
                        "2026-01-02",
                        "data:image/png;base64,iVBOR")
                .doesNotContain("<script");
        assertThat(report.csv(List.of(Difficulty.NORMAL)).lines())
                .hasSize(21)
                .element(1)
                .asString()
                .startsWith("\"'=1+1,\"\"<script>");
    }
}
