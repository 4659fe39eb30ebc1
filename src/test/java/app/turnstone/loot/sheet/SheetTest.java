package app.turnstone.loot.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.loot.LootMaps;
import app.turnstone.store.MapAssets;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetTest {
    @TempDir
    Path temp;

    private Level level;
    private Catalogue catalogue;
    private String csv;

    @BeforeEach
    void export() throws IOException {
        level = MapTables.add(
                Levels.tiny(),
                "Camp",
                TestGame.guid(900),
                50_000,
                List.of(
                        SpawnEntry.item(4, 1000),
                        SpawnEntry.item(10, 3000),
                        SpawnEntry.table(70, 5),
                        SpawnEntry.item(0, 5),
                        SpawnEntry.item(999, 1)));
        level = TableLists.add(
                level,
                SpawnKind.ITEM,
                new SpawnTable(
                        Rgb.WHITE,
                        ShortText.of("=1+1"),
                        0,
                        List.of(
                                new SpawnTable.Tier(ShortText.of("Food"), 1 / 3f, List.of(10, 11, 10)),
                                new SpawnTable.Tier(ShortText.of("@Guns"), 2 / 3f, List.of(4)))));
        level = LootMaps.with(LootMaps.with(level, SpawnKind.ITEM, 50_000, 1), SpawnKind.ZOMBIE, 70, 1);
        catalogue = MapAssets.overlay(LootMaps.game(temp).load(), "Isle", level);
        csv = EncodedText.decode(SheetExport.csv(level, catalogue)).text();
    }

    private Level read(String text) throws IOException {
        return SheetImport.of(level, catalogue, Bytes.utf8(text)).level();
    }

    private String replacing(String old, String next) {
        assertThat(csv).contains(old);
        return csv.replace(old, next);
    }

    private List<SpawnEntry> camp(Level in) {
        return MapTables.entries(in, catalogue.spawnTables().table(50_000).orElseThrow());
    }

    @Test
    void namesStayText() {
        assertThat(csv).contains(",'=1+1,", ",'@Guns,").doesNotContain(",=", ",@");
    }

    @Test
    void anUnchangedSheetChangesNothingHoweverItIsSavedOrSorted() throws IOException {
        List<String> lines = csv.lines().toList();
        String sorted = lines.get(0) + "\n"
                + lines.stream().skip(1).sorted(Comparator.reverseOrder()).collect(Collectors.joining("\n"));
        String german = "\uFEFFBeute;;\n\n"
                + csv.replace(',', ';')
                        .replace("33.33;", "33,33 %;")
                        .replace("66.67;", "66,670;")
                        .replace(";1000;", ";1.000;")
                        .replace(";50000;", ";50.000;")
                        .replace("\r\n", "\r\n;;;;\r\n");
        for (String text : List.of(csv, sorted, german, csv.replace(',', '\t'))) {
            assertThat(read(text).changedSince(level)).as(text).isEmpty();
        }
    }

    @Test
    void rowsAreChangedAddedAndRemoved() throws IOException {
        Level after = read(
                replacing("Rifle,1000,", "Rifle,250,").replaceAll(".*,table,70,Food,5,.*\r\n", "")
                        + "assets,50000,Camp,,item,,scope,7\nassets,,Spares,,item,6,,1\nassets,,camp,,table,,Spares,2\nitems,0,,2,item,5,,\n");
        int spares = catalogue
                .withFiles(after.carriedUnder("Bundles/"))
                .search("Spares")
                .get(0)
                .id();
        assertThat(camp(after))
                .containsExactly(
                        SpawnEntry.item(4, 250),
                        SpawnEntry.item(10, 3000),
                        SpawnEntry.item(0, 5),
                        SpawnEntry.item(999, 1),
                        SpawnEntry.item(5, 7),
                        SpawnEntry.table(spares, 2));
        assertThat(TableSet.of(after, SpawnKind.ITEM).plain().get(0).tiers().get(1))
                .isEqualTo(new SpawnTable.Tier(ShortText.of("@Guns"), 2 / 3f, List.of(4, 5)));
    }

    @Test
    void aWeightInPercentIsThatShareOfTheRolls() throws IOException {
        List<SpawnEntry> entries = camp(read(replacing("Rifle,1000,", "Rifle,\"12,5%\",")));
        assertThat(entries.get(0).weight()
                        / entries.stream().mapToDouble(SpawnEntry::weight).sum())
                .isCloseTo(0.125, within(5e-4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Rifle,1000,|Rifle,many,|column \"weight\": \"many\" is not a number",
                "Rifle,1000,|Rifle,2.000,|could mean 2 or 2000",
                "Rifle,1000,|Rifle,0,|Delete the row",
                "4,Rifle,1000|4,Scope,1000|it says Scope, but the id is that of Rifle",
                "4,Rifle,1000|4444,Rifle,1000|no item has the id 4444",
                "assets,50000,|assets,70,|no table 70 of its own",
                "weight,|wait,|No header row has the columns \"weight\""
            })
    void aMistakeIsNamedWithItsRow(String old, String next, String message) {
        assertThatThrownBy(() -> read(replacing(old, next)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message)
                .hasMessageMatching("(Row \\d+,|No header).*");
    }
}
