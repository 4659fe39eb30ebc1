package app.turnstone.operation.populate;

import app.turnstone.bake.foliage.FoliageAsset;
import app.turnstone.bake.foliage.FoliageBake;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavigationBake;
import app.turnstone.bake.navigation.TileFingerprints;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.generate.town.Town;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.store.find.UserData;
import app.turnstone.things.Changes;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Bakes what building has made stale, and nothing else of a map. */
final class Finishing {
    private Finishing() {}

    /** The grass of some areas, and the navigation areas that reach into them. With no areas, all of both. */
    static Level baked(
            Level before, Level level, List<Box> areas, ModelSource models, UserData data, Progress progress) {
        boolean hasGrass = areas.isEmpty() || !new Foliage(level).listed().isEmpty();
        Level grown = !hasGrass
                ? level
                : FoliageBake.of(
                                level,
                                models,
                                at -> areas.isEmpty()
                                        ? FoliageBake.isInSquare(level, at)
                                        : areas.stream().anyMatch(area -> FoliageBake.overlaps(at, area)),
                                new FoliageBake.Options(
                                        Set.of(FoliageAsset.Kind.MESHES),
                                        FoliageBake.USUAL_SEED,
                                        Set.of(FoliageAsset.Kind.values()),
                                        false),
                                progress.stage(0, 0.1))
                        .level();
        Things things = new Things(grown, models.catalogue());
        Level meshed = grown;
        for (NavArea area : NavArea.all(grown)) {
            double each = 0.9 / NavArea.all(grown).size();
            NavigationBake bake = new NavigationBake(things, models, area);
            boolean touched = areas.stream().anyMatch(area.box()::intersects);
            if (!grown.has(area.file()) || (touched && bake.missing().isEmpty())) {
                meshed = bake.run(
                                meshed,
                                Optional.of(new TileFingerprints(data.resolve("Navigation cache"))),
                                progress.stage(0.1 + each * area.index(), 0.1 + each * (area.index() + 1)))
                        .level();
            } else if (touched) {
                meshed = bake.patch(meshed, things.on(before), progress);
            }
        }
        return meshed;
    }

    /** Where the ground differs. */
    static List<Box> changed(Level before, Level after) {
        return GroundChanges.between(before.ground(), after.ground()).stream()
                .map(GroundChanges.Patch::area)
                .toList();
    }

    static String describe(List<Town> towns) {
        return "Built "
                + Words.some(towns.stream().map(town -> town.plan().name()).toList(), 6) + ", with "
                + Words.count(towns.stream().mapToInt(Town::buildings).sum(), "building");
    }

    /** The trees and objects that made way, as sentences. */
    static List<String> removals(Level before, Level after) {
        Map<ThingKind, Long> counts = Changes.between(before, after).removed().stream()
                .collect(Collectors.groupingBy(ThingId::kind, TreeMap::new, Collectors.counting()));
        return counts.isEmpty()
                ? List.of()
                : List.of("Removes "
                        + counts.entrySet().stream()
                                .map(kind -> kind.getKey().counted(kind.getValue()))
                                .collect(Collectors.joining(" and ")));
    }
}
