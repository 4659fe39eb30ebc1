package app.turnstone.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.turnstone.Levels;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Guid;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.config.Loadout;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.NavZombies;
import app.turnstone.level.world.Tree;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each source against its rule, which is played here step by step from a seed. */
class StockTest {
    private static final int WORLDS = 20_000;

    @TempDir
    static Path temp;

    private static Catalogue game;
    private final Random random = new Random(5);

    @BeforeAll
    static void install() {
        game = LootMaps.game(temp).load();
    }

    private static Stock stock(Level level) {
        return new Stock(new HostedMap("Isle", level, game, Difficulty.NORMAL, Host.SERVER), new Rolls(game));
    }

    private static double expected(Level level, Source source, Spawnable thing) {
        return stock(level).expected(new Stock.Channel(source, false), thing);
    }

    private static Level set(Level level, String key, float value) {
        return level.update(LevelFile.CONFIG, config -> config.setOverride(Scope.ALL, key, Json.of(value)));
    }

    private static double mean(DoubleSupplier world) {
        return DoubleStream.generate(world).limit(WORLDS).average().orElseThrow();
    }

    private List<Integer> shuffled(int count) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(order, random);
        return order;
    }

    @Test
    void anEmptyRollLeavesItsPlaceToAnotherPointAndAGunBringsItsParts() {
        Level level = LootMaps.with(LootMaps.with(Levels.tiny(), SpawnKind.ITEM, 70, 1, 2), SpawnKind.ITEM, 71, 3);

        assertThat(expected(level, Source.ITEM_POINTS, Spawnable.item(LootMaps.RIFLE)))
                .isCloseTo(1 / 3.0, within(1e-9));
        assertThat(expected(level, Source.ITEM_POINTS, Spawnable.item(LootMaps.BEANS)))
                .isCloseTo(5 / 3.0, within(1e-9));
        assertThat(stock(level).totals(new Stock.Channel(Source.ITEM_POINTS, true)))
                .containsOnlyKeys(Spawnable.item(5), Spawnable.item(6));
        assertThat(new Stock(new HostedMap("Other", level, game, Difficulty.NORMAL, Host.SERVER), new Rolls(game))
                        .spawns(Spawnable.item(7)))
                .isTrue();
        assertThat(expected(
                        level.update(LevelFile.INFO, info -> info.withType(LevelType.ARENA)),
                        Source.ITEM_POINTS,
                        Spawnable.item(LootMaps.RIFLE)))
                .isEqualTo(0.5);
        assertThat(stock(level).gunsWithoutAmmunition(thing -> false))
                .extracting(unfed -> unfed.gun().name())
                .containsExactly("Rifle");
        assertThat(stock(level).neverSpawning())
                .extracting(Asset::name)
                .contains("Drum", "Van", "Deer")
                .doesNotContain("Clip", "Rifle", "Red_Van");
    }

    @Test
    void zombiesWithAtMostOneMegaAndOneBoss() {
        Level area = new Things(Levels.tiny(), Catalogue.EMPTY)
                .add(List.of(NewThings.navigationFlag()
                        .withPose(Pose.at(Village.at(0, 0)).withScale(Vec3.all(64)))))
                .level()
                .with(
                        LevelFile.NAV_ZOMBIES,
                        new NavZombies(
                                NavZombies.EMPTY.version(),
                                List.of(new NavZombies.Entry(ShortText.EMPTY, 64, true, false, 1))));
        Level level = TableEdits.changeZombie(
                LootMaps.with(
                        LootMaps.with(area, SpawnKind.ZOMBIE, 70, 1, 2, 3, 4, 5, 6, 7, 200),
                        SpawnKind.ZOMBIE,
                        71,
                        8,
                        9,
                        10),
                1,
                table -> table.withStrength(true, 9, 9, 9));
        level = set(
                set(set(level, "Zombies.Spawn_Chance", 0.4f), "Zombies.Max_Drops", 2),
                "Zombies.Boss_Fire_Chance",
                0.2f);
        double[] drops = new double[2];
        for (int world = 0; world < WORLDS; world++) {
            int alive = 0;
            boolean mega = false;
            boolean boss = false;
            for (int point : shuffled(10)) {
                if (alive < 4 && point >= 7 && !mega) {
                    mega = true;
                    alive++;
                    drops[1] += 5 * 0.5;
                } else if (alive < 4 && point < 7) {
                    alive++;
                    boolean isBoss = !boss && random.nextDouble() < 0.2;
                    boss |= isBoss;
                    int count = isBoss ? random.nextInt(8, 11) : random.nextInt(1, 3);
                    drops[0] += count == 1 && random.nextBoolean() ? 0 : count;
                }
            }
        }

        assertThat(expected(level, Source.ZOMBIES, Spawnable.item(LootMaps.BEANS)))
                .isCloseTo(drops[0] / WORLDS, withinPercentage(2));
        assertThat(expected(level, Source.ZOMBIES, Spawnable.item(LootMaps.RIFLE)))
                .isCloseTo(drops[1] / WORLDS, withinPercentage(2));
    }

    @Test
    void aCrateIsFilledUntilARollIsEmptyOrEightItemsDoNotFit() {
        Level level = Levels.tiny()
                .update(
                        LevelFile.HIERARCHY,
                        all -> all.plus(List.of(HierarchyItem.create(ItemType.AIRDROP, Vec3.ZERO)
                                .with("SpawnTable_ID", "72"))));
        Map<Integer, int[]> sizes = Map.of(
                LootMaps.BEANS, new int[] {1, 1}, LootMaps.TENT, new int[] {2, 4}, LootMaps.RIFLE, new int[] {3, 1});
        Map<Integer, Double> held = new HashMap<>();
        for (int world = 0; world < WORLDS; world++) {
            Set<Integer> taken = new HashSet<>();
            for (int failures = 0; failures < 8; ) {
                int item = game.spawnTables().roll(72, random).orElse(0);
                if (item == 0) {
                    break;
                }
                int[] size = sizes.get(item);
                Optional<List<Integer>> place = Stream.of(size, new int[] {size[1], size[0]})
                        .flatMap(turned -> IntStream.range(0, 12)
                                .filter(at -> at % 4 + turned[0] <= 4 && at / 4 + turned[1] <= 3)
                                .mapToObj(at -> IntStream.range(0, turned[0] * turned[1])
                                        .mapToObj(i -> at + i % turned[0] + i / turned[0] * 4)
                                        .toList()))
                        .filter(cells -> Collections.disjoint(cells, taken))
                        .findFirst();
                place.ifPresent(taken::addAll);
                failures += place.isPresent() ? 0 : 1;
                held.merge(item, place.isPresent() ? 1.0 / WORLDS : 0, Double::sum);
            }
        }

        Stock stock = stock(level);
        assertThat(held)
                .hasSize(3)
                .allSatisfy((item, count) -> assertThat(
                                stock.expected(new Stock.Channel(Source.AIRDROPS, false), Spawnable.item(item)))
                        .isCloseTo(count, withinPercentage(6)));
    }

    @Test
    void vehiclesKeepTheirDistanceAndWastedTriesAreMadeUp() {
        double[] places = {0, 5, 10, 40, 80, 120};
        Level level =
                set(LootMaps.with(Levels.tiny(), SpawnKind.VEHICLE, 73, places), "Vehicles.Min_Natural_Vehicles", 5);
        double vans = mean(() -> {
            List<Double> parked = new ArrayList<>();
            List<Integer> first = shuffled(6);
            for (int attempt = 0; attempt < 200 && parked.size() < 5; attempt++) {
                double x = places[attempt < 5 ? first.get(attempt) : random.nextInt(6)];
                if (random.nextInt(4) > 0 && parked.stream().allMatch(other -> Math.abs(other - x) >= 8)) {
                    parked.add(x);
                }
            }
            return parked.size();
        });
        Spawnable van = new Spawnable(IdSpace.VEHICLE, 0, TestGame.guid(20));

        assertThat(expected(level, Source.VEHICLE_POINTS, van)).isCloseTo(vans, withinPercentage(1));
        assertThat(expected(level, Source.WRECKS, Spawnable.item(LootMaps.BEANS)))
                .isCloseTo(3 * vans, withinPercentage(1));
    }

    @Test
    void packsAreEquallyLikelyAndOfOneKind() {
        Level level = LootMaps.with(
                LootMaps.with(Levels.tiny(), SpawnKind.ANIMAL, 74, 0, 10, 20, 30, 40), SpawnKind.ANIMAL, 75, 100);
        double[] alive = new double[3];
        for (int world = 0; world < WORLDS; world++) {
            int[] left = {5, 1};
            int[] kind = {0, 0};
            for (int count = 0; count < 4 && left[0] + left[1] > 0; ) {
                int pack = left[0] == 0 ? 1 : left[1] == 0 ? 0 : random.nextInt(2);
                left[pack]--;
                kind[pack] = kind[pack] != 0 ? kind[pack] : pack == 1 ? 2 : new int[] {1, 1, 2, 0}[random.nextInt(4)];
                count += kind[pack] == 0 ? 0 : 1;
                alive[kind[pack]] += 1.0 / WORLDS;
            }
        }

        assertThat(expected(level, Source.ANIMAL_POINTS, new Spawnable(IdSpace.ANIMAL, 1, Guid.NONE)))
                .isCloseTo(alive[1], withinPercentage(4));
        assertThat(expected(level, Source.ANIMAL_POINTS, new Spawnable(IdSpace.ANIMAL, 2, Guid.NONE)))
                .isCloseTo(alive[2], withinPercentage(4));
        assertThat(expected(level, Source.HUNTING, Spawnable.item(LootMaps.BEANS)))
                .isCloseTo(3 * alive[1] + 3.5 * alive[2], withinPercentage(2));
    }

    @Test
    void resourcesObjectsAndLoadouts() {
        Level level = set(Levels.tiny(), "Objects.Resource_Drops_Multiplier", 1.5f)
                .update(
                        LevelFile.TREES,
                        file -> file.withRows(file.rows().plus(Tree.placed(LootMaps.BUSH, 0, Village.at(1, 1)))))
                .update(
                        LevelFile.OBJECTS,
                        file -> file.withRows(
                                file.rows().plus(LevelObject.placed(LootMaps.BIN, 0, Village.at(1, 1), 1)), 2))
                .update(
                        LevelFile.CONFIG,
                        config -> config.withLoadouts(Loadout.SPAWN, List.of(new Loadout(71, 3)))
                                .withLoadouts(Loadout.ARENA, List.of(new Loadout(70, 1))));
        Spawnable beans = Spawnable.item(LootMaps.BEANS);

        assertThat(expected(level, Source.RESOURCES, beans))
                .isCloseTo(mean(() -> Math.ceil(random.nextInt(1, 4) * 1.5)), withinPercentage(2));
        assertThat(expected(level, Source.OBJECTS, beans))
                .isCloseTo(
                        mean(() -> (random.nextBoolean() ? random.nextInt(1, 3) : 0) + random.nextInt(2)),
                        withinPercentage(2));
        assertThat(expected(level, Source.SPAWN_LOADOUT, Spawnable.item(LootMaps.RIFLE)))
                .isEqualTo(1.5);
        assertThat(expected(level, Source.ARENA_LOADOUT, beans))
                .as("on a survival map")
                .isZero();
    }
}
