package app.turnstone.example;

import app.turnstone.assets.Asset;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.LevelType;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Model;
import app.turnstone.things.AssetRef;
import app.turnstone.things.indexed.TableSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** What the example maps offer to one map, cut down to the assets that its players will have. It notes what has been used. For one thread. */
public final class Examples {
    /** The share of the objects that can be left out, which are. */
    private static final double LEFT_OUT = 0.15;

    /** The first gives the style. */
    public final List<ExampleMap> maps;

    private final ModelSource models;
    private final boolean requiresMods;
    private final Map<List<Object>, Optional<ExampleTable>> tables = new HashMap<>();
    private final Map<String, List<Asset>> twins = new HashMap<>();
    private final Set<String> sources = new TreeSet<>();
    private final Set<Long> mods = new TreeSet<>();

    /** With {@code requiresMods}, assets of Workshop items are used too, and the map is made to require those. */
    public Examples(List<ExampleMap> maps, ModelSource models, boolean requiresMods) {
        if (maps.stream().allMatch(map -> map.interiors().isEmpty())) {
            throw new Refusal(
                    "No furnished map with its models was found to learn from. Install or locate Unturned, which comes with PEI and Washington, or give a finished map as an example");
        }
        this.maps = maps;
        this.models = models;
        this.requiresMods = requiresMods;
    }

    /** As the map's own catalogue has it. */
    public Optional<Asset> usable(Asset asset) {
        return models.catalogue()
                .find(asset.guid(), asset.space(), asset.id())
                .filter(found -> models.catalogue().reachesPlayers(found)
                        || (requiresMods && found.source().workshopId() != 0));
    }

    /** The fullest kind that there is: with furniture and loot if any has both. */
    public List<Arrangement> interiors(Asset building) {
        List<Arrangement> all = maps.stream()
                .flatMap(map ->
                        map.interiors().getOrDefault(AssetRef.of(building).key(), List.of()).stream())
                .map(this::restricted)
                .toList();
        return Stream.<Predicate<Arrangement>>of(
                        Arrangement::isFull,
                        interior -> interior.objects().size() >= 2,
                        interior -> interior.count(SpawnKind.ITEM) > 0)
                .map(kind -> all.stream().filter(kind).toList())
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    public List<Lot> lots(Predicate<LotUse> wanted) {
        return maps.stream()
                .flatMap(map -> map.lots().stream())
                .filter(lot ->
                        wanted.test(lot.use()) && usable(lot.building().asset()).isPresent())
                .toList();
    }

    /** Of one size, with the dressings of every map. */
    public List<StreetPiece> streets() {
        List<StreetPiece> all = maps.stream()
                .flatMap(map -> map.streets().stream())
                .filter(piece -> usable(piece.asset()).isPresent())
                .sorted(Comparator.comparingInt(piece -> -piece.dressings().size()))
                .toList();
        return List.copyOf(all.stream()
                .filter(piece -> Math.abs(piece.side() - all.get(0).side()) < 0.1)
                .collect(Collectors.toMap(
                        piece -> piece.asset().internalName(),
                        piece -> piece,
                        (most, other) -> new StreetPiece(
                                most.asset(),
                                most.side(),
                                most.open(),
                                most.cap(),
                                most.height(),
                                Stream.concat(most.dressings().stream(), other.dressings().stream())
                                        .toList()),
                        LinkedHashMap::new))
                .values());
    }

    /** From the first map that has one. */
    public <T> Optional<T> first(Function<ExampleMap, Optional<T>> taught) {
        return maps.stream().flatMap(map -> taught.apply(map).stream()).findFirst();
    }

    public Optional<ExampleTable> commonest(SpawnKind kind) {
        return first(map -> map.commonest(kind).flatMap(this::table));
    }

    /** The first table with a word of this text in its name. */
    public Optional<ExampleTable> named(SpawnKind kind, String text) {
        return first(map -> named(map, kind, text).flatMap(this::table));
    }

    private static Optional<ExampleTable> named(ExampleMap map, SpawnKind kind, String text) {
        List<String> words = Stream.of(text.split("[^A-Za-z]+"))
                .filter(word -> word.length() > 2)
                .toList();
        return IntStream.range(0, TableSet.of(map.level(), kind).size())
                .mapToObj(index -> new ExampleTable(kind, map.level(), index))
                .filter(table -> words.stream().anyMatch(word -> Strings.CI.startsWith(table.name(), word)))
                .min(Comparator.comparingInt(table -> table.name().length()));
    }

    /** An arena's tables are far too rich for any other map, so the first example's nearest table stands in for each. */
    private Optional<ExampleTable> insteadOfArenas(ExampleTable found) {
        ExampleMap first = maps.get(0);
        return found.level().info().type() != LevelType.ARENA
                        || first.level().info().type() == LevelType.ARENA
                ? Optional.empty()
                : named(first, found.kind(), found.name()).or(() -> first.commonest(found.kind()));
    }

    public Arrangement restricted(Arrangement found) {
        return new Arrangement(
                found.source(),
                found.objects().stream()
                        .flatMap(
                                object -> usable(object.asset())
                                        .map(asset -> new Placement(asset, object.pose(), object.optional()))
                                        .stream())
                        .toList(),
                found.points().stream()
                        .flatMap(
                                point -> table(point.table()).map(table -> new SpawnSpot(table, point.pose())).stream())
                        .toList());
    }

    /** The game's maps give their tables the same names, so the first one's stands for them all. */
    private Optional<ExampleTable> table(ExampleTable found) {
        return tables.computeIfAbsent(List.of(found.kind(), found.level(), found.index()), key -> {
            boolean games = maps.stream().anyMatch(map -> map.isGames() && map.level() == found.level());
            return Stream.of(
                            insteadOfArenas(found).stream(),
                            maps.stream().filter(map -> games && map.isGames()).flatMap(map -> {
                                int index = found.kind().tableNames(map.level()).indexOf(found.name());
                                return index < 0
                                        ? Stream.empty()
                                        : Stream.of(new ExampleTable(found.kind(), map.level(), index));
                            }),
                            Stream.of(found))
                    .flatMap(some -> some)
                    .flatMap(table -> table
                            .cleaned(models.catalogue(), asset -> usable(asset).isPresent())
                            .stream())
                    .findFirst();
        });
    }

    /** With a few things left out, and others swapped for their like in another colour. The same thing is swapped for the same throughout. */
    public Arrangement varied(Arrangement usual, RandomGenerator random) {
        Map<String, Asset> swaps = new HashMap<>();
        Arrangement fewer = usual.withObjects(
                object -> !object.optional() || usual.objects().size() < 8 || random.nextDouble() >= LEFT_OUT);
        return new Arrangement(
                usual.source(),
                fewer.objects().stream()
                        .map(object -> {
                            List<Asset> alike = twinsOf(object.asset());
                            return new Placement(
                                    swaps.computeIfAbsent(
                                            object.asset().internalName(),
                                            name -> alike.get(random.nextInt(alike.size()))),
                                    object.pose(),
                                    object.optional());
                        })
                        .toList(),
                usual.points());
    }

    /** Furniture and wrecks whose names differ only in their last part, and whose models have one shape. */
    private List<Asset> twinsOf(Asset asset) {
        return twins.computeIfAbsent(asset.internalName(), name -> {
            String stem = StringUtils.substringBeforeLast(name, "_") + "_";
            Optional<Model> own = Set.of("Furniture", "Vehicles").contains(asset.category())
                            && !stem.matches("(?i).*(sign|door|glass).*")
                    ? models.model(asset)
                    : Optional.empty();
            Stream<Asset> others = own.stream()
                    .flatMap(model -> models.catalogue().assets().stream()
                            .filter(other -> other != asset
                                    && other.internalName().startsWith(stem)
                                    && other.type().equals(asset.type())
                                    && other.category().equals(asset.category())
                                    && SiteReader.isOrdinary(other)
                                    && models.catalogue().reachesPlayers(other))
                            .filter(other -> models.model(other)
                                    .filter(twin -> twin.triangles() == model.triangles()
                                            && twin.box()
                                                    .grown(0.01)
                                                    .equals(model.box().grown(0.01)))
                                    .isPresent()));
            return Stream.concat(Stream.of(asset), others).toList();
        });
    }

    /** Notes that an arrangement goes into the map. */
    public Arrangement used(Arrangement arrangement) {
        if (!arrangement.source().isEmpty()) {
            sources.add(arrangement.source());
        }
        arrangement.objects().stream()
                .map(Placement::asset)
                .filter(asset -> !models.catalogue().reachesPlayers(asset))
                .forEach(asset -> mods.add(asset.source().workshopId()));
        return arrangement;
    }

    /** The maps from which something has been used. */
    public Set<String> sources() {
        return Collections.unmodifiableSet(sources);
    }

    /** Thanks the maps that were used and are not the game's, and requires the Workshop items that were used. */
    public Level credited(Level level) {
        List<String> thanks = level.config().get("Thanks").texts();
        List<String> owed = maps.stream()
                .filter(map -> !map.isGames() && sources.contains(map.name()))
                .map(map -> "The makers of " + map.name())
                .filter(line -> !thanks.contains(line))
                .toList();
        List<Long> required = level.config().requiredWorkshopIds();
        Level thanked = owed.isEmpty()
                ? level
                : level.update(
                        LevelFile.CONFIG,
                        config -> config.set(
                                "Thanks",
                                Json.strings(Stream.concat(thanks.stream(), owed.stream())
                                        .toList())));
        return required.containsAll(mods)
                ? thanked
                : thanked.update(
                        LevelFile.CONFIG,
                        config -> config.set(
                                "RequiredWorkshopFileIds",
                                Json.list(Stream.concat(required.stream(), mods.stream())
                                        .distinct()
                                        .map(id -> new Json.Num(Long.toUnsignedString(id)))
                                        .toList())));
    }
}
