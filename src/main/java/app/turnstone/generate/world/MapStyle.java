package app.turnstone.generate.world;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Blob;
import app.turnstone.base.Guid;
import app.turnstone.example.Examples;
import app.turnstone.format.Formats;
import app.turnstone.generate.nature.NatureRule;
import app.turnstone.generate.nature.NatureRules;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.world.Lighting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Gives a new map the light, the sounds, the ground and the trees of the first example that has each. */
final class MapStyle {
    private static final List<String> BUNDLES = List.of("Environment/Ambience.unity3d", "Charts.unity3d");

    /** A rule that plants at least so many on a hectare is a forest, which takes the example's trees, or a wood, which keeps its own. */
    private static final double FOREST = 50;

    private static final double WOOD = 40;
    private static final List<String> MATERIALS = List.of("Dirt", "Farm", "Gravel", "Road", "Sand", "Stone");

    private MapStyle() {}

    static Level apply(Level blank, Examples examples, Catalogue catalogue, long seed) {
        Level level = withLight(blank, examples);
        for (LevelFile<Blob> bundle : BUNDLES.stream()
                .map(LevelFile::carried)
                .filter(file -> !blank.has(file))
                .toList()) {
            Optional<Level> source =
                    examples.first(map -> Optional.of(map.level()).filter(it -> map.isGames() && it.has(bundle)));
            level = source.isPresent()
                    ? level.with(bundle, source.get().get(bundle).read(Formats.MAX_BYTES))
                    : level;
        }
        Map<Guid, Guid> swaps = materials(blank, examples, catalogue);
        UnaryOperator<List<Guid>> swapped = materials ->
                materials.stream().map(guid -> swaps.getOrDefault(guid, guid)).toList();
        List<Guid> mix = trees(examples, catalogue);
        NatureRules rules = new NatureRules(
                seed,
                NatureRules.of(blank).rules().stream()
                        .map(rule -> rule.paints()
                                ? rule.withAssets(swapped.apply(rule.assets()))
                                : rule.density() >= FOREST && !mix.isEmpty() ? rule.withAssets(mix) : rule)
                        .toList());
        return rules.saveTo(level.update(
                LevelFile.HIERARCHY,
                all -> all.withTiles(all.tiles().stream()
                        .map(tile -> new ListedTile(tile.coord(), swapped.apply(tile.materials())))
                        .toList())));
    }

    static boolean isWood(NatureRule rule) {
        return rule.density() >= WOOD;
    }

    private static Level withLight(Level blank, Examples examples) {
        return examples.first(map -> Optional.of(map.level())
                        .filter(source -> source.has(LevelFile.LIGHTING)
                                && source.part(LevelFile.LIGHTING).isReadable()))
                .map(source -> source.get(LevelFile.LIGHTING).inForce())
                .map(light -> blank.update(
                        LevelFile.LIGHTING,
                        own -> own.edit(now -> new Lighting(
                                now.version(),
                                light.cycle(),
                                now.seaLevel(),
                                now.snowLevel(),
                                light.rain(),
                                light.snow(),
                                light.slots()))))
                .orElse(blank);
    }

    /** For the level's grass, the example's commonest ground; for its other materials, those that have the same word in their names. */
    private static Map<Guid, Guid> materials(Level blank, Examples examples, Catalogue catalogue) {
        Function<Level, List<Asset>> used = level -> level.ground().tiles().stream()
                .flatMap(tile -> tile.materials().stream())
                .distinct()
                .flatMap(guid -> catalogue.find(guid).filter(catalogue::reachesPlayers).stream())
                .toList();
        List<Asset> own = used.apply(blank);
        Map<Guid, Guid> swaps = new HashMap<>();
        BiConsumer<Guid, Asset> swap = (from, to) -> {
            if (!own.contains(to) && !swaps.containsValue(to.guid())) {
                swaps.putIfAbsent(from, to.guid());
            }
        };
        examples.first(map -> map.ground().flatMap(catalogue::find).filter(catalogue::reachesPlayers))
                .ifPresent(ground -> swap.accept(
                        NatureRules.of(blank).rules().get(0).assets().get(0), ground));
        for (String word : MATERIALS) {
            Function<List<Asset>, Optional<Asset>> named = all -> all.stream()
                    .filter(asset -> asset.internalName().contains(word))
                    .findFirst();
            named.apply(own)
                    .ifPresent(
                            from -> named.apply(used.apply(examples.maps.get(0).level()))
                                    .ifPresent(to -> swap.accept(from.guid(), to)));
        }
        return swaps;
    }

    /** A dozen at most, in the example's shares. */
    private static List<Guid> trees(Examples examples, Catalogue catalogue) {
        List<Guid> trees = examples.first(map -> Optional.of(map.trees().stream()
                                .flatMap(tree -> examples.usable(tree).stream())
                                .filter(tree -> catalogue.reachesPlayers(tree)
                                        && !tree.body().has("Forage")
                                        && !tree.internalName().matches("(?i).*(bush|metal|clay|rock).*"))
                                .map(Asset::guid)
                                .toList())
                        .filter(some -> !some.isEmpty()))
                .orElse(List.of());
        int count = Math.min(12, trees.size());
        return IntStream.range(0, count)
                .mapToObj(i -> trees.get((2 * i + 1) * trees.size() / (2 * count)))
                .toList();
    }
}
