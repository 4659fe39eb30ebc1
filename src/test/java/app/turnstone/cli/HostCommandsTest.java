package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Gameplay;
import app.turnstone.config.Host;
import app.turnstone.config.LevelConfig;
import app.turnstone.config.OutOfRange;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import app.turnstone.level.LevelFile;
import app.turnstone.store.host.HostFiles;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class HostCommandsTest {
    private static final String TOKEN = "5EC2E75EC2E75EC2E75EC2E75EC2E700";
    private static final String TEXT =
            "Browser\n{\n\tLogin_Token " + TOKEN + "\n}\nItems\n{\n\tSpawn_Chance 0.65\n\tRespawn_Time\n}\n";

    @TempDir
    Path temp;

    private Path map;
    private Path host;

    @BeforeEach
    void writeMap() throws IOException {
        map = Levels.write(
                        Levels.tiny()
                                .update(
                                        LevelFile.CONFIG,
                                        config -> config.setOverride(Scope.ALL, "Items.Spawn_Chance", Json.of(0.9f))),
                        temp.resolve("Isle"))
                .folder();
        host = Files.createDirectories(temp.resolve("Mine/Server")).getParent();
    }

    private Run effective(Path from) {
        Run run = Run.of(temp, "config", "effective", map, "--host", from, "--json");
        assertThat(run.out() + run.err()).doesNotContainIgnoringCase(TOKEN.substring(0, 8));
        return run;
    }

    @Test
    void everyCaseOfTheRealHostsHolds() throws IOException {
        Path answers = RealMaps.expected("hosts.json");
        JsonNode hosts = new ObjectMapper().readTree(answers.toFile()).get("hosts");
        LevelConfig config = Levels.load(RealMaps.folder("A6 Polaris")).level().config();
        assertThat(hosts).hasSize(4);
        for (Map.Entry<String, JsonNode> each : hosts.properties()) {
            Host read = HostFiles.read(answers.resolveSibling("../hosts").resolve(each.getKey()), false);
            assertThat(read.singleplayer() ? "singleplayer" : "server")
                    .isEqualTo(each.getValue().get("kind").asText());
            assertThat(read.mode().map(Difficulty::label).orElse(null))
                    .isEqualTo(each.getValue().path("mode").textValue());
            for (Difficulty difficulty : Difficulty.values()) {
                JsonNode right = each.getValue().get(difficulty.label());
                Gameplay settings = Gameplay.resolve(config, difficulty, read);
                assertThat(read.on(difficulty).file().orElse(null))
                        .isEqualTo(right.get("file").textValue());
                assertThat(right.get("set_by_host"))
                        .extracting(JsonNode::asText)
                        .containsExactlyInAnyOrderElementsOf(
                                read.on(difficulty).values().keySet());
                assertThat(right.get("defeats"))
                        .extracting(JsonNode::asText)
                        .containsExactlyInAnyOrderElementsOf(settings.defeated().keySet());
                right.get("values").properties().forEach(value -> {
                    Gameplay.Setting setting = settings.setting(value.getKey());
                    assertThat(setting.source().isPresent() ? "map" : setting.origin())
                            .isEqualTo(value.getValue().get("from").asText());
                    assertThat(
                                    setting.value() instanceof Json.Bool on
                                            ? (on.value() ? 1.0 : 0.0)
                                            : settings.number(value.getKey()))
                            .isCloseTo(value.getValue().get("value").asDouble(), within(1e-6));
                });
            }
        }
    }

    static Stream<Arguments> savedForms() {
        return Stream.of(
                Arguments.of("Config.txt", TEXT, "UTF-8"),
                Arguments.of("Config.txt", "\uFEFF" + TEXT.replace("\n", "\r\n"), "UTF-8"),
                Arguments.of("Config.txt", "\uFEFF" + TEXT, "UTF-16LE"),
                Arguments.of("config.TXT", TEXT.toLowerCase(Locale.ROOT), "UTF-8"),
                Arguments.of(
                        "Config.json",
                        "{\r\n\"normal\": {\"items\": {\"spawn_chance\": 0.65, \"Respawn_Time\": 100.00001}}}",
                        "UTF-8"));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void aHostsValueDefeatsTheMapsHoweverItsFileWasSaved(String name, String text, String charset) throws IOException {
        Path file = Files.writeString(host.resolve(name), text, Charset.forName(charset));

        for (Path given : List.of(host, file)) {
            Run run = effective(given);
            assertThat(run.json().get("Items.Spawn_Chance").toString())
                    .isEqualTo(
                            "{\"value\":0.65,\"source\":\"host\",\"defeats\":\"Mode_Config_Overrides\",\"map_value\":0.9}");
            assertThat(run.json().at("/Items.Respawn_Time/source").asText()).isEqualTo("default");
            assertThat(run.err()).contains("defeats the map's 0.9");
        }
    }

    static Stream<Arguments> mistakes() {
        String json = "{\"Normal\": {\"Items\": {\"Spawn_Chance\": 0.65}},\n\"Browser\": {\"Login_Token\": \"" + TOKEN
                + "\"}}";
        return Stream.of(
                Arguments.of("Config.txt", TEXT.replace("0.65", "0,5"), 5, "skips a comma"),
                Arguments.of("Config.txt", TEXT.replace("0.65", "50%"), 0.9, "not 50%"),
                Arguments.of("Config.txt", TEXT.replace("Items\n", "Items "), 0.9, "line of its own"),
                Arguments.of("Config.txt", "Items\n{\nSpawn_Chance \"0.5\n}\n" + TEXT, 0.9, "is not set"),
                Arguments.of("Config_NormalDifficulty.txt", TEXT, 0.9, "only while a Config.json"),
                Arguments.of("Config.json", "\uFEFF" + json, 0.9, "byte order mark"),
                Arguments.of("Config.json", json.replace("0.65", "0,65"), 0, "a decimal comma in line 1"),
                Arguments.of("Config.json", json.replace("\"" + TOKEN, TOKEN), 0.65, "a mistake in line 2"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsReadAsTheGameReadsItAndNamedWithoutTheToken(String name, String text, double chance, String remark)
            throws IOException {
        Files.writeString(host.resolve(name), text);

        Run run = effective(host);

        assertThat(run.json().at("/Items.Spawn_Chance/value").asDouble()).isEqualTo(chance);
        assertThat(run.err()).contains(remark);
    }

    @Test
    void theHostsModeIsTheUsualDifficultyAndAMapIsNoHost() throws IOException {
        Files.writeString(host.resolve("Server/commands.dat"), "\uFEFFMode Easy\r\n// Mode Normal\r\nmode HARD\r\n");

        assertThat(effective(host).json().at("/Items.Respawn_Time/value").asInt())
                .isEqualTo(150);
        assertThat(effective(map).err()).contains("belongs to a map");
        assertThat(effective(temp.resolve("none")).exit()).isEqualTo(2);
    }

    @Test
    void aPercentageIsAcceptedAValueOutOfRangeIsNamedAndTicksAreMinutes() {
        assertThat(Run.of(temp, "config", "set", map, "Items.Spawn_Chance", "10")
                        .err())
                .contains("should be at most 1", "Perhaps 0.1 was meant");
        assertThat(Run.of(temp, "config", "set", map, "Items.Spawn_Chance", "12,5 %")
                        .err())
                .doesNotContain("Warning");
        assertThat(Run.of(temp, "config", "get", map, "Items.Spawn_Chance")
                        .out()
                        .strip())
                .isEqualTo("0.125");
        assertThat(Run.of(temp, "config", "set", map, "Items.Respawn_Time", "50%")
                        .exit())
                .isEqualTo(2);
        assertThat(Run.of(temp, "config", "set", map, "Zombies.Min_Drops", "4").err())
                .contains("above Zombies.Max_Drops");
        assertThat(Run.of(temp, "config", "set", map, "Zombies.Acid_Chance", "0.9")
                        .err())
                .contains("variants add up to");
        assertThat(Run.of(temp, "config", "effective", map).out())
                .contains("a full bar lasts 40.1 min", "immunity lasts 8.2 min", "heals in 1 min");
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void noDefaultIsOutOfRange(Difficulty difficulty) {
        assertThat(OutOfRange.in(Gameplay.resolve(LevelConfig.DEFAULTS, difficulty, Host.SERVER), LevelConfig.DEFAULTS))
                .isEmpty();
    }
}
