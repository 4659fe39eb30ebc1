package app.turnstone.story.finish;

import app.turnstone.assets.Asset;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.links.EntryWords;
import app.turnstone.loot.Spawnable;
import app.turnstone.story.Comparison;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Says what first stands in the way of something that a search did not reach. */
final class Blockers {
    private static final int DEEPEST = 12;

    private final WayList ways;
    private final WaySearch search;
    private final EntryWords words;
    private final Set<Object> seen = new HashSet<>();

    Blockers(WayList ways, WaySearch search) {
        this.ways = ways;
        this.search = search;
        words = new EntryWords(ways.stock.map().level(), ways.catalogue);
    }

    /** Each line explains the one before it, and the last is the root. */
    List<String> of(Asset quest) {
        Fact missing = Stream.of(Fact.Kind.QUEST_TAKEN, Fact.Kind.QUEST_READY, Fact.Kind.QUEST_DONE)
                .map(kind -> new Fact(kind, quest))
                .filter(fact -> search.stepTo(fact).isEmpty())
                .findFirst()
                .orElseThrow();
        List<String> lines = new ArrayList<>();
        explain(missing, lines);
        return lines;
    }

    private void explain(Fact fact, List<String> lines) {
        if (!seen.add(fact) || lines.size() > DEEPEST) {
            lines.add(
                    lines.size() > DEEPEST
                            ? "That in turn waits for further steps"
                            : "That in turn waits for one of the steps above, so none can come first");
            return;
        }
        Optional<Way> nearest = nearest(way -> way.gives.contains(fact));
        if (fact.subject() instanceof Spawnable thing) {
            Optional<Way> offer = nearest.filter(way -> way.means == Means.VENDOR || way.means == Means.REWARD)
                    .or(() -> nearest.filter(way -> way.needs.stream().noneMatch(seen::contains)));
            lines.add(thing.label(ways.catalogue)
                    + (offer.isPresent()
                            ? " is not in the loot; one would have to "
                                    + StringUtils.uncapitalize(offer.get().text.get())
                            : " has no known source"));
            offer.ifPresent(way -> explain(way, lines));
            return;
        }
        String name = fact.subject() instanceof Asset asset ? WayList.name(asset) : "";
        nearest.ifPresentOrElse(
                way -> explain(way, lines),
                () -> lines.add(
                        switch (fact.kind()) {
                            case QUEST_TAKEN -> "No reward gives the quest " + name;
                            case QUEST_DONE ->
                                "Nobody takes back the quest " + name
                                        + ": no condition asks for it to be ready and resets it";
                            case DIALOGUE, VENDOR -> "No placed character or object leads to " + name;
                            case STATION -> "No workstation that it needs can be built";
                            case MONEY -> "The currency " + name + " has no items";
                            default -> "Nothing fires the rewards list " + name;
                        }));
    }

    private void explain(Way way, List<String> lines) {
        String where = way.owner.map(WayList::name).orElse("");
        for (Fact need : way.needs) {
            if (search.stepTo(need).isEmpty()) {
                explain(need, lines);
                return;
            }
        }
        for (AssetEntry condition : way.conditions) {
            if (search.outcome(condition, true).isEmpty()) {
                lines.add(where + ", " + condition.where() + ", needs: " + words.sentence(condition));
                explain(condition, lines);
                return;
            }
        }
        way.outranked.stream()
                .filter(message -> search.failing(message).isEmpty())
                .findFirst()
                .ifPresentOrElse(
                        message -> lines.add("In " + where + ", " + message.where() + " is always shown instead"),
                        () -> lines.add("It cannot be told whether this is possible: "
                                + StringUtils.uncapitalize(way.text.get())));
    }

    private void explain(AssetEntry condition, List<String> lines) {
        String type = condition.form().variant();
        if (type.isEmpty() || Comparison.of(condition) == Comparison.MISSING) {
            lines.add(
                    type.isEmpty()
                            ? "The game does not know that kind of condition"
                            : "Without Logic, that is always false");
        } else if (condition.form().key("ID").map(AssetKey::names).equals(Optional.of(ReferenceKind.FLAG))) {
            int flag = condition.whole("ID");
            nearest(way -> way.flags.stream().anyMatch(range -> range.flag() == flag))
                    .filter(seen::add)
                    .ifPresentOrElse(
                            way -> explain(way, lines),
                            () -> lines.add(
                                    Comparison.isKill(condition)
                                            ? "The map has nothing of that to count"
                                            : "Nothing that can be reached gives " + words.flag(flag)
                                                    + " such a value"));
        } else {
            condition
                    .asset(type.equals("Currency") ? "GUID" : "ID", ways.catalogue)
                    .ifPresentOrElse(
                            asset -> explain(
                                    switch (type) {
                                        case "Item" -> Fact.of(asset);
                                        case "Currency" -> new Fact(Fact.Kind.MONEY, asset);
                                        default ->
                                            new Fact(
                                                    search.stepTo(new Fact(Fact.Kind.QUEST_TAKEN, asset))
                                                                    .isEmpty()
                                                            ? Fact.Kind.QUEST_TAKEN
                                                            : search.stepTo(new Fact(Fact.Kind.QUEST_READY, asset))
                                                                            .isEmpty()
                                                                    ? Fact.Kind.QUEST_READY
                                                                    : Fact.Kind.QUEST_DONE,
                                                    asset);
                                    },
                                    lines),
                            () -> lines.add("What it names does not exist"));
        }
    }

    /** Of the ways that were not taken, one that the map leads to and that lacks the least. */
    private Optional<Way> nearest(Predicate<Way> gives) {
        return ways.all.stream()
                .filter(way -> gives.test(way) && !search.taken().contains(way))
                .min(Comparator.comparing((Way way) -> way.owner
                                .filter(owner ->
                                        ways.links.inUse().contains(owner) || ways.catalogue.isInOpenMap(owner))
                                .isEmpty())
                        .thenComparingLong(way -> way.needs.stream()
                                .filter(need -> search.stepTo(need).isEmpty())
                                .count()));
    }
}
