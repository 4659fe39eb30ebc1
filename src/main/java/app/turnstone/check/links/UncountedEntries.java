package app.turnstone.check.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import java.util.List;

/** Numbered entries beyond their count. */
public final class UncountedEntries extends EntryRule {
    public UncountedEntries() {
        super(RuleId.LINK_BEYOND_COUNT, "Entries beyond their count");
    }

    @Override
    protected void check(Asset asset, AssetEntry entry, Catalogue catalogue, List<Problem> found) {
        for (AssetKey list : entry.lists()) {
            List<AssetEntry> ignored = entry.beyondCount(list);
            if (!ignored.isEmpty()) {
                int count = entry.entries(list).size();
                int all = count + ignored.size();
                // Makers switch recipes off in this way on purpose.
                Problem problem = at(
                        this,
                        ignored.get(0).isWithin("Blueprint") ? Severity.NOTICE : Severity.WARNING,
                        asset,
                        catalogue,
                        ignored.get(0).path(""),
                        Words.some(ignored.stream().map(each -> each.path("")).toList(), 3)
                                + (ignored.size() == 1 ? " lies" : " lie") + " beyond the count, since "
                                + entry.path(list.name()) + " is " + count,
                        "The game ignores such an entry, and says nothing");
                boolean unbroken = ignored.get(ignored.size() - 1).index() == all - 1
                        && ignored.stream()
                                .allMatch(each -> each.form().variants().isEmpty()
                                        || !each.form().variant().isEmpty());
                found.add(
                        unbroken
                                ? offer(
                                        problem,
                                        asset,
                                        catalogue,
                                        "Count them in",
                                        draft -> draft.set(entry, list.name(), Integer.toString(all)))
                                : problem);
            }
        }
    }
}
