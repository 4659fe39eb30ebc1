package app.turnstone.check.story;

import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.check.links.EntryRule;
import app.turnstone.check.rule.LinkRule;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.links.EntryWords;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.story.Comparison;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;

/** Flags that a condition tests, and that nothing sets. */
public final class UnsetFlags extends LinkRule {
    public UnsetFlags() {
        super(RuleId.STORY_UNSET_FLAG, "Flags that are tested and never set");
    }

    @Override
    protected void checkLinks(Subject subject, List<Problem> found) {
        LinkIndex links = subject.links();
        Catalogue catalogue = links.catalogue();
        if (links.lacksMod() || !catalogue.hasGame()) {
            return;
        }
        EntryWords words = new EntryWords(links.level(), catalogue);
        EntryRule.judged(links)
                .filter(asset -> asset.source().kind() != AssetSource.Kind.GAME)
                .flatMap(asset -> links.from(asset).stream())
                .filter(reference -> reference.kind() == ReferenceKind.FLAG && !sets(reference))
                .collect(Collectors.groupingBy(
                        reference -> NumberUtils.toInt(reference.value().strip()), TreeMap::new, Collectors.toList()))
                .forEach((flag, tests) -> {
                    if (catalogue
                                    .find(IdSpace.NPC, flag)
                                    .filter(asset -> asset.is("Quest"))
                                    .isEmpty()
                            && links.namingFlag(flag).stream().noneMatch(UnsetFlags::sets)) {
                        Reference first = tests.get(0);
                        boolean blocks = tests.stream()
                                .anyMatch(test -> test.entry()
                                        .filter(entry -> entry.isWithin("Condition") && !entry.isOn("Allow_Unset"))
                                        .isPresent());
                        found.add(EntryRule.at(
                                        this,
                                        blocks
                                                        && links.inUse()
                                                                .contains(first.owner()
                                                                        .orElseThrow())
                                                ? Severity.WARNING
                                                : Severity.NOTICE,
                                        first.owner().orElseThrow(),
                                        catalogue,
                                        first.key(),
                                        words.flag(flag) + " is tested "
                                                + (tests.size() == 1 ? "here" : tests.size() + " times")
                                                + ", and no reward sets it",
                                        (blocks ? "The condition never holds" : "The test always comes out the same")
                                                + ", unless a plugin or a script in a model sets the flag")
                                .about(flag));
                    }
                });
    }

    private static boolean sets(Reference reference) {
        AssetEntry entry = reference.entry().orElseThrow();
        return (entry.form().family().equals("Reward") && !reference.key().endsWith("B_ID"))
                || (Comparison.isKill(entry) && reference.owner().orElseThrow().is("Quest"));
    }
}
