package app.turnstone.edit.loadouts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Progress;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.LinkIndex;
import app.turnstone.loot.LootMaps;
import app.turnstone.store.MapAssets;
import app.turnstone.store.find.Installation;
import app.turnstone.things.indexed.TableSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableCopyTest {
    @TempDir
    Path temp;

    private static Map<Integer, Double> odds(Level level, Catalogue game, int index) {
        return MapAssets.overlay(game, "Isle", level)
                .spawnTables()
                .odds(TableSet.of(level, SpawnKind.ITEM).plain().get(index).spawnAssetId())
                .items();
    }

    @Test
    void theTablesOnTheWayAreCopiedAndEveryUseFollows() {
        Catalogue game = new TestGame(temp)
                .item(4, "Rifle")
                .item(5, "Beans")
                .table(1, "Town", SpawnEntry.table(2, 1), SpawnEntry.table(3, 3))
                .table(2, "Guns", SpawnEntry.item(4, 1), SpawnEntry.item(0, 1))
                .table(3, "Food", SpawnEntry.item(5, 1))
                .table(6, "Unused", SpawnEntry.table(2, 1))
                .load();
        Level before = MapTables.add(
                        LootMaps.with(Levels.tiny(), SpawnKind.ITEM, 1, 1),
                        "Own",
                        TestGame.guid(900),
                        900,
                        List.of(SpawnEntry.table(2, 7)))
                .update(
                        LevelFile.CONFIG,
                        config -> config.withLoadouts(Loadout.SPAWN, List.of(new Loadout(2, 5), new Loadout(3, 1))))
                .update(
                        LevelFile.HIERARCHY,
                        file -> file.plus(List.of(HierarchyItem.create(ItemType.AIRDROP, Vec3.ZERO)
                                .with("SpawnTable_ID", "2"))));

        MapTables.Created copy = TableCopy.of(
                before,
                MapAssets.overlay(game, "Isle", before),
                game.spawnTables().table(2).orElseThrow());

        Catalogue after = MapAssets.overlay(game, "Isle", copy.level());
        assertThat(after.spawnTables().all().stream().filter(after::isInOpenMap).map(Asset::name))
                .containsExactlyInAnyOrder("Own", "Town", "Guns");
        assertThat(odds(copy.level(), game, 0)).isEqualTo(Map.of(4, 0.125, 5, 0.75));
        assertThat(copy.level().config().spawnLoadouts()).containsExactly(new Loadout(copy.id(), 5), new Loadout(3, 1));
        assertThat(copy.level().items(ItemType.AIRDROP).get(0).text("SpawnTable_ID"))
                .isEqualTo("" + copy.id());
        assertThat(MapTables.entries(
                        copy.level(), after.spawnTables().table(900).orElseThrow()))
                .containsExactly(SpawnEntry.table(copy.id(), 7));
        assertThat(odds(
                        MapTables.withEntries(
                                copy.level(),
                                after.spawnTables().table(copy.id()).orElseThrow(),
                                List.of(SpawnEntry.item(4, 1))),
                        game,
                        0))
                .isEqualTo(Map.of(4, 0.25, 5, 0.75));
    }

    @Test
    void noOddsOfWashingtonChange() throws IOException {
        Level before = Levels.load(RealMaps.folder("Washington")).level();
        Catalogue game = Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                .catalogue(Progress.NONE);
        Catalogue known = MapAssets.overlay(game, "Isle", before);
        Asset guns = known.spawnTables().all().stream()
                .filter(table -> table.name().equals("Civilian_America_Guns"))
                .findFirst()
                .orElseThrow();

        MapTables.Created copy = TableCopy.of(before, known, guns);

        Catalogue after = MapAssets.overlay(game, "Isle", copy.level());
        assertThat(LinkIndex.of(copy.level(), after)
                        .usedBy(after.spawnTables().table(copy.id()).orElseThrow()))
                .isNotEmpty();
        List<SpawnTable> old = TableSet.of(before, SpawnKind.ITEM).plain();
        List<SpawnTable> now = TableSet.of(copy.level(), SpawnKind.ITEM).plain();
        assertThat(now).isNotEqualTo(old);
        for (int i = 0; i < old.size(); i++) {
            Map<Integer, Double> expected =
                    known.spawnTables().odds(old.get(i).spawnAssetId()).items();
            assertThat(after.spawnTables().odds(now.get(i).spawnAssetId()).items())
                    .hasSameSizeAs(expected)
                    .allSatisfy((item, chance) -> assertThat(chance).isCloseTo(expected.get(item), within(1e-12)));
        }
    }
}
