package app.turnstone.operation;

import app.turnstone.bake.foliage.FoliageAsset;
import app.turnstone.bake.foliage.FoliageBake;
import app.turnstone.bake.foliage.StaleFoliage;
import app.turnstone.bake.navigation.MeshFit;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavigationBake;
import app.turnstone.bake.navigation.TileFingerprints;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.model.ModelSource;
import app.turnstone.store.find.UserData;
import app.turnstone.things.Changes;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Bakes foliage, navigation or both.
 *
 * @param force goes on although models or assets are missing
 * @param models gives a source that waits for its bundles
 */
public record BakeOperation(
        Optional<FoliagePart> foliage,
        Optional<NavigationPart> navigation,
        boolean force,
        Function<Progress, ModelSource> models,
        UserData data)
        implements Operation {

    /** Of the areas that lack models. */
    private static final int MOST_NAMED = 3;

    /** With no {@code area}, the whole map. */
    public record FoliagePart(
            boolean onlyStale,
            Optional<Box> area,
            Set<FoliageAsset.Kind> kinds,
            long seed,
            Set<FoliageAsset.Kind> clear) {

        /** Only grass and pebbles go stale, so a bake of what is stale leaves trees and objects alone. */
        public static Set<FoliageAsset.Kind> usualKinds(boolean onlyStale) {
            return onlyStale ? Set.of(FoliageAsset.Kind.MESHES) : Set.of(FoliageAsset.Kind.values());
        }
    }

    /** The trees and objects that a bake takes away, as a sentence. */
    public static Optional<String> removals(Level before, Level after) {
        Map<ThingKind, Long> counts = Changes.between(before, after).removed().stream()
                // Legacy nodes take other ids when the hierarchy gains its foliage system, which looks like a removal.
                .filter(id -> id.kind() == ThingKind.TREE || id.kind() == ThingKind.OBJECT)
                .collect(Collectors.groupingBy(ThingId::kind, TreeMap::new, Collectors.counting()));
        return Optional.of(counts)
                .filter(removed -> !removed.isEmpty())
                .map(removed -> "This bake removes "
                        + removed.entrySet().stream()
                                .map(kind -> Words.count(
                                        kind.getValue(), kind.getKey().counted(1)))
                                .collect(Collectors.joining(" and "))
                        + " that earlier bakes placed");
    }

    /** With no {@code areas}, all of them. */
    public record NavigationPart(boolean onlyStale, Set<Integer> areas) {}

    @Override
    public String title() {
        return foliage.isPresent() == navigation.isPresent()
                ? "Bake foliage and navigation"
                : foliage.isPresent() ? "Bake foliage" : "Bake navigation";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        return apply(map.level(), progress);
    }

    /** Its obstacles are the missing models and assets, which {@code force} overrules. All else is refused. */
    public Proposal apply(Level start, Progress progress) {
        ModelSource source = models.apply(progress);
        List<String> notices = new ArrayList<>();
        List<String> obstacles = new ArrayList<>();
        navigation
                .filter(part -> !part.onlyStale)
                .ifPresent(part -> bakes(start, source, part)
                        .forEach(bake -> bake.missing().filter(unused -> !force).ifPresent(obstacles::add)));
        if (!obstacles.isEmpty()) {
            List<String> named = new ArrayList<>(obstacles.subList(0, Math.min(MOST_NAMED, obstacles.size())));
            named.add((obstacles.size() > MOST_NAMED
                            ? "So have " + (obstacles.size() - MOST_NAMED) + " more areas. "
                            : "")
                    + "A mesh that lacks buildings leads zombies into their walls");
            return new Proposal(start, notices, named, List.of());
        }
        // Trees come first, since the mesh goes around them.
        Level grown = foliage.map(part -> grow(start, source, part, progress, notices, obstacles))
                .orElse(start);
        removals(start, grown).ifPresent(removed -> notices.add(0, removed));
        Level level = obstacles.isEmpty()
                ? navigation
                        .map(part -> mesh(grown, source, part, progress, notices))
                        .orElse(grown)
                : start;
        return new Proposal(level, notices, obstacles, List.of());
    }

    private Level grow(
            Level level,
            ModelSource source,
            FoliagePart part,
            Progress progress,
            List<String> notices,
            List<String> obstacles) {
        if (!source.catalogue().hasGame()
                && source.catalogue().assets().stream().noneMatch(FoliageAsset::isFoliage)) {
            String why = "Baking foliage needs the game, whose assets say what grows where, and it was not found";
            if (!part.onlyStale) {
                throw new Refusal(why);
            }
            notices.add(why);
            return level;
        }
        Predicate<TileCoord> wanted =
                at -> part.area.map(box -> FoliageBake.overlaps(at, box)).orElse(true);
        if (part.onlyStale) {
            progress.report("Looking for stale foliage", 0, 1);
            Map<TileCoord, StaleFoliage.State> states = new StaleFoliage().of(level, source);
            long unknown =
                    states.values().stream().filter(state -> !state.isStale()).count();
            if (unknown > 0 && !force) {
                notices.add("Whether " + Words.count(unknown, "foliage tile")
                        + " are stale cannot be told, since assets are not installed. They were not baked");
            }
            wanted = wanted.and(
                    at -> states.containsKey(at) && (force || states.get(at).isStale()));
        }
        FoliageBake.Result result = FoliageBake.of(
                level, source, wanted, new FoliageBake.Options(part.kinds, part.seed, part.clear, force), progress);
        if (result.tiles() == 0 && result.notices().isEmpty()) {
            notices.add(
                    part.onlyStale
                            ? "No foliage is stale"
                            : "No foliage can be baked there: it has no ground, or lies outside the additive foliage volumes");
        }
        ((result.tiles() == 0 && !part.onlyStale) ? obstacles : notices).addAll(result.notices());
        return result.level();
    }

    private Level mesh(Level start, ModelSource source, NavigationPart part, Progress progress, List<String> notices) {
        Level level = start;
        List<Integer> baked = new ArrayList<>();
        int tiles = 0;
        int said = notices.size();
        Set<String> trees = new TreeSet<>();
        for (NavigationBake bake : bakes(start, source, part)) {
            progress.checkCancelled();
            Optional<String> missing = bake.missing();
            boolean wanted = !part.onlyStale || isStale(bake.area(), start, source);
            if (missing.isPresent() && (wanted || !force)) {
                notices.add(missing.get()
                        + (force
                                ? ". It was baked all the same"
                                : wanted
                                        ? ". It is stale, but was not baked. To bake it all the same, ask for every area"
                                        : ". Whether it is stale cannot be told there"));
            }
            if (wanted && (force || missing.isEmpty())) {
                NavigationBake.Result result =
                        bake.run(level, Optional.of(new TileFingerprints(data.resolve("Navigation cache"))), progress);
                level = result.level();
                tiles += result.tiles();
                baked.add(bake.area().index());
                trees.addAll(bake.missingTrees());
            }
        }
        if (!trees.isEmpty()) {
            notices.add("The mesh does not go around trees that have no model: " + Words.some(trees, 3));
        }
        notices.add(
                said,
                !baked.isEmpty()
                        ? "Baked " + Words.count(tiles, "tile") + " of navigation, in "
                                + (baked.size() == 1 ? "area " : "areas ") + Words.some(baked, 8)
                        : NavArea.all(start).isEmpty()
                                ? "The map has no navigation area"
                                : "No navigation area was baked");
        return level;
    }

    private static boolean isStale(NavArea area, Level level, ModelSource source) {
        MeshFit.State state =
                MeshFit.of(area, new Things(level, source.catalogue()), source).state();
        // A damaged file is never overwritten unasked.
        return state != MeshFit.State.FITS && state != MeshFit.State.DAMAGED;
    }

    private static List<NavigationBake> bakes(Level level, ModelSource source, NavigationPart part) {
        Stream.of(
                        LevelFile.NAV_FLAGS,
                        LevelFile.NAV_BOUNDS,
                        LevelFile.OBJECTS,
                        LevelFile.TREES,
                        LevelFile.ROADS,
                        LevelFile.HIERARCHY)
                .forEach(level::require);
        List<NavArea> all = NavArea.all(level);
        part.areas.stream()
                .filter(index -> all.stream().noneMatch(area -> area.index() == index))
                .findFirst()
                .ifPresent(index -> {
                    throw new Refusal("There is no navigation area " + index + ". The map has " + all.size()
                            + ", counted from 0");
                });
        Things things = new Things(level, source.catalogue());
        return all.stream()
                .filter(area -> part.areas.isEmpty() || part.areas.contains(area.index()))
                .map(area -> new NavigationBake(things, source, area))
                .toList();
    }
}
