package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.arena.Arenas;
import app.turnstone.base.Bytes;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignOffTest {
    /** Its targets can fall beyond the border. */
    private static final Level EDGY = Arenas.armed(Arenas.level(new Vec3(300, 0, 0), 400, Arenas.line(8)));

    @TempDir
    Path temp;

    private Path write(Level level) throws IOException {
        return Levels.write(level, temp.resolve("Map")).folder();
    }

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), args);
    }

    private static String xpath(Path file, String query) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        query,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(file.toFile()));
    }

    @Test
    void alphaValleyIsNotGreenAndPaintballIs() throws IOException {
        Run alpha = run("arena", RealMaps.folder("Alpha Valley"), "--json");

        assertThat(alpha.exit()).isEqualTo(1);
        assertThat(alpha.json().at("/verdict/grade").asText()).isEqualTo("open");
        assertThat(alpha.json().at("/verdict/findings"))
                .filteredOn(found -> found.get("grade").asText().equals("open"))
                .extracting(found -> found.get("circle").asInt())
                .containsExactly(1, 4, 5);
        assertThat(alpha.out()).contains("16.9% of rounds end out of bounds");
        assertThat(run("arena", RealMaps.folder("Paintball_Arena_0"), "--json")
                        .json()
                        .at("/verdict/grade")
                        .asText())
                .isEqualTo("passed");
    }

    @Test
    void oneCircleIsNoVerdictOnTheOthersAndAHungRoundHasNoLength() throws IOException {
        Path map = write(Arenas.level(Vec3.ZERO, 200, Arenas.line(8))
                .update(
                        LevelFile.HIERARCHY,
                        all -> all.plus(List.of(HierarchyItem.create(ItemType.ARENA_COMPACTOR, new Vec3(0, 0, 300))
                                .withScale(Vec3.all(200))))));

        Run one = run("arena", map, "--circle", 0, "--report", temp.resolve("r.html"));
        Run all = run("arena", map, "--json");

        assertThat(one.exit()).isEqualTo(1);
        assertThat(one.out()).contains("only circle 0 of 2", "Circle 1 seats nobody", "Not signed off");
        assertThat(Files.readString(temp.resolve("r.html")))
                .containsSubsequence(
                        "verdict open",
                        "Circle 1 seats nobody",
                        "<dt>Date",
                        "<dt>Settings",
                        "<text",
                        "Example rounds",
                        "starts with",
                        "<details>");
        assertThat(all.exit()).isEqualTo(1);
        assertThat(all.json().at("/circles/1/round_seconds/min").isNull()).isTrue();
        assertThat(all.json().at("/circles/0/round_seconds/max").isNumber()).isTrue();
        assertThat(run("arena", map, "--circle", 1, "--replay", 3).out()).contains("needs a restart", "seats only 0");
    }

    @Test
    void arenaCheckAndReleaseJudgeByTheSameLimits() throws Exception {
        Path map = write(EDGY);
        Path junit = temp.resolve("junit.xml");
        assertThat(List.of(run("arena", map).exit(), run("check", map).exit())).containsExactly(1, 0);

        assertThat(run("limits", map, "max_out_of_bounds=1%", "max_collapse=100%", "difficulties=Hard")
                        .exit())
                .isZero();

        assertThat(run("arena", map, "--junit", junit).out())
                .contains("over the limit of 1.0%", "Hard, in 10,000 rounds");
        assertThat(xpath(junit, "//testcase[failure]/@name")).isEqualTo("circle 0");
        assertThat(List.of(
                        run("arena", map).exit(),
                        run("check", map, "--junit", junit).exit(),
                        run("release", map, "-o", temp.resolve("Out")).exit()))
                .containsOnly(1);
        assertThat(xpath(junit, "concat(//testsuite/@failures, //testcase[failure]/@name)"))
                .isEqualTo("1arena.limits");

        run("limits", map, "max_out_of_bounds=0,5");
        assertThat(run("arena", map).out()).contains("Passes the team's limits", "within the limit of 50.0%");
        assertThat(run("arena", map, "--players", 4, "--difficulty", "easy").out())
                .contains("The team signs off on Hard", "Not signed off");
        for (String limit : List.of(
                "players=9",
                "teams=1",
                "shortest_round=20:00",
                "longest_round=1 min",
                "play_area=0,0,100,100",
                "max_no_airdrop=0")) {
            run("limits", map, limit);
            assertThat(List.of(run("arena", map).exit(), run("check", map).exit()))
                    .as(limit)
                    .containsOnly(1);
            run("limits", map, StringUtils.substringBefore(limit, "=") + "=");
        }
        assertThat(run("release", map, "-o", temp.resolve("Out")).exit()).isZero();
        assertThat(temp.resolve("Out/Turnstone.json")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF{\r\n\"version\": 1,\r\n\"limits\": {\"players\": 6, \"max_collapse\": 0.125, \"longest_round\": 600}}\r\n",
                "{Limits: {PLAYERS: '6', Max_Collapse: '12,5 %', 'longest-round': '10:00',}} // ours",
                "{limits: {players: 6.0, max_collapse: '0,125', longest_round: '10 min'}}"
            })
    void limitsAreReadHoweverTheyWereTyped(String text) throws IOException {
        Path map = write(EDGY.with(LevelFile.carried("turnstone.json"), Bytes.utf8(text)));

        assertThat(run("limits", map, "--json").out().strip())
                .isEqualTo("{\"longest_round\": 600, \"max_collapse\": 0.125, \"players\": 6}");
    }

    @Test
    void limitsThatCannotBeReadPassNothingAndAreNotOverwritten() throws IOException {
        String text = "{\"limits\": {\"max_collapse\": 0,5}}";
        Path map = write(EDGY.with(LevelFile.TEAM, Bytes.utf8(text)));

        assertThat(run("arena", map).out()).contains("Fails", "decimal comma");
        assertThat(run("check", map).exit()).isEqualTo(1);
        assertThat(run("limits", map, "players=4").exit()).isEqualTo(2);
        assertThat(map.resolve("Turnstone.json")).hasContent(text);
    }

    @Test
    void aReplayIsTheRoundOfThatNumberInTheCsv() throws IOException {
        Path map = write(EDGY);
        run("arena", map, "--seed", 7, "--rounds", 40, "--csv", temp.resolve("r.csv"));
        String[] row = Files.readAllLines(temp.resolve("r.csv")).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .filter(cells -> cells[12].equals("1"))
                .findFirst()
                .orElseThrow();

        JsonNode round =
                run("arena", map, "--seed", 7, "--replay", row[3], "--json").json();

        assertThat(round.get("seconds").asDouble()).isCloseTo(Double.parseDouble(row[5]), within(0.01));
        assertThat(round.get("end_x").asDouble()).isCloseTo(Double.parseDouble(row[6]), within(0.06));
        assertThat(round.get("faults").toString())
                .contains("It ends out of bounds, at x "
                        + Math.round(round.get("end_x").asDouble()));
    }

    @Test
    void teamsDecideWhetherARoundHangsAndAllDifficultiesAreAnArray() throws IOException {
        Path map = write(Arenas.level(Vec3.ZERO, 200, Arenas.line(8)));

        JsonNode all = run("arena", map, "--difficulty", "ALL", "--players", 10, "--teams", 2, "--rounds", 50, "--json")
                .json();

        assertThat(all).extracting(each -> each.get("difficulty").asText()).containsExactly("easy", "normal", "hard");
        assertThat(all.at("/0/breaks/0/message").asText()).contains("miss the round");
        assertThat(all.at("/0/round_seconds/max").isNumber()).isTrue();
        assertThat(run("arena", map, "--players", 10, "--rounds", 50, "--json")
                        .json()
                        .at("/round_seconds/min")
                        .isNull())
                .isTrue();
        assertThat(run("arena", map, "--teams", 1).out()).contains("No round starts with 1 team");
        assertThat(run("arena", map, "--teams", 9).exit()).isEqualTo(2);
    }

    @Test
    void aHostsSettingsChangeTheRounds() throws IOException {
        Path host = Files.writeString(temp.resolve("Config.txt"), "Events\n{\nArena_Compactor_Speed_Small 0\n}\n");

        assertThat(run("arena", write(EDGY), "--host", host, "--json")
                        .json()
                        .at("/shares/never_closes")
                        .asDouble())
                .isEqualTo(1);
    }

    @Test
    void aWarningFailsOnRequestUntilTheTeamAcknowledgesIt() throws IOException {
        Path map = write(Levels.tiny()
                .update(LevelFile.CONFIG, config -> config.setOverride(Scope.ALL, "Items.Spawn_Chance", Json.of(10))));
        assertThat(List.of(
                        run("check", map).exit(),
                        run("check", map, "--fail-on", "warning").exit()))
                .containsExactly(0, 1);

        run("check", map, "--acknowledge", "--rule", "config.out-of-range");

        assertThat(Run.of(temp.resolve("a colleague"), "check", map, "--fail-on", "warning")
                        .exit())
                .isZero();
        assertThat(run("check", map, "--all").out()).contains("config.out-of-range");
    }

    @Test
    void anArenaWithNothingToFightWithFailsInCiUntilThatIsAccepted() throws Exception {
        Path map = write(Arenas.level(Vec3.ZERO, 200, Arenas.line(8)));
        Path junit = temp.resolve("junit.xml");
        assertThat(run("arena", map, "--junit", junit).exit()).isEqualTo(1);
        assertThat(xpath(junit, "//failure")).contains("no loot, no loadout and no airdrop");
        run("limits", map, "accept=Unarmed");
        assertThat(run("arena", map, "--junit", junit).exit()).isZero();
        assertThat(xpath(junit, "//testsuite/@failures")).isEqualTo("0");
    }

    @Test
    void aNewArenasLobbyIsInASafezoneHighOverTheBattlefield() throws IOException {
        run("new", temp.resolve("Hills"), "--size", "tiny", "--type", "arena", "--terrain", "hills");
        Level level = Levels.load(temp.resolve("Hills")).level();
        assertThat(SpawnKind.PLAYER.points(level))
                .filteredOn(point -> !point.alternate())
                .isNotEmpty()
                .allMatch(point -> point.position().y() > level.ground().heightAt(0, 0) + 100, "high over the ground")
                .allMatch(
                        point -> level.items(ItemType.SAFEZONE).stream()
                                .anyMatch(zone -> zone.volume().contains(point.position())),
                        "in a safezone");
    }
}
