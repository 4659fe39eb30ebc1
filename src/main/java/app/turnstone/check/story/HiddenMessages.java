package app.turnstone.check.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.EntryEdits;
import app.turnstone.base.Words;
import app.turnstone.check.links.EntryRule;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.story.DialogueRules;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Messages that are never shown, because an earlier one always is. */
public final class HiddenMessages extends EntryRule {
    public HiddenMessages() {
        super(RuleId.STORY_HIDDEN_MESSAGE, "Messages that an earlier one hides");
    }

    @Override
    protected void check(Asset asset, AssetEntry entry, Catalogue catalogue, List<Problem> found) {
        List<AssetEntry> messages = entry.is("Dialogue") ? entry.entries("Messages") : List.of();
        messages.stream()
                .collect(Collectors.groupingBy(
                        message -> DialogueRules.hiddenBy(message)
                                .map(AssetEntry::index)
                                .orElse(-1),
                        TreeMap::new,
                        Collectors.toList()))
                .tailMap(0)
                .forEach((index, hidden) -> {
                    int conditions = messages.get(index).entries("Conditions").size();
                    AssetEntry first = hidden.get(0);
                    Problem problem = at(
                            this,
                            Severity.WARNING,
                            asset,
                            catalogue,
                            first.path(""),
                            (hidden.size() == 1 ? "message " : "messages ")
                                    + Words.some(
                                            hidden.stream()
                                                    .map(AssetEntry::index)
                                                    .toList(),
                                            5) + (hidden.size() == 1 ? " is" : " are") + " hidden by message " + index
                                    + (conditions == 0
                                            ? ", which has no condition"
                                            : ", whose conditions are no stricter"),
                            "The first message whose conditions hold is shown, so a later one never is");
                    found.add(
                            first.entries("Conditions").size() > conditions
                                    ? offer(
                                            problem,
                                            asset,
                                            catalogue,
                                            "Move that one after them",
                                            draft -> EntryEdits.move(
                                                    draft,
                                                    messages.get(index),
                                                    hidden.get(hidden.size() - 1)
                                                                    .index()
                                                            - index))
                                    : problem);
                });
    }
}
