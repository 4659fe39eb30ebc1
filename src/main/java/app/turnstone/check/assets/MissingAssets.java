package app.turnstone.check.assets;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.links.LinkIndex;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Placed things whose asset is not installed, by the name, id and place that the file holds. */
public final class MissingAssets extends PlacedAssets<String> {
    public MissingAssets() {
        super(RuleId.ASSETS_MISSING, "Placed things whose asset is missing");
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        LinkIndex links = subject.links();
        if (!links.lacksMod()) {
            super.check(subject, found);
        } else if (subject.catalogue()
                .missingWorkshopItems(subject.level().config().requiredWorkshopIds())
                .isEmpty()) {
            List<ThingId> things = AbsentMod.things(links);
            boolean erased = AbsentMod.wouldBeErased(things);
            found.add(problem(
                            erased ? Severity.ERROR : Severity.WARNING,
                            things.get(0).kind().files().get(0),
                            "A mod seems to be absent, and the map does not say which: "
                                    + AbsentMod.consequences(links),
                            "The game shows nothing there"
                                    + (erased ? ", and a save in its editor would erase the trees and buildables" : "")
                                    + ". Install the mod, and add it to the required Workshop items")
                    .about("mod")
                    .at(new Place.Placed(things))
                    .offerRemoval("Remove them"));
        }
    }

    @Override
    @Nullable
    String group(AssetRef asset, Catalogue catalogue) {
        return asset.missing() ? asset.key() : null;
    }

    @Override
    Problem describe(String key, LevelFile<?> file, ThingKind kind, Collection<Integer> rows, Clue first) {
        boolean erased = kind == ThingKind.TREE || kind == ThingKind.BUILDABLE;

        return problem(
                        erased ? Severity.ERROR : Severity.WARNING,
                        file,
                        "Asset " + name(key, first) + " is missing for "
                                + Words.count(rows.size(), kind.label().toLowerCase(Locale.ROOT))
                                + (erased
                                        ? ", which a save in the game's editor would erase"
                                        : ", which the game's editor keeps when it saves")
                                + "; " + where(rows.size(), first.position()),
                        "The game shows nothing there. Install the mod that has the asset"
                                + (erased ? " before opening the map in the game's editor" : "")
                                + ", or select them and choose another")
                .about(key)
                .at(Place.of(kind, rows))
                .offerRemoval("Remove them");
    }

    /** Such as "Bunker_Door (45000)", with the GUID after it where the file has one. */
    private static String name(String key, Clue clue) {
        String id = clue.id() == 0 ? "" : Integer.toString(clue.id());
        String known = clue.name().isBlank() ? id : clue.name() + (id.isEmpty() ? "" : " (" + id + ")");
        return known.isEmpty() || key.equals(id)
                ? StringUtils.defaultIfEmpty(known, key)
                : known + ", GUID " + key + ",";
    }
}
