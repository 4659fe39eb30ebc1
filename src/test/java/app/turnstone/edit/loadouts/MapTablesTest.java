package app.turnstone.edit.loadouts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.LoadoutOdds;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.Loadout;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.links.LinkIndex;
import app.turnstone.operation.sample.SampleTables;
import app.turnstone.things.indexed.TableLists;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapTablesTest {
    private static Catalogue catalogue(Level level) {
        return Catalogue.EMPTY.withMap("Isle", level.carriedUnder("Bundles/"), List.of());
    }

    @Test
    void givingAnItemTwiceUsesOneTable() {
        Level level = Level.EMPTY;
        for (int item : List.of(4, 6, 6)) {
            level = MapTables.giveItem(level, catalogue(level), Loadout.ARENA, item);
        }
        assertThat(level.carriedUnder("Bundles/")).hasSize(2).containsKey("Bundles/Spawns/Give_Item_6/Give_Item_6.dat");
        LoadoutOdds odds =
                LoadoutOdds.of(level.config().arenaLoadouts(), catalogue(level).spawnTables());
        assertThat(odds.items())
                .containsExactly(new LoadoutOdds.Item(6, "Item 6", 2, 1), new LoadoutOdds.Item(4, "Item 4", 1, 1));
    }

    @Test
    void aNameCannotLeaveTheFolderOrTakeAnothersPlace() {
        Level level = Level.EMPTY;
        for (String name : List.of("../../x", "con", "Kit", "kit")) {
            level = MapTables.create(level, catalogue(level), name, List.of()).level();
        }
        assertThat(catalogue(level).assets())
                .extracting(Asset::path)
                .containsExactlyInAnyOrder(
                        "Spawns/_x/_x.dat", "Spawns/con_1/con_1.dat", "Spawns/Kit/Kit.dat", "Spawns/kit_2/kit_2.dat");
        assertThat(catalogue(level).clashes()).isEmpty();
    }

    @Test
    void loadoutOddsCombineEntriesAndAmounts() {
        MapTables.Created table = MapTables.create(
                Level.EMPTY, Catalogue.EMPTY, "Half", List.of(SpawnEntry.item(4, 1), SpawnEntry.item(0, 1)));
        LoadoutOdds odds = LoadoutOdds.of(
                List.of(new Loadout(table.id(), 2), new Loadout(table.id(), 1), new Loadout(9, 1)),
                catalogue(table.level()).spawnTables());
        assertThat(odds.items()).containsExactly(new LoadoutOdds.Item(4, "Item 4", 1.5, 0.875));
        assertThat(odds.nothing()).isEqualTo(0.125);
        assertThat(odds.problems()).singleElement().asString().contains("no spawn table 9");
    }

    @Test
    void theSampleLoadoutAlwaysGivesFourItems() {
        Level level = SampleTables.addTo(Level.EMPTY);
        LoadoutOdds odds =
                LoadoutOdds.of(level.config().arenaLoadouts(), catalogue(level).spawnTables());
        assertThat(odds.expectedItems()).isCloseTo(4, within(1e-9));
        assertThat(odds.problems()).isEmpty();
    }

    @Test
    void everythingThatNamesATableIsFoundBeforeItIsDeleted() {
        Level level = MapTables.add(Levels.tiny(), "Inner", new Guid(3, 1), 50_000, List.of(SpawnEntry.item(4, 1)));
        level = MapTables.add(level, "Outer", new Guid(3, 2), 50_001, List.of(SpawnEntry.table(50_000, 1)));
        level = TableLists.add(
                level, SpawnKind.ITEM, new SpawnTable(Rgb.WHITE, ShortText.of("Farm"), 50_000, List.of()));
        level = TableEdits.create(level, SpawnKind.ZOMBIE, "Farmers")
                .update(
                        LevelFile.CONFIG,
                        config -> config.withLoadouts(Loadout.SPAWN, List.of(new Loadout(50_000, 1))));
        Catalogue known = Catalogue.EMPTY.withMap("Isle", level.carriedUnder("Bundles/"), List.of());

        LinkIndex index = LinkIndex.of(level, known);
        assertThat(index.usedBy(known.spawnTables().table(50_000).orElseThrow()))
                .extracting(use -> use.holder().label())
                .containsExactly("Spawn_Loadouts", "the item table \"Farm\"", "the spawn table Outer (50001)");
        assertThat(index.usedBy(known.spawnTables().table(50_001).orElseThrow()))
                .isEmpty();
        assertThat(index.naming(SpawnKind.ITEM, 0))
                .extracting(use -> use.holder().label())
                .containsExactly("the zombie table \"Farmers\"");
    }

    @Test
    void aTypedShareKeepsTheOtherEntriesInProportion() {
        List<SpawnEntry> entries = List.of(SpawnEntry.item(1, 1), SpawnEntry.item(2, 1), SpawnEntry.item(3, 2));

        assertThat(MapTables.withShare(entries, 0, 0.5, 0))
                .extracting(SpawnEntry::weight)
                .containsExactly(3, 1, 2);
        assertThat(MapTables.withShare(entries, 0, 0.1, 0))
                .extracting(SpawnEntry::weight)
                .containsExactly(3333, 10_000, 20_000);
        assertThat(MapTables.withShare(entries, 0, 0.5, 7))
                .extracting(SpawnEntry::weight)
                .containsExactly(10, 1, 2);
        assertThatThrownBy(() -> MapTables.withShare(entries, 0, 1, 0)).isInstanceOf(Refusal.class);
    }
}
