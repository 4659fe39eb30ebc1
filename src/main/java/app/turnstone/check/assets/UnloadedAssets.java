package app.turnstone.check.assets;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.check.links.EntryRule;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The map's own assets that the game drops, and clashes of ids and GUIDs among the game, the map and the mods that it requires. */
public final class UnloadedAssets extends Rule {
    private static final LevelFile<?> BUNDLES = LevelFile.carried("Bundles");

    private static final String DROPPED = "The game logs an error, and whatever uses the asset goes without";

    private Map<Asset, Optional<String>> verdicts = Map.of();

    public UnloadedAssets() {
        super(RuleId.ASSETS_NOT_LOADED, "Assets that may not load");
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Catalogue known = subject.catalogue();
        for (String dropped : known.problemsOfOpenMap()) {
            found.add(warning(
                            LevelFile.carried(AssetDraft.BUNDLES + StringUtils.substringBefore(dropped, " of map ")),
                            dropped,
                            DROPPED)
                    .about("dropped"));
        }
        verdicts = known.assets().stream()
                .filter(known::isInOpenMap)
                .collect(Collectors.toMap(
                        asset -> asset,
                        asset -> Objects.requireNonNullElseGet(verdicts.get(asset), () -> whyDropped(asset))));
        verdicts.forEach((asset, why) -> why.ifPresent(cause -> found.add(
                EntryRule.at(this, Severity.WARNING, asset, known, "", "the game drops it, since " + cause, DROPPED))));
        known.clashes().stream()
                .filter(clash -> (known.reachesPlayers(clash.winner()) && known.reachesPlayers(clash.loser()))
                        || isWithAnotherInstall(known, clash))
                .forEach(clash -> {
                    Asset ours = known.isInOpenMap(clash.loser()) ? clash.loser() : clash.winner();
                    found.add(warning(
                                    known.isInOpenMap(ours)
                                            ? LevelFile.carried(AssetDraft.BUNDLES + ours.path())
                                            : BUNDLES,
                                    clash.describe(),
                                    "Only one of the two can be found by it")
                            .about(clash.claim() + " " + clash.loser().path())
                            .at(new Place.InAsset(ours, "")));
                });
    }

    /** With something that is only installed here. Another copy of the same map clashes on every asset, and to no harm. */
    private static boolean isWithAnotherInstall(Catalogue known, Catalogue.Clash clash) {
        return (known.isInOpenMap(clash.winner()) || known.isInOpenMap(clash.loser()))
                && !clash.winner().path().equals(clash.loser().path());
    }

    /** Why the game drops an asset that reads well enough to be listed. */
    private static Optional<String> whyDropped(Asset asset) {
        if (asset.space() == IdSpace.NPC && asset.id() == 0 && !asset.body().has("Bypass_ID_Limit")) {
            return Optional.of("it has no ID");
        }
        return AssetEntry.of(asset).andBelow().stream()
                .flatMap(entry -> {
                    boolean untyped = !entry.form().variants().isEmpty()
                            && entry.form().variant().isEmpty()
                            && !entry.isListed()
                            && (entry.is("Selling") || !entry.has("Type"));
                    return untyped
                            ? Stream.of(entry.path("Type") + " is " + (entry.has("Type") ? "unknown" : "missing"))
                            : Stream.of("Pose", "Equipped")
                                    .filter(key -> entry.is("NPC")
                                            && entry.choice(key).isEmpty()
                                            && !NumberUtils.isDigits(entry.text(key)))
                                    .map(key -> key + " \"" + entry.text(key) + "\" is unknown");
                })
                .findFirst();
    }
}
