package app.turnstone.check.assets;

import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.level.LevelFile;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingKind;
import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The map works here only because of something that its players need not have. */
public final class UndeclaredDependency extends PlacedAssets<AssetSource> {
    public UndeclaredDependency() {
        super(RuleId.ASSETS_UNDECLARED_DEPENDENCY, "Assets that players may not have");
    }

    @Override
    @Nullable
    AssetSource group(AssetRef ref, Catalogue catalogue) {
        return ref.asset() == null || catalogue.reachesPlayers(ref.asset())
                ? null
                : ref.asset().source();
    }

    @Override
    Problem describe(AssetSource source, LevelFile<?> file, ThingKind kind, Collection<Integer> rows, Clue first) {
        Problem problem = warning(
                        file,
                        are(rows.size(), kind.label().toLowerCase(Locale.ROOT)) + " from " + source.label()
                                + ", which this map does not require",
                        "Anyone without it sees nothing there")
                .about(source.name());
        return source.workshopId() == 0
                ? problem
                : problem.offer(
                        "Require the Workshop item",
                        MissingDependency.require(
                                ids -> ids.contains(source.workshopId()) ? ids : ids.plus(source.workshopId())));
    }
}
