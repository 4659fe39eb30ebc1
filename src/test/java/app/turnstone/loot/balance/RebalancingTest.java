package app.turnstone.loot.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTableFile;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Progress;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.ShortText;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.LootKind;
import app.turnstone.loot.LootMaps;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Source;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.store.MapAssets;
import app.turnstone.store.find.Installation;
import app.turnstone.things.Village;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RebalancingTest {
    private static final Stock.Channel POINTS = new Stock.Channel(Source.ITEM_POINTS, false);
    private static final LootChoice RIFLES = new LootChoice("Rifles", Set.of(Spawnable.item(LootMaps.RIFLE)));

    @TempDir
    Path temp;

    /** Two towns that share one table: the game's nested one, or the same odds as tiers. */
    private HostedMap towns(boolean tiers) {
        Level level = LootMaps.with(
                Levels.tiny(),
                SpawnKind.ITEM,
                72,
                IntStream.range(0, 120)
                        .mapToDouble(i -> i < 60 ? -200 + i * 0.5 : 140 + i * 0.5)
                        .toArray());
        level = level.update(
                LevelFile.HIERARCHY,
                all -> all.plus(Stream.of("West", "East")
                        .map(name -> HierarchyItem.create(
                                        ItemType.LOCATION, Village.at(name.equals("West") ? -200 : 200, 0))
                                .with("LocationName", name))
                        .toList()));
        if (tiers) {
            level = TableEdits.change(
                    level,
                    SpawnKind.ITEM,
                    0,
                    table -> table.withSpawnAssetId(0)
                            .withTiers(List.of(
                                    new SpawnTable.Tier(ShortText.of("Food"), 0.6f, List.of(LootMaps.BEANS)),
                                    new SpawnTable.Tier(
                                            ShortText.of("Gear"),
                                            0.4f,
                                            List.of(LootMaps.TENT, LootMaps.TENT, LootMaps.RIFLE)))));
        }
        return new HostedMap(
                "Isle",
                level,
                MapAssets.overlay(LootMaps.game(temp).load(), "Isle", level),
                Difficulty.NORMAL,
                Host.SERVER);
    }

    private static Stock stock(HostedMap map) {
        return new Stock(map, new Rolls(map.catalogue()));
    }

    private static double in(HostedMap map, String place, LootKind kind) {
        return PlaceFigures.of(stock(map)).places().stream()
                .filter(row -> row.name().equals(place))
                .findFirst()
                .orElseThrow()
                .of(kind);
    }

    private static List<LootScope> scope(HostedMap map, String name) {
        return LootScope.named(map.level(), SpawnKind.ITEM, List.of(name));
    }

    @ParameterizedTest
    @CsvSource({"false, 3", "false, 0.01", "false, 30", "true, 3", "true, 30"})
    void anAmountIsMetAndTheOthersKeepTheirProportions(boolean tiers, double wanted) {
        HostedMap map = towns(tiers);
        Rebalancing balance = new Rebalancing(RIFLES);
        Stock after = stock(balance.withAmount(map, wanted, new LootScope("", balance.everyPoint(map.level()))));
        ToDoubleFunction<Stock> beansToTents = stock -> stock.expected(POINTS, Spawnable.item(LootMaps.BEANS))
                / stock.expected(POINTS, Spawnable.item(LootMaps.TENT));
        assertThat(after.expected(POINTS, RIFLES)).isCloseTo(wanted, within(0.02 * wanted));
        assertThat(beansToTents.applyAsDouble(after)).isCloseTo(beansToTents.applyAsDouble(stock(map)), within(0.01));
        assertThat(LootShift.between(stock(map), after))
                .filteredOn(shift -> shift.source() == Source.ITEM_POINTS)
                .extracting(shift -> shift.thing().id())
                .containsExactlyInAnyOrder(LootMaps.RIFLE, LootMaps.BEANS, LootMaps.TENT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onePlaceChangesAloneAndASecondWishReusesItsTables(boolean tiers) {
        HostedMap map = towns(tiers);
        Rebalancing food = new Rebalancing(LootKind.FOOD.things(map.catalogue()));
        HostedMap once = food.withAmount(map, 18, scope(map, "west").get(0));
        HostedMap twice = food.withAmount(once, 5, scope(once, "West").get(0));
        assertThat(in(once, "West", LootKind.FOOD)).isCloseTo(18, within(0.36));
        assertThat(in(twice, "West", LootKind.FOOD)).isCloseTo(5, within(0.1));
        assertThat(in(twice, "East", LootKind.FOOD)).isCloseTo(in(map, "East", LootKind.FOOD), within(1e-6));
        assertThat(twice.level().carriedUnder("Bundles/").keySet())
                .isEqualTo(once.level().carriedUnder("Bundles/").keySet());
        assertThat(SpawnKind.ITEM.tableNames(twice.level())).containsExactly("T0", "T0 West");
        assertThatThrownBy(() -> food.withAmount(map, 500, scope(map, "West").get(0)))
                .hasMessageContaining("West has room for");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGunIsMovedRemovedReplacedAndBroughtBack(boolean tiers) {
        HostedMap map = towns(tiers);
        Rebalancing rifles = new Rebalancing(RIFLES);
        double total = stock(map).expected(POINTS, RIFLES);
        HostedMap moved = rifles.onlyIn(map, scope(map, "East"));
        assertThat(in(moved, "West", LootKind.GUNS)).isZero();
        assertThat(in(moved, "East", LootKind.GUNS)).isCloseTo(total, within(0.02 * total));
        assertThat(stock(rifles.replaced(map, Spawnable.item(5))).totals(POINTS))
                .doesNotContainKey(Spawnable.item(LootMaps.RIFLE))
                .containsEntry(Spawnable.item(5), total);
        HostedMap without = rifles.removed(moved);
        assertThat(stock(without).expected(POINTS, RIFLES)).isZero();
        assertThat(in(rifles.withAmount(without, 2, scope(without, "West").get(0)), "West", LootKind.GUNS))
                .isCloseTo(2, within(0.04));
    }

    @Test
    void somethingRareIsToldAsOneInSoMany() {
        assertThat(Stream.of(0.0279, 2.69).map(Source.ITEM_POINTS::figure)).containsExactly("one in 36 starts", "2.69");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Washington", "A6 Polaris"})
    void placesAndKindsAddUpToTheIndependentFigures(String name) throws IOException {
        Level level = Levels.load(RealMaps.folder(name)).level();
        Catalogue catalogue = MapAssets.overlay(
                Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                        .catalogue(Progress.NONE),
                name,
                level);
        JsonNode right = new ObjectMapper()
                .readTree(RealMaps.steam().resolveSibling("expected/loot.json").toFile())
                .get(name);
        PlaceFigures figures =
                PlaceFigures.of(stock(new HostedMap(name, level, catalogue, Difficulty.NORMAL, Host.SERVER)));
        assertThat(figures.places().stream()
                        .mapToDouble(PlaceFigures.Row::items)
                        .sum())
                .isCloseTo(right.get("total").asDouble(), within(1e-3));
        for (LootKind kind : EnumSet.complementOf(EnumSet.of(LootKind.VEHICLES))) {
            assertThat(figures.places().stream()
                            .mapToDouble(place -> place.of(kind))
                            .sum())
                    .as(kind.label())
                    .isCloseTo(
                            kind.things(catalogue).things().stream()
                                    .mapToDouble(thing -> right.get("expected")
                                            .path(thing.key())
                                            .asDouble())
                                    .sum(),
                            within(1e-3));
        }
    }

    @Test
    void aCopyIsNotNamedLikeTheTableThatItWasMadeFrom() {
        HostedMap towns = towns(false);
        Level own = towns.level()
                .with(
                        LevelFile.carried("Bundles/Tables/Camp_East/Camp_East.dat"),
                        SpawnTableFile.create(
                                        TestGame.guid(900),
                                        50_000,
                                        List.of(SpawnEntry.item(LootMaps.RIFLE, 1), SpawnEntry.item(LootMaps.BEANS, 1)))
                                .bytes());
        HostedMap map = towns.with(TableEdits.change(own, SpawnKind.ITEM, 0, table -> table.withSpawnAssetId(50_000)));

        Catalogue after = new Rebalancing(RIFLES)
                .withAmount(map, 2, scope(map, "East").get(0))
                .catalogue();

        assertThat(after.spawnTables().all().stream().filter(after::isInOpenMap).map(Asset::name))
                .containsExactlyInAnyOrder("Camp_East", "Camp_East_2");
    }
}
