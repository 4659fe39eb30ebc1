package app.turnstone.check.assets;

import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.base.Guid;
import app.turnstone.check.links.EntryRule;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import java.util.List;

/** The map's own assets that have no GUID. */
public final class AssetsWithoutGuid extends Rule {
    public AssetsWithoutGuid() {
        super(RuleId.ASSETS_NO_GUID, "Assets without a GUID");
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        subject.catalogue().assets().stream()
                .filter(asset -> asset.guid().isNone() && subject.catalogue().isInOpenMap(asset))
                .forEach(asset -> found.add(EntryRule.at(
                                this,
                                Severity.ERROR,
                                asset,
                                subject.catalogue(),
                                "GUID",
                                "it has no GUID",
                                "Each machine invents its own, and a server kicks players over the difference")
                        .cure(
                                "Write a GUID",
                                level -> AssetDraft.edit(
                                        level,
                                        asset,
                                        draft -> draft.file().root().has("GUID")
                                                ? draft
                                                : draft.withFile(draft.file()
                                                        .set(
                                                                "GUID",
                                                                Guid.random().toString()))))));
    }
}
