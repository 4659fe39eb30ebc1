package app.turnstone.assets;

import static app.turnstone.assets.SpawnEntry.item;
import static app.turnstone.assets.SpawnEntry.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.RealMaps;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpawnTablesTest {
    private TestGame game;

    @BeforeEach
    void install(@TempDir Path folder) {
        game = new TestGame(folder).item(1, "Axe").item(2, "Bow").item(3, "Club");
    }

    @Test
    void stockOddsEqualTheIndependentReaders() throws IOException {
        Map<Integer, Map<Integer, Double>> expected = new ObjectMapper()
                .readValue(RealMaps.expected("spawn-table-odds.json").toFile(), new TypeReference<>() {});
        SpawnTables tables = Catalogue.load(
                        AssetSource.discover(Optional.of(RealMaps.game()), List.of()), Progress.NONE)
                .spawnTables();
        assertThat(expected).isNotEmpty();
        expected.forEach((id, items) -> {
            Map<Integer, Double> odds = tables.odds(id).items();
            assertThat(odds.keySet()).as("table " + id).containsExactlyInAnyOrderElementsOf(items.keySet());
            odds.forEach((item, chance) -> assertThat(chance).isCloseTo(items.get(item), within(1e-9)));
        });
    }

    @Test
    void whatIsMissingGivesNothingAndIsNamed() {
        SpawnTables tables = game.table(10, "Top", table(11, 4), item(3, 1), item(99, 1), table(98, 1), table(12, 1))
                .table(11, "Inner", item(1, 3), item(3, 1))
                .table(12, "Bare")
                .load()
                .spawnTables();
        Odds odds = tables.odds(10);
        assertThat(odds.items()).isEqualTo(Map.of(1, 0.375, 3, 0.25));
        assertThat(odds.nothing()).isEqualTo(0.375);
        assertThat(String.join("\n", odds.problems()))
                .contains("unknown item 99", "unknown spawn table 98", "Bare (12) is empty");
        Random random = new Random(1);
        assertThat(IntStream.range(0, 20_000)
                                .filter(i -> tables.roll(10, random).orElse(0) == 1)
                                .count()
                        / 20_000.0)
                .isCloseTo(0.375, within(0.01));
    }

    @Test
    void aCycleEndsAfter32Tables() {
        Odds odds = game.table(10, "Loop", table(10, 9), item(1, 1))
                .load()
                .spawnTables()
                .odds(10);
        assertThat(odds.nothing()).isCloseTo(Math.pow(0.9, 32), within(1e-12));
        assertThat(odds.problems()).singleElement().asString().contains("Loop (10) → Loop (10)");
    }

    @Test
    void onlyTheFirstOverrideSilencesItsSiblings() {
        String mod = "Type Spawn\nID %d\nTables 1\nTable_0_Asset_ID %d\nRoots 1\nRoot_0_Spawn_ID 10\n";
        SpawnTables tables = game.table(10, "A", item(1, 50))
                .asset("B", mod.formatted(11, 2) + "Root_0_Override")
                .asset("C", mod.formatted(12, 3) + "Root_0_Weight 2")
                .asset("D", mod.formatted(13, 2) + "Root_0_Override")
                .load()
                .spawnTables();
        assertThat(tables.odds(10).items()).isEqualTo(Map.of(2, 0.5, 3, 0.5));
    }

    @Test
    void withoutTheGameItemsCountByTheirIds() {
        Bytes file =
                SpawnTableFile.create(Guid.random(), 5, List.of(item(4, 1))).bytes();
        assertThat(Catalogue.EMPTY
                        .withMap("Isle", Map.of("Bundles/T/T.dat", file), List.of())
                        .spawnTables()
                        .odds(5)
                        .items())
                .isEqualTo(Map.of(4, 1.0));
    }

    @Property(seed = "5", tries = 200)
    void editedTablesReadBackInEitherSyntax(
            @ForAll("files") String text, @ForAll("edits") List<List<SpawnEntry>> edits) {
        DatFile file = DatFile.parse(Bytes.utf8(text));
        for (List<SpawnEntry> children : edits) {
            file = DatFile.parse(SpawnTableFile.withChildren(file, children).bytes());
            assertThat(SpawnTableFile.children(file.body())).isEqualTo(children);
            assertThat(file.body().text("Note")).contains("kept");
            assertThat(EncodedText.decode(file.bytes()).text()).startsWith("// mine");
        }
    }

    @Provide
    Arbitrary<String> files() {
        return Arbitraries.of(
                "// mine\r\nTables 2\r\nTable_0_Asset_ID 1\r\nTable_0_Weight 1\r\nTable_1_Weight 2\r\nTable_2_Spawn_ID 3\r\nNote kept",
                "// mine\nTables\n[\n\t{\n\t\t// axe\n\t\tLegacyAssetId 1\n\t\tWeight 1\n\t}\n]\nNote kept\n",
                "// mine\nAsset\n{\n\"Note\" \"kept\" \"Tables\"\n[ { \"LegacyAssetId\" \"1\" \"Weight\" \"2\" }, { \"Weight\" \"0\" } ] }");
    }

    @Provide
    Arbitrary<List<List<SpawnEntry>>> edits() {
        return Arbitraries.of(
                        item(1, 1),
                        item(1, 2),
                        item(2, 5),
                        table(3, 1),
                        item(0, 2),
                        new SpawnEntry(0, 0, TestGame.guid(1), 1, false))
                .list()
                .ofMaxSize(4)
                .list()
                .ofMaxSize(4);
    }
}
