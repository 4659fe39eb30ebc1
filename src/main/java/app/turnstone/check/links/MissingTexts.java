package app.turnstone.check.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import java.util.List;

/** Pages, responses and names of the story that have no English text, which every other language falls back on. */
public final class MissingTexts extends EntryRule {
    public MissingTexts() {
        super(RuleId.LINK_MISSING_TEXT, "Missing texts");
    }

    @Override
    protected void check(Asset asset, AssetEntry root, Catalogue catalogue, List<Problem> found) {
        if (root.position().isPresent() || asset.space() != IdSpace.NPC) {
            return;
        }
        DatFile english = catalogue.language(asset, AssetDraft.ENGLISH);
        root.walk(entry -> entry.form().keys().stream()
                .filter(key -> key.type() == AssetKey.Type.WORDS && key.required())
                .map(key -> entry.textKey(key.name()))
                .filter(key -> english.text(key).orElse("").isBlank())
                .forEach(key -> found.add(at(
                        this,
                        Severity.WARNING,
                        asset,
                        catalogue,
                        key,
                        (entry == root ? "its name" : entry.where()) + " has no text in English.dat",
                        "Players read its key, " + key))));
    }
}
