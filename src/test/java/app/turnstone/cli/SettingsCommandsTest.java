package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Digest;
import app.turnstone.operation.sample.SampleTables;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsCommandsTest {
    @TempDir
    private Path temp;

    private Path map;

    @BeforeEach
    void createMap() throws IOException {
        map = Levels.write(SampleTables.addTo(Levels.tiny()), temp.resolve("Isle"))
                .folder();
        Files.writeString(
                map.resolve("Config.json"),
                "{\r\n  // mine\r\n  \"Gravity\": -5,\r\n  \"Use_Legacy_Ground\": false\r\n}");
    }

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), args);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            gravity                 | -1.05                                  | -1.05
            Gravity                 | -9,5                                   | -9.5
            Allow_Skills            | false                                  | false
            Feedback                | say "hi"                               | "say \\"hi\\""
            Version                 | "1.2.3.4"                              | "1.2.3.4"
            Weather_Override        | snow                                   | "Snow"
            Asset                   | 12DC9FDBE9974022AFD21158AD54B76A       | {"GUID": "12dc9fdbe9974022afd21158ad54b76a"}
            RequiredWorkshopFileIds | [18446744073709551615]                 | [18446744073709551615]
            CustomCredits           | {"Music": ["Ann"]}                     | {"Music": ["Ann"]}
            Arena_Loadouts          | [{"table_id": 7, "Amount": 2}]         | [{"Table_ID": 7, "Amount": 2}]
            Zombies.Min_Drops       | 3                                      | 3
            """)
    void setThenGet(String key, String typed, String printed) throws IOException {
        assertThat(run("config", "set", map, key, typed).exit()).isZero();
        assertThat(run("config", "get", map, key).out().strip()).isEqualTo(printed);
        assertThat(run("config", "unset", map, key).exit()).isZero();
        assertThat(Files.readString(map.resolve("Config.json")))
                .startsWith("{\r\n  // mine\r\n")
                .doesNotContainIgnoringCase(key);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Tips                 | 2.5              | whole number
            Gravty               | 1                | did you mean Gravity
            Version              | 1.0              | four numbers
            Zombies.min_drops    | 1                | did you mean Zombies.Min_Drops
            Zombies.Min_Drops    | -1               | between 0 and
            Spawn_Loadouts       | [{"TableID": 1}] | did you mean Table_ID
            Feedback             | --dryrun         | Unknown option
            """)
    void badInputIsRefusedAndNothingIsWritten(String key, String typed, String cause) throws IOException {
        Map<String, Digest> before = Levels.digests(map);
        Run run = run("config", "set", map, key, typed);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(Levels.digests(map)).isEqualTo(before);
    }

    @Test
    void effectiveNamesEachValuesSource() throws IOException {
        run("config", "set", map, "Items.Spawn_Chance", "0.5");
        run("config", "set", map, "Gameplay.Chart", "true", "--difficulty", "hard");
        run("config", "set", map, "Gameplay.Compass", "true", "--dry-run");
        JsonNode hard = run("config", "effective", map, "--difficulty", "hard", "--json")
                .json();
        assertThat(hard).hasSize(241);
        assertThat(hard.get("Items.Spawn_Chance")).hasToString("{\"value\":0.5,\"source\":\"Mode_Config_Overrides\"}");
        assertThat(hard.get("Gameplay.Chart"))
                .hasToString("{\"value\":true,\"source\":\"HardDifficulty_Config_Overrides\"}");
        assertThat(hard.get("Gameplay.Compass")).hasToString("{\"value\":false,\"source\":\"default\"}");
        assertThat(run("config", "get", map, "Gameplay.Chart", "--difficulty", "normal")
                        .out()
                        .strip())
                .isEqualTo("false");
    }

    @Test
    void aRejectedFileGivesTheDefaultsAndSaysSo() throws IOException {
        Files.writeString(map.resolve("Config.json"), "{\n\"Gravity\": -5;\n}");
        Run get = run("config", "get", map, "Gravity");
        assertThat(get.out().strip()).isEqualTo("-9.81");
        assertThat(get.err()).contains("line 2", "semicolon", "default");
        assertThat(get.exit()).isEqualTo(1);
        assertThat(run("config", "set", map, "Gravity", "1").exit()).isEqualTo(2);
    }

    @Test
    void oddsAndAssetsReadTheGameAndTheMap() throws IOException {
        Path game = new TestGame(temp.resolve("game"))
                .item(9, "Small Bag")
                .item(245, "Big Bag")
                .folder();
        Run odds = run("odds", 39_001, "--map", map, "--game", game, "--json");
        assertThat(odds.json()).hasToString("{\"9\":0.6,\"245\":0.3}");
        assertThat(odds.err()).contains("unknown item 253");
        assertThat(run("odds", 39_001, "--game", game).exit()).isEqualTo(2);
        assertThat(run("assets", "bag", "small", "--game", game, "--json")
                        .json()
                        .findValuesAsText("id"))
                .containsExactly("9");
    }
}
