package app.turnstone.check.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.check.links.EntryRule;
import app.turnstone.check.rule.LinkRule;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.links.LinkIndex;
import app.turnstone.story.StoryGraph;
import java.util.List;

/** The map's quests that no reward gives, or that nobody takes back. */
public final class LooseQuests extends LinkRule {
    public LooseQuests() {
        super(RuleId.STORY_LOOSE_QUEST, "Quests that nobody gives or takes back");
    }

    @Override
    protected void checkLinks(Subject subject, List<Problem> found) {
        LinkIndex links = subject.links();
        // An absent mod may have the other end. And a map without any NPC is not at that stage yet.
        if (links.lacksMod() || new StoryGraph(links).placed().isEmpty()) {
            return;
        }
        for (Asset quest : EntryRule.judged(links)
                .filter(asset -> asset.is("Quest") && asset.source().kind() != AssetSource.Kind.GAME)
                .toList()) {
            List<AssetEntry> uses = links.usedBy(quest).stream()
                    .flatMap(use -> use.entry().stream())
                    .toList();
            if (uses.stream().noneMatch(entry -> entry.is("Reward.Quest"))) {
                found.add(
                        EntryRule.at(
                                this,
                                uses.isEmpty() ? Severity.NOTICE : Severity.WARNING,
                                quest,
                                links.catalogue(),
                                "given",
                                "no reward gives this quest",
                                "No player can take it. A response's Quest only shows it, and a reward of the kind Quest gives it"));
            } else if (uses.stream()
                    .noneMatch(entry -> entry.is("Condition.Quest")
                            && entry.isOn("Reset")
                            && List.of("Ready", "Active").contains(entry.choice("Status")))) {
                found.add(
                        EntryRule.at(
                                this,
                                Severity.WARNING,
                                quest,
                                links.catalogue(),
                                "taken back",
                                "nobody takes this quest back",
                                "It stays in the player's list, and its rewards never come. A condition must ask for it to be ready, with Reset"));
            }
        }
    }
}
