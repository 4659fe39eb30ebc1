package app.turnstone.check.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.links.EntryWords;
import java.util.List;

/** Conditions that compare, and do not say how. */
public final class MissingLogic extends EntryRule {
    public MissingLogic() {
        super(RuleId.LINK_NO_LOGIC, "Comparisons without Logic");
    }

    @Override
    protected void check(Asset asset, AssetEntry entry, Catalogue catalogue, List<Problem> found) {
        entry.form()
                .key("Logic")
                .filter(key -> key.required() && entry.choice("Logic").isEmpty())
                .ifPresent(key -> found.add(offer(
                        at(
                                this,
                                Severity.WARNING,
                                asset,
                                catalogue,
                                entry.path("Logic"),
                                entry.where() + " compares "
                                        + (entry.has("Logic")
                                                ? "with the unknown Logic \"" + entry.text("Logic") + "\""
                                                : "without Logic"),
                                entry.form().key("Allow_Unset").isPresent() && entry.isOn("Allow_Unset")
                                        ? "It holds only while the flag is unset, whatever the value"
                                        : "The comparison is always false, and the game says nothing"),
                        asset,
                        catalogue,
                        "Compare with \"" + EntryWords.choice("Logic", key.fresh()) + "\"",
                        draft -> draft.set(entry, "Logic", key.fresh()))));
    }
}
