package app.turnstone.check.bake;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.format.foliage.Spool;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Grass and pebbles whose asset is not installed. */
public final class MissingFoliage extends Rule {
    private static final int MOST_NAMED = 12;

    public MissingFoliage() {
        super(RuleId.FOLIAGE_MISSING_ASSET, "Foliage whose asset is missing", LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Map<Guid, Long> counts = subject.catalogue().hasGame() ? missing(subject) : Map.of();
        if (!counts.isEmpty()) {
            List<String> names = counts.entrySet().stream()
                    .sorted(Map.Entry.<Guid, Long>comparingByValue().reversed())
                    .map(asset -> Words.format("%s (%,d)", asset.getKey(), asset.getValue()))
                    .toList();
            found.add(notice(
                            LevelFile.FOLIAGE,
                            "Foliage uses " + Words.count(counts.size(), "missing asset") + ": "
                                    + Words.some(names, MOST_NAMED),
                            "Players who lack them see nothing there. A bake keeps these instances")
                    .about("missing")
                    .offer("Remove that foliage", level -> without(level, counts.keySet())));
        }
    }

    /** Other rules name a file that is damaged. */
    private static Map<Guid, Long> missing(Subject subject) {
        try {
            return new Foliage(subject.level())
                    .tiles().values().stream()
                            .flatMap(tile -> tile.groups().stream())
                            .filter(group -> group.count() > 0
                                    && subject.catalogue().find(group.asset()).isEmpty())
                            .collect(Collectors.groupingBy(
                                    FoliageTile.Group::asset,
                                    LinkedHashMap::new,
                                    Collectors.summingLong(FoliageTile.Group::count)));
        } catch (Refusal damaged) {
            return Map.of();
        }
    }

    private static Level without(Level level, Set<Guid> assets) {
        Spool spool = new Spool();
        Map<TileCoord, FoliageTile> changed = new HashMap<>();
        new Foliage(level).tiles().forEach((at, tile) -> {
            if (tile.groups().stream().anyMatch(group -> assets.contains(group.asset()))) {
                Map<Guid, Instances> meshes = tile.read();
                meshes.keySet().removeAll(assets);
                changed.put(at, spool.keep(FoliageTile.of(meshes)));
            }
        });
        return new Foliage(level).with(changed);
    }
}
