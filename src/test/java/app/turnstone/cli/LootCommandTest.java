package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.loot.LootMaps;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LootCommandTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"Washington", "A6 Polaris"})
    void theStockOfRealMaps(String name) throws IOException {
        JsonNode right = new ObjectMapper()
                .readTree(RealMaps.expected("loot.json").toFile())
                .get(name);

        JsonNode found = Run.of(temp, "loot", RealMaps.folder(name), "--json", "--steam", RealMaps.steam())
                .json();

        Stream.of("spawn_chance", "points", "regions", "quota", "total")
                .forEach(key -> assertThat(found.get(key).asDouble())
                        .as(key)
                        .isCloseTo(right.get(key).asDouble(), within(1e-4)));
        assertThat(found.get("expected")).hasSameSizeAs(right.get("expected"));
        right.get("expected")
                .properties()
                .forEach(item -> assertThat(
                                found.get("expected").path(item.getKey()).asDouble(-1))
                        .isCloseTo(item.getValue().asDouble(), within(1e-4)));
    }

    @Test
    void oneItemByNameOrDescriptionWithItsTablesUnderAHost() throws IOException {
        Path game = LootMaps.game(temp.resolve("game")).folder();
        Path map = Levels.write(
                        LootMaps.with(Levels.blank(LevelSize.TINY, LevelType.SURVIVAL), SpawnKind.ITEM, 72, 1, 2, 3, 4),
                        temp.resolve("=Isle"))
                .folder();
        Path host = Files.writeString(temp.resolve("Config.txt"), "Items\n{\nSpawn_Chance 1\n}");

        Run text = Run.of(temp, "loot", map, "canadian", "--game", game);
        JsonNode json = Run.of(
                        temp,
                        "loot",
                        map,
                        "4",
                        "--game",
                        game,
                        "--host",
                        host,
                        "--json",
                        "--csv",
                        temp.resolve("l.csv"),
                        "--heatmap",
                        temp.resolve("l.png"))
                .json();

        assertThat(text.out())
                .contains(
                        "Rifle (4)",
                        "Easy",
                        "Hard",
                        "Item table T0 → Cargo (72) → Guns (71)",
                        "No magazine that fits it can be had");
        assertThat(json.get("expected").toString()).isEqualTo("{\"4\":0.5}");
        assertThat(Files.readAllLines(temp.resolve("l.csv")))
                .element(1)
                .asString()
                .startsWith("'=Isle,Normal,item_points,item,4,Rifle,Gun,0.5,");
        assertThat(temp.resolve("l.png")).isNotEmptyFile();
        assertThat(Run.of(temp, "loot", map, "vehicle:30", "--game", game).out())
                .contains("Van does not spawn");
        assertThat(Run.of(temp, "loot", map, "magazine", "--game", game).err()).contains("could be Clip (6), Drum (7)");
    }
}
