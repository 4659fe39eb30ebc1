package app.turnstone.story.finish;

import app.turnstone.assets.Asset;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.loot.Spawnable;
import app.turnstone.story.Comparison;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes every way that can be taken, until no more can. Nothing that was reached is ever lost and amounts are not counted, so it finds
 * all that a player can come to, and perhaps more.
 */
final class WaySearch {
    /** A way that was taken, and the steps that it rests on. */
    record Step(Way way, List<Step> after) {
        @Override
        public boolean equals(@Nullable Object other) {
            return this == other;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(this);
        }
    }

    private record FlagValues(Way.FlagRange range, Step step) {}

    private static final Optional<List<Step>> FREE = Optional.of(List.of());

    private final WayList ways;
    private final Map<Fact, Step> facts = new HashMap<>();
    private final Map<Integer, List<FlagValues>> flags = new HashMap<>();
    private final Set<Way> taken = new LinkedHashSet<>();

    WaySearch(WayList ways, List<Way> allowed) {
        this.ways = ways;
        // Most wait only for items. Settling those first spares testing the others' conditions in every round.
        settle(allowed.stream()
                .filter(way -> way.conditions.isEmpty() && way.outranked.isEmpty())
                .toList());
        settle(allowed.stream().filter(way -> !taken.contains(way)).toList());
    }

    private void settle(List<Way> allowed) {
        List<Way> open = allowed;
        for (boolean more = true; more; ) {
            List<Way> left = new ArrayList<>();
            for (Way way : open) {
                grounds(way).ifPresentOrElse(after -> take(new Step(way, after)), () -> left.add(way));
            }
            more = left.size() < open.size();
            open = left;
        }
    }

    Optional<Step> stepTo(Fact fact) {
        return Optional.ofNullable(facts.get(fact));
    }

    Set<Way> taken() {
        return taken;
    }

    /** The steps that let a condition hold, or fail; empty where none can. */
    Optional<List<Step>> outcome(AssetEntry condition, boolean wanted) {
        Comparison logic = Comparison.of(condition);
        double target = Comparison.target(condition);
        String type = condition.form().variant();
        if (type.equals("Flag_Bool") || type.equals("Flag_Short") || Comparison.isKill(condition)) {
            return (!Comparison.isKill(condition) && condition.isOn("Allow_Unset")) == wanted
                    ? FREE
                    : flags.getOrDefault(condition.whole("ID"), List.of()).stream()
                            .filter(values -> IntStream.of(values.range.low(), values.range.high(), (int) target, 1)
                                    .anyMatch(value -> value >= values.range.low()
                                            && value <= values.range.high()
                                            && Comparison.holdsForFlag(condition, value) == wanted))
                            .findFirst()
                            .map(values -> List.of(values.step));
        }
        if (type.isEmpty() || logic == Comparison.MISSING) {
            return wanted ? Optional.empty() : FREE;
        }
        return switch (type) {
            case "Quest" ->
                IntStream.range(0, 4)
                        .filter(status -> logic.holds(status, target) == wanted)
                        .mapToObj(status -> status == 0
                                ? FREE
                                : condition.asset("ID", ways.catalogue).flatMap(quest -> status(quest, status)))
                        .flatMap(Optional::stream)
                        .findFirst();
            case "Item" ->
                logic.holds(0, target) == wanted
                        ? FREE
                        : condition
                                .asset("ID", ways.catalogue)
                                .flatMap(item -> stepTo(Fact.of(item)))
                                .map(List::of);
            case "Currency" ->
                logic.holds(0, target) == wanted
                        ? FREE
                        : condition
                                .asset("GUID", ways.catalogue)
                                .flatMap(money -> stepTo(new Fact(Fact.Kind.MONEY, money)))
                                .map(List::of);
            case "Volume_Overlap" ->
                logic.holds(0, target) == wanted
                                || !ways.links
                                        .names()
                                        .find(ReferenceKind.VOLUME, condition.text("VolumeID"))
                                        .isEmpty()
                        ? FREE
                        : Optional.empty();
            default -> FREE;
        };
    }

    /** Whether an earlier message can be got past. */
    Optional<List<Step>> failing(AssetEntry message) {
        return message.entries("Conditions").stream()
                .flatMap(condition -> outcome(condition, false).stream())
                .min(Comparator.comparingInt(List::size));
    }

    /** Active, Ready and Completed are 1, 2 and 3. A quest also counts as completed while its flag is set to anything. */
    private Optional<List<Step>> status(Asset quest, int status) {
        return (status == 3
                        ? stepTo(new Fact(Fact.Kind.QUEST_DONE, quest))
                                .or(() -> flags.getOrDefault(quest.id(), List.of()).stream()
                                        .filter(values -> values.step
                                                .way
                                                .owner
                                                .filter(quest::equals)
                                                .isEmpty())
                                        .map(FlagValues::step)
                                        .findFirst())
                        : stepTo(new Fact(status == 1 ? Fact.Kind.QUEST_TAKEN : Fact.Kind.QUEST_READY, quest)))
                .map(List::of);
    }

    private Optional<List<Step>> grounds(Way way) {
        List<Step> after = new ArrayList<>();
        for (Fact need : way.needs) {
            Step step = facts.get(need);
            if (step == null) {
                return Optional.empty();
            }
            after.add(step);
        }
        boolean open = Stream.concat(
                        way.conditions.stream().map(condition -> outcome(condition, true)),
                        way.outranked.stream().map(this::failing))
                .allMatch(steps -> {
                    steps.ifPresent(after::addAll);
                    return steps.isPresent();
                });
        return open ? Optional.of(after) : Optional.empty();
    }

    private void take(Step step) {
        taken.add(step.way);
        step.way.gives.forEach(fact -> facts.computeIfAbsent(
                fact,
                unused -> fact.subject() instanceof Spawnable thing && step.way.means == Means.LOOT
                        ? found(thing, step.way)
                        : step));
        step.way.flags.forEach(range ->
                flags.computeIfAbsent(range.flag(), unused -> new ArrayList<>()).add(new FlagValues(range, step)));
    }

    /** A source gives hundreds of things, and a chain should name the one that it needs. */
    private Step found(Spawnable thing, Way source) {
        return new Step(
                new Way(
                        Means.LOOT,
                        Optional.empty(),
                        () -> "Find "
                                + thing.asset(ways.catalogue).map(WayList::name).orElse(thing.key()) + ", "
                                + source.text.get()),
                List.of());
    }
}
