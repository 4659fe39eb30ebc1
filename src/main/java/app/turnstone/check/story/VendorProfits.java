package app.turnstone.check.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.check.links.EntryRule;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.story.StoryTexts;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A vendor that pays more for an item than one charges for it, in the same currency. */
public final class VendorProfits extends Rule {
    private record Deal(Asset vendor, AssetEntry entry, Asset item, Optional<Asset> currency) {
        int cost() {
            return entry.whole("Cost");
        }
    }

    public VendorProfits() {
        super(
                RuleId.STORY_VENDOR_PROFIT,
                "Vendors that pay more than others charge",
                LevelFile.Kind.OBJECTS,
                LevelFile.Kind.HIERARCHY);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Catalogue catalogue = subject.catalogue();
        List<Asset> vendors = subject.links().inUse().all().stream()
                .filter(asset -> asset.is("Vendor"))
                .toList();
        Map<List<Object>, Deal> cheapest = deals(vendors, "Selling", catalogue)
                .collect(Collectors.toMap(
                        deal -> List.of(deal.item, deal.currency),
                        deal -> deal,
                        BinaryOperator.minBy(Comparator.comparingInt(Deal::cost))));
        deals(vendors, "Buying", catalogue).forEach(buying -> {
            Deal selling = cheapest.get(List.of(buying.item, buying.currency));
            if (selling != null
                    && buying.cost() > selling.cost()
                    && Stream.of(buying, selling)
                            .anyMatch(deal -> deal.vendor.source().kind() != AssetSource.Kind.GAME)) {
                Problem problem = EntryRule.at(
                        this,
                        Severity.WARNING,
                        buying.vendor,
                        catalogue,
                        buying.entry.path("Cost"),
                        "pays " + buying.cost() + " for " + buying.item.label() + ", which "
                                + (selling.vendor == buying.vendor ? "it" : StoryTexts.name(selling.vendor))
                                + " sells for " + selling.cost(),
                        "Stock is unlimited, so players can make any amount of money by buying and selling it");
                found.add(EntryRule.offer(
                        problem,
                        buying.vendor,
                        catalogue,
                        "Pay " + selling.cost() + " instead",
                        draft -> draft.set(buying.entry, "Cost", Integer.toString(selling.cost()))));
            }
        });
    }

    /** A deal with conditions or rewards may cost something more, or be good only once. */
    private static Stream<Deal> deals(List<Asset> vendors, String list, Catalogue catalogue) {
        return vendors.stream().flatMap(vendor -> {
            AssetEntry keys = AssetEntry.of(vendor);
            return keys.entries(list).stream()
                    .filter(entry ->
                            entry.entries("Conditions").stream().noneMatch(condition -> condition.isOn("Reset"))
                                    && (entry.entries("Conditions").isEmpty()
                                            || entry.entries("Rewards").isEmpty()))
                    .flatMap(entry -> entry.asset("ID", catalogue).stream()
                            .map(item -> new Deal(vendor, entry, item, keys.asset("Currency", catalogue))));
        });
    }
}
