package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.config.Gameplay;
import app.turnstone.config.GameplayKey;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.NavZombies;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What killing every zombie of every navigation area once yields. */
final class ZombieDrops {
    private static final int HORDE_AREA = 40;
    private static final List<String> VARIANTS = GameplayKey.all().stream()
            .filter(key -> key.name().matches("Zombies\\.(?!Spawn_|Loot_).*_Chance"))
            .map(GameplayKey::field)
            .toList();

    private final HostedMap map;
    private final Gameplay settings;
    private final List<ZombieTable> tables;
    private final Map<Integer, List<Yield.Spot>> spots = new TreeMap<>();

    private ZombieDrops(HostedMap map) {
        this.map = map;
        settings = map.gameplay();
        tables = map.level().get(LevelFile.ZOMBIE_TABLES).tables();
    }

    static List<Yield> of(HostedMap map, Rolls rolls) {
        ZombieDrops drops = new ZombieDrops(map);

        drops.byArea()
                .forEach((area, points) ->
                        drops.addArea(map.level().get(LevelFile.NAV_ZOMBIES).get(area), points));
        return drops.spots.entrySet().stream()
                .map(entry -> {
                    ZombieTable table = drops.tables.get(entry.getKey());
                    Yield.Roll roll = table.lootId() != 0
                            ? rolls.of(table.lootId(), IdSpace.ITEM)
                            : rolls.of(map.level(), SpawnKind.ITEM, table.lootIndex());
                    return Yield.at(
                            Source.ZOMBIES,
                            "Zombie table " + table.name(),
                            new Yield.Roll(
                                    roll.odds(),
                                    roll.asset(),
                                    roll.table()
                                            .or(() -> Optional.of(
                                                    new Yield.LevelTable(SpawnKind.ZOMBIE, entry.getKey())))),
                            entry.getValue());
                })
                .toList();
    }

    /** Each zombie point, with the chance that it has a zombie at the start. */
    static List<Yield.Spot> population(HostedMap map) {
        ZombieDrops drops = new ZombieDrops(map);
        List<Yield.Spot> spots = new ArrayList<>();
        drops.byArea().forEach((area, points) -> {
            long ordinary = points.stream()
                    .filter(point -> !drops.tables.get(point.table()).mega())
                    .count();
            double alive = Math.min(
                    drops.alive(map.level().get(LevelFile.NAV_ZOMBIES).get(area), points.size()), ordinary + 1.0);
            points.forEach(point -> spots.add(new Yield.Spot(point.position(), alive / points.size())));
        });
        return spots;
    }

    private SortedMap<Integer, List<SpawnPoint>> byArea() {
        NavBounds bounds = map.level().get(LevelFile.NAV_BOUNDS);
        return SpawnKind.ZOMBIE.points(map.level()).stream()
                .filter(point -> point.table() < tables.size())
                .collect(Collectors.groupingBy(
                        point -> bounds.areaOf(point.position()).orElse(-1), TreeMap::new, Collectors.toList()))
                .tailMap(0);
    }

    private int alive(NavZombies.Entry area, int points) {
        return !area.spawnZombies()
                ? 0
                : map.is(LevelType.HORDE)
                        ? Math.min(points, HORDE_AREA)
                        : Math.min(area.maxZombies(), Counts.share(points, settings.number("Zombies.Spawn_Chance")));
    }

    private void addArea(NavZombies.Entry area, List<SpawnPoint> points) {
        int count = points.size();
        int alive = alive(area, count);
        Map<Integer, Double> bossChances = new HashMap<>();
        ToDoubleFunction<SpawnPoint> boss =
                point -> bossChances.computeIfAbsent(point.table(), table -> bossChance(area, tables.get(table)));
        List<SpawnPoint> ordinary = points.stream()
                .filter(point -> !tables.get(point.table()).mega())
                .toList();
        double noMega = IntStream.range(0, alive)
                .mapToDouble(taken -> Math.max(0, ordinary.size() - taken) / (double) (count - taken))
                .reduce(1, (a, b) -> a * b);
        int without = Math.min(alive, ordinary.size());
        int beside = Math.max(0, Math.min(alive - 1, ordinary.size()));
        double others = noMega * without + (1 - noMega) * beside;
        double chance = ordinary.stream().mapToDouble(boss).average().orElse(0);
        double bosses = chance == 0
                ? 0
                : noMega * capped(without, chance, area.maxBosses())
                        + (1 - noMega) * capped(beside, chance, area.maxBosses());
        double plainRolls = rolls("");
        double megaRolls = rolls("Mega_");
        double bossRolls = rolls("Boss_");
        for (SpawnPoint point : points) {
            double asBoss = bosses == 0 ? 0 : bosses * boss.applyAsDouble(point) / chance;
            double rolled = tables.get(point.table()).mega()
                    ? (1 - noMega) / (count - ordinary.size()) * megaRolls
                    : ((others - asBoss) * plainRolls + asBoss * bossRolls) / ordinary.size();
            spots.computeIfAbsent(point.table(), table -> new ArrayList<>())
                    .add(new Yield.Spot(point.position(), rolled));
        }
    }

    /** The mean number of bosses among so many zombies. A negative cap is none. */
    private static double capped(int zombies, double chance, int cap) {
        double[] odds = Counts.successes(
                DoubleStream.generate(() -> chance).limit(zombies).toArray());
        return IntStream.range(0, odds.length)
                .mapToDouble(count -> odds[count] * (cap < 0 ? count : Math.min(cap, count)))
                .sum();
    }

    private double bossChance(NavZombies.Entry area, ZombieTable table) {
        boolean tableFirst = map.levelAsset()
                .flatMap(body -> body.text("ZombieDifficultyAssetPrioritization"))
                .filter(text -> text.strip().equalsIgnoreCase("TableOverridesNavmesh"))
                .isPresent();
        Optional<Dat> difficulty = (tableFirst
                        ? Stream.of(table.difficulty(), area.difficulty())
                        : Stream.of(area.difficulty(), table.difficulty()))
                .flatMap(guid -> Guid.parse(guid.toString()).flatMap(map.catalogue()::find).stream())
                .map(Asset::body)
                .filter(body -> body.bool("Overrides_Spawn_Chance", true))
                .findFirst();
        ToDoubleFunction<String> chance = key -> Math.max(
                0, difficulty.map(body -> body.number(key, 0)).orElseGet(() -> settings.number("Zombies." + key)));
        return !map.is(LevelType.SURVIVAL)
                ? 0
                : VARIANTS.stream()
                                .filter(key -> key.startsWith("Boss_"))
                                .mapToDouble(chance)
                                .sum()
                        / Math.max(1, VARIANTS.stream().mapToDouble(chance).sum());
    }

    /** The loot chance counts only where one drop is drawn. */
    private double rolls(String rank) {
        double single = Math.max(0, Math.min(1, settings.number("Zombies.Loot_Chance")));
        return Counts.mean(
                settings.uint("Zombies.Min_" + rank + "Drops"),
                settings.uint("Zombies.Max_" + rank + "Drops"),
                drops -> drops == 1 ? single : Math.min(100, drops));
    }
}
