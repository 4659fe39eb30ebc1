package app.turnstone.check.assets;

import app.turnstone.assets.Catalogue;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import java.util.List;

/** The map's own assets that the game drops, or that claim another's id or GUID. */
public final class UnloadedAssets extends Rule {
    private static final LevelFile<?> BUNDLES = LevelFile.carried("Bundles");

    public UnloadedAssets() {
        super(RuleId.ASSETS_NOT_LOADED, "The map's own assets that may not load");
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Catalogue known = subject.catalogue();
        List<String> dropped = known.problemsOfOpenMap();
        if (!dropped.isEmpty()) {
            found.add(
                    warning(BUNDLES, first(dropped), "The game logs an error, and whatever uses the asset goes without")
                            .about("dropped"));
        }
        // Another copy of the same map clashes on every asset, and to no harm.
        List<String> clashes = known.clashes().stream()
                .filter(clash -> (known.isInOpenMap(clash.winner()) || known.isInOpenMap(clash.loser()))
                        && !clash.winner().path().equals(clash.loser().path()))
                .map(Catalogue.Clash::describe)
                .toList();
        if (!clashes.isEmpty()) {
            found.add(warning(BUNDLES, first(clashes), "Only one of the two can be found by it")
                    .about("clashes"));
        }
    }

    private static String first(List<String> all) {
        return all.get(0) + (all.size() == 1 ? "" : " (and " + (all.size() - 1) + " more like it)");
    }
}
