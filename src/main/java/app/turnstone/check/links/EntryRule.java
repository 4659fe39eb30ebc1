package app.turnstone.check.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.check.rule.LinkRule;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.links.EntryWords;
import app.turnstone.links.LinkIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A rule for the entries of the map's own assets, and of the story assets of mods that the map leads to. */
public abstract class EntryRule extends LinkRule {
    private Map<Asset, List<Problem>> known = Map.of();

    protected EntryRule(RuleId id, String title) {
        super(id, title);
    }

    /** Its findings must depend on nothing but the asset's own files. */
    protected abstract void check(Asset asset, AssetEntry entry, Catalogue catalogue, List<Problem> found);

    @Override
    protected final void checkLinks(Subject subject, List<Problem> found) {
        Map<Asset, List<Problem>> now = new HashMap<>();
        for (Asset asset : judged(subject.links())
                .filter(asset -> asset.source().kind() != AssetSource.Kind.GAME)
                .toList()) {
            List<Problem> problems = known.get(asset);
            if (problems == null) {
                List<Problem> fresh = new ArrayList<>();
                AssetEntry.of(asset).walk(entry -> check(asset, entry, subject.catalogue(), fresh));
                problems = fresh;
            }
            now.put(asset, problems);
            found.addAll(problems);
        }
        known = now;
    }

    /** The map's own assets, and the others that it leads to and that belong to its story. */
    public static Stream<Asset> judged(LinkIndex links) {
        Catalogue catalogue = links.catalogue();
        return Stream.concat(
                catalogue.assets().stream().filter(catalogue::isInOpenMap),
                links.inUse().all().stream()
                        .filter(asset -> !catalogue.isInOpenMap(asset)
                                && (asset.space() == IdSpace.NPC
                                        || asset.space() == IdSpace.OBJECT
                                        || ReferenceKind.REWARDS_LIST.accepts(asset))
                                && !asset.is("Spawn")));
    }

    /** A problem at a key of an asset. The message follows the asset's name. */
    public static Problem at(
            Rule rule, Severity severity, Asset asset, Catalogue catalogue, String key, String message, String effect) {
        boolean own = catalogue.isInOpenMap(asset);
        return rule.problem(
                        severity,
                        LevelFile.carried(own ? AssetDraft.BUNDLES + asset.path() : "Bundles"),
                        EntryWords.plain(asset.name()) + (own ? "" : " (" + asset.location() + ")") + ": " + message,
                        effect)
                .about(own ? key : asset.path() + " " + key)
                .at(new Place.InAsset(asset, key));
    }

    /** Offers a change to the asset, if it is the map's own. */
    public static Problem offer(
            Problem problem, Asset asset, Catalogue catalogue, String label, UnaryOperator<AssetDraft> change) {
        return catalogue.isInOpenMap(asset)
                ? problem.offer(label, level -> AssetDraft.edit(level, asset, change))
                : problem;
    }
}
