package app.turnstone.generate.world;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Blob;
import app.turnstone.base.Guid;
import app.turnstone.example.Examples;
import app.turnstone.format.Formats;
import app.turnstone.generate.nature.NatureRules;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.world.Lighting;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives a new map the light, the sounds, the ground and the trees of the first example that has each. */
final class MapStyle {
    private static final List<String> BUNDLES = List.of("Environment/Ambience.unity3d", "Charts.unity3d");

    /** A rule that plants at least so many on a hectare is a forest. */
    private static final double FOREST = 50;

    private MapStyle() {}

    static Level apply(Level blank, Examples examples, Catalogue catalogue, long seed) {
        Level level = examples.first(map -> Optional.of(map.level())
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
        NatureRules usual = NatureRules.of(blank);
        Guid grass = usual.rules().get(0).assets().get(0);
        Guid ground = examples.first(
                        map -> map.ground().flatMap(catalogue::find).flatMap(examples::usable))
                .map(Asset::guid)
                .filter(guid ->
                        usual.rules().stream().noneMatch(rule -> rule.assets().contains(guid)))
                .orElse(grass);
        List<Guid> trees = examples.first(map -> Optional.of(map.trees().stream()
                                .flatMap(tree -> examples.usable(tree).stream())
                                .filter(tree -> catalogue.reachesPlayers(tree)
                                        && !tree.body().has("Forage")
                                        && !tree.internalName().matches("(?i).*(bush|metal|clay|rock).*"))
                                .map(Asset::guid)
                                .toList())
                        .filter(some -> !some.isEmpty()))
                .orElse(List.of());
        List<Guid> mix = IntStream.range(0, Math.min(12, trees.size()))
                .mapToObj(i -> trees.get((2 * i + 1) * trees.size() / (2 * Math.min(12, trees.size()))))
                .toList();
        NatureRules rules = new NatureRules(
                seed,
                usual.rules().stream()
                        .map(rule -> rule.paints()
                                ? rule.withAssets(rule.assets().stream()
                                        .map(guid -> guid.equals(grass) ? ground : guid)
                                        .toList())
                                : rule.density() >= FOREST && !mix.isEmpty() ? rule.withAssets(mix) : rule)
                        .toList());
        return rules.saveTo(level.update(
                LevelFile.HIERARCHY,
                all -> all.withTiles(all.tiles().stream()
                        .map(tile -> new ListedTile(
                                tile.coord(),
                                tile.materials().stream()
                                        .map(guid -> guid.equals(grass) ? ground : guid)
                                        .toList()))
                        .toList())));
    }
}
