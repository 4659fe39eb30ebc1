package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.config.Difficulty;
import app.turnstone.level.SpawnKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Everything that a map yields on one difficulty, by source and by thing. */
public final class Stock {
    /** Goes with any figure. */
    public static final String NOT_COVERED =
            "The figures count what spawns, and not what is crafted, grown, bought or given as a reward.";

    /** A source, or the parts that are fitted to the guns that it gives. */
    public record Channel(Source source, boolean onGuns) {
        public static final List<Channel> ALL = Stream.of(Source.values())
                .flatMap(source -> Stream.of(new Channel(source, false), new Channel(source, true)))
                .toList();

        public String label() {
            return source.label() + (onGuns ? ", on guns" : "");
        }

        /** In JSON and CSV. */
        public String key() {
            return source.key() + (onGuns ? "_on_guns" : "");
        }
    }

    /** A gun that spawns without any magazine for it. {@code refills} are things that spawn and refill its own. */
    public record UnfedGun(Asset gun, List<Asset> refills) {
        public String describe() {
            return refills.isEmpty()
                    ? "No magazine that fits it can be had"
                    : "No magazine that fits it can be had, but "
                            + refills.get(0).label() + " refills its own";
        }
    }

    private final HostedMap map;
    private final Rolls rolls;
    private final Map<Channel, List<Yield>> yields = new HashMap<>();
    private final Map<Channel, SortedMap<Spawnable, Double>> totals = new HashMap<>();
    private final Map<Spawnable, Map<Spawnable, Double>> parts = new HashMap<>();

    /** {@code rolls} must be of the map's catalogue. */
    public Stock(HostedMap map, Rolls rolls) {
        this.map = map;
        this.rolls = rolls;
        Stream.of(
                        ItemPoints.of(map, rolls),
                        ZombieDrops.of(map, rolls),
                        Crates.of(map, rolls),
                        Vehicles.of(map, rolls),
                        Animals.of(map, rolls),
                        Harvests.of(map, rolls),
                        Kits.of(map, rolls))
                .flatMap(List::stream)
                .filter(each -> each.rolls() > 0)
                .forEach(each -> {
                    add(new Channel(each.source(), false), each);
                    add(new Channel(each.source(), true), onGuns(each));
                });
    }

    public static Map<Difficulty, Stock> onEachDifficulty(HostedMap any) {
        Rolls rolls = new Rolls(any.catalogue());
        return Stream.of(Difficulty.values())
                .parallel()
                .collect(Collectors.toMap(
                        each -> each,
                        each -> new Stock(
                                new HostedMap(any.mapName(), any.level(), any.catalogue(), each, any.host()), rolls)));
    }

    public HostedMap map() {
        return map;
    }

    /** Each zombie point, with the chance that it has a zombie at the start. */
    public List<Yield.Spot> zombies() {
        return ZombieDrops.population(map);
    }

    public Rolls rolls() {
        return rolls;
    }

    /** Only what can appear. */
    public SortedMap<Spawnable, Double> totals(Channel channel) {
        return Collections.unmodifiableSortedMap(totals.getOrDefault(channel, Collections.emptySortedMap()));
    }

    public double expected(Channel channel, Spawnable thing) {
        return totals(channel).getOrDefault(thing, 0.0);
    }

    public List<Yield> yields(Channel channel) {
        return Collections.unmodifiableList(yields.getOrDefault(channel, List.of()));
    }

    public double expected(Channel channel, LootChoice choice) {
        return choice.in(totals(channel));
    }

    /** Where these things come from, each place with their expected number. */
    public List<Yield.Spot> spots(Channel channel, LootChoice choice) {
        return yields(channel).stream()
                .flatMap(each -> {
                    double chance = choice.in(each.roll().odds());
                    return chance == 0
                            ? Stream.empty()
                            : each.spots().stream().map(spot -> new Yield.Spot(spot.at(), spot.rolls() * chance));
                })
                .filter(spot -> spot.rolls() > 0)
                .toList();
    }

    /** What one kind of spawn point yields, without the work for the other sources. */
    public static List<Yield> ofPoints(HostedMap map, Rolls rolls, SpawnKind kind) {
        return (kind == SpawnKind.VEHICLE
                        ? Vehicles.of(map, rolls)
                        : kind == SpawnKind.ANIMAL ? Animals.of(map, rolls) : ItemPoints.of(map, rolls))
                .stream().filter(each -> each.source() == Source.ofPoints(kind)).toList();
    }

    public boolean spawns(Spawnable thing) {
        return totals.values().stream().anyMatch(things -> things.containsKey(thing));
    }

    /** Of what all players have installed, cosmetics apart. The map's own come first, and the game's last. */
    public List<Asset> neverSpawning() {
        Catalogue catalogue = map.catalogue();
        return catalogue.assets().stream()
                .filter(asset -> Spawnable.is(asset, catalogue)
                        && catalogue.reachesPlayers(asset)
                        && !asset.body().has("Pro")
                        && !spawns(Spawnable.of(asset)))
                .sorted(Comparator.comparing((Asset asset) -> !catalogue.isInOpenMap(asset))
                        .thenComparing(asset -> asset.source().kind() == AssetSource.Kind.GAME)
                        .thenComparing(Asset::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** A magazine that is only ever found on a gun does not count. {@code comesLoose} tells what can be had in ways besides spawning. */
    public List<UnfedGun> gunsWithoutAmmunition(Predicate<Spawnable> comesLoose) {
        List<Asset> others = map.catalogue().assets().stream()
                .filter(asset -> (asset.is("Magazine") || asset.is("Supply"))
                        && Spawnable.is(asset, map.catalogue())
                        && comesLoose.test(Spawnable.of(asset)))
                .toList();
        List<Asset> loose = Stream.of(Source.values())
                .flatMap(source -> totals(new Channel(source, false)).keySet().stream())
                .distinct()
                .sorted()
                .flatMap(thing -> thing.asset(map.catalogue()).stream())
                .toList();
        return loose.stream()
                .filter(gun -> gun.is("Gun") && !gun.body().bool("Infinite_Ammo", false))
                .filter(gun -> Stream.concat(loose.stream(), others.stream())
                        .noneMatch(item -> item.is("Magazine") && Guns.fits(item, gun)))
                .map(gun -> new UnfedGun(
                        gun,
                        parts.getOrDefault(Spawnable.of(gun), Map.of()).keySet().stream()
                                .flatMap(part -> part.asset(map.catalogue()).stream())
                                .filter(part -> part.is("Magazine"))
                                .flatMap(Guns::supplies)
                                .flatMap(supply -> supply.asset(map.catalogue()).stream())
                                .filter(refill -> loose.contains(refill) || others.contains(refill))
                                .toList()))
                .toList();
    }

    private void add(Channel channel, Yield each) {
        if (!each.roll().odds().isEmpty()) {
            yields.computeIfAbsent(channel, unused -> new ArrayList<>()).add(each);
            SortedMap<Spawnable, Double> things = totals.computeIfAbsent(channel, unused -> new TreeMap<>());
            each.roll().odds().forEach((thing, chance) -> things.merge(thing, each.rolls() * chance, Double::sum));
        }
    }

    private Yield onGuns(Yield each) {
        Map<Spawnable, Double> odds = new TreeMap<>();
        each.roll()
                .odds()
                .forEach((thing, chance) -> parts.computeIfAbsent(
                                thing,
                                unused -> thing.asset(map.catalogue())
                                        .filter(asset -> asset.is("Gun"))
                                        .map(gun -> Guns.parts(gun, map.mapName(), rolls))
                                        .orElse(Map.of()))
                        .forEach((part, count) -> odds.merge(part, chance * count, Double::sum)));
        return new Yield(
                each.source(),
                each.name(),
                new Yield.Roll(odds, each.roll().asset(), each.roll().table()),
                each.spots(),
                each.rolls());
    }
}
