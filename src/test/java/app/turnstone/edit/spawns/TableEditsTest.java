package app.turnstone.edit.spawns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableEditsTest {
    private final Level level = Village.modern();

    private static SpawnTable table(float... chances) {
        return new SpawnTable(
                Rgb.WHITE,
                ShortText.EMPTY,
                0,
                IntStream.range(0, chances.length)
                        .mapToObj(
                                i -> new SpawnTable.Tier(ShortText.EMPTY, chances[i], List.of(10 * i + 1, 10 * i + 2)))
                        .toList());
    }

    @Test
    void removingAnItemTableRemovesItsPointsAndLowersHigherIndices() {
        Level after = TableLists.remove(level, SpawnKind.ITEM, 0);
        assertThat(Village.things(after).all(ThingKind.ITEM_SPAWN).map(Thing::label))
                .containsExactly("Police", "Police");
        assertThat(after.get(LevelFile.ZOMBIE_TABLES).tables())
                .extracting(ZombieTable::lootIndex)
                .containsExactly(TableSet.NO_LOOT, 0);
    }

    @Test
    void importingBringsTablesWithoutPointsAndUnderFreshZombieIds() {
        Level own = TableEdits.create(Village.bare(), SpawnKind.ZOMBIE, "Mine");
        Level after = TableEdits.importFrom(own, level, SpawnKind.ZOMBIE, List.of(0, 1));
        assertThat(SpawnKind.ZOMBIE.tableNames(after)).containsExactly("Mine", "Farm", "Police");
        assertThat(after.get(LevelFile.ZOMBIE_TABLES).tables())
                .extracting(ZombieTable::uniqueId)
                .containsExactly(1, 2, 3);
        assertThat(TableEdits.uses(after, SpawnKind.ZOMBIE)).containsOnly(0);
        assertThat(TableEdits.importFrom(after, level, SpawnKind.ZOMBIE, List.of(0, 1)))
                .isSameAs(after);
    }

    @Test
    void settingAChanceKeepsTheSumAtOne() {
        assertThat(TableEdits.withChance(table(0.5f, 0.375f, 0.125f), 0, 0.2f).tiers())
                .extracting(SpawnTable.Tier::chance)
                .containsExactly(0.2f, 0.6f, 0.2f);
    }

    @Test
    void chancesThatFallShortAreMadeUpEquallyAndThoseOverOneCutTheLikeliest() {
        TableOdds low = TableOdds.of(table(0.5f, 0.25f), SpawnKind.ITEM, Catalogue.EMPTY);
        assertThat(low.tiers()).containsExactly(0.625, 0.375);
        assertThat(low.assets()).containsEntry(1, 0.3125).containsEntry(12, 0.1875);
        assertThat(low.remarks()).singleElement().asString().contains("75.0%");
        assertThat(TableOdds.of(table(0.75f, 0.5f), SpawnKind.VEHICLE, Catalogue.EMPTY)
                        .tiers())
                .containsExactly(0.5, 0.5);
    }

    @Test
    void anEmptyTierYieldsNothingExceptAmongItemsWhereTheGameDropsIt() {
        SpawnTable table = TableEdits.plusTier(table(1), "Empty");
        assertThat(TableOdds.of(table, SpawnKind.ANIMAL, Catalogue.EMPTY).nothing())
                .isEqualTo(0.5);
        assertThat(TableOdds.of(table, SpawnKind.ITEM, Catalogue.EMPTY).nothing())
                .isZero();
    }

    @Test
    void aSpawnTableAssetReplacesTheTiersAndYieldsIdsOfTheTablesOwnKind() {
        Catalogue catalogue = Catalogue.EMPTY.withMap(
                "Map",
                Map.of(
                        "Bundles/Cars/Cars.dat",
                        Bytes.utf8(
                                "GUID " + new Guid(5, 5)
                                        + "\nType Spawn\nID 3000\nTables 2\nTable_0_Asset_ID 7\nTable_0_Weight 3\nTable_1_Asset_ID 8\nTable_1_Weight 1\n")),
                List.of());
        SpawnTable table = new SpawnTable(Rgb.WHITE, ShortText.EMPTY, 3000, table(1).tiers());
        assertThat(TableOdds.of(table, SpawnKind.VEHICLE, catalogue).assets()).isEqualTo(Map.of(7, 0.75, 8, 0.25));
    }

    @Test
    void itemTablesMayNotOutgrowWhatTheGameCanSave() {
        SpawnTable.Tier full = new SpawnTable.Tier(ShortText.EMPTY, 0, Collections.nCopies(255, 1));
        Level large =
                TableEdits.change(level, SpawnKind.ITEM, 0, table -> table.withTiers(Collections.nCopies(126, full)));
        assertThatThrownBy(() -> TableEdits.change(large, SpawnKind.ITEM, 1, table -> table.withTiers(List.of(full))))
                .hasMessageContaining(String.format(
                        Locale.ROOT,
                        "%,d bytes",
                        Formats.encode(large.part(LevelFile.ITEM_TABLES)).size() + 516));
    }
}
