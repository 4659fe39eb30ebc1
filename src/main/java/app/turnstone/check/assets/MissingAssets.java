package app.turnstone.check.assets;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.level.LevelFile;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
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
    @Nullable
    String group(AssetRef asset, Catalogue catalogue) {
        return asset.missing() ? asset.key() : null;
    }

    @Override
    Problem describe(String key, LevelFile<?> file, ThingKind kind, Collection<Integer> rows, Clue first) {
        boolean erased = kind == ThingKind.TREE || kind == ThingKind.BUILDABLE;
        List<ThingId> ids = rows.stream().map(row -> new ThingId(kind, row)).toList();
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
                .offer("Remove them", level -> new Things(level, Catalogue.EMPTY).remove(ids));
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
