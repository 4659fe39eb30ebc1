package app.turnstone.loot.balance;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTables;
import app.turnstone.base.Refusal;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.ShortText;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Spawnable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The ways in which tables can change for a choice of things. */
final class ChoiceChanges {
    private static final double SURE = 1 - 1e-9;
    /** How far a whole weight may be from the one wanted, as a share of that. */
    private static final double ROUNDING = 0.002;
    /** What newcomers start with, before their weight is worked out. */
    private static final double FIRST_SHARE = 0.02;

    private final Catalogue catalogue;
    private final Rolls rolls;
    private final LootChoice choice;
    private final SpawnKind kind;
    private final IdSpace space;

    ChoiceChanges(LootChoice choice, Catalogue catalogue) {
        this.catalogue = catalogue;
        this.choice = choice;
        rolls = new Rolls(catalogue);
        kind = choice.points();
        space = TableOdds.space(kind);
    }

    /**
     * Multiplies the odds of the chosen things against all others. Each entry's weight grows with the part of it that they are, at every
     * level, so the others keep their proportions exactly, and a table that several share suits them all.
     */
    TableRewrite.Change scaled(double factor) {
        return new TableRewrite.Change(
                (table, top) -> chance(table) > 0 && chance(table) < SURE,
                old -> whole(
                        old,
                        old.stream()
                                .map(entry -> entry.weight() * (1 + (factor - 1) * chance(entry)))
                                .toList()),
                old -> mentions(old)
                        ? withTiers(
                                old,
                                tiers(old).stream()
                                        .flatMap(tier -> Stream.of(part(tier, false, 1), part(tier, true, factor))))
                        : old);
    }

    TableRewrite.Change removed() {
        return new TableRewrite.Change(
                (table, top) -> chance(table) > 0 && (top || chance(table) < SURE),
                old -> old.stream().filter(entry -> chance(entry) < SURE).toList(),
                old -> mentions(old)
                        ? withTiers(
                                old,
                                tiers(old).stream()
                                        .map(tier -> new SpawnTable.Tier(
                                                tier.name(),
                                                tier.chance(),
                                                tier.ids().stream()
                                                        .filter(id -> !isChosen(id))
                                                        .toList())))
                        : old);
    }

    TableRewrite.Change replaced(Spawnable with) {
        return new TableRewrite.Change(
                (table, top) -> chance(table) > 0,
                old -> old.stream()
                        .map(entry -> rolls.gives(entry, space)
                                        .filter(choice.things()::contains)
                                        .isPresent()
                                ? entry(with, entry.weight())
                                : entry)
                        .toList(),
                old -> old.withTiers(old.tiers().stream()
                        .map(tier -> new SpawnTable.Tier(
                                tier.name(),
                                tier.chance(),
                                tier.ids().stream()
                                        .map(id -> isChosen(id) ? idOf(with) : id)
                                        .toList()))
                        .toList()));
    }

    /** Puts things into top tables that have none of them, in these proportions. */
    TableRewrite.Change added(Map<Spawnable, Double> shares) {
        double all = shares.values().stream().mapToDouble(Double::doubleValue).sum();
        return new TableRewrite.Change(
                (table, top) -> top,
                old -> {
                    double total = Math.max(
                            1,
                            old.stream()
                                    .mapToDouble(entry -> Math.max(0, entry.weight()))
                                    .sum());
                    return MapTables.whole(
                            Stream.concat(old.stream(), shares.keySet().stream().map(thing -> entry(thing, 1)))
                                    .toList(),
                            Stream.concat(
                                            old.stream().map(entry -> (double) entry.weight()),
                                            shares.values().stream().map(share -> total * FIRST_SHARE * share / all))
                                    .toList(),
                            0.2);
                },
                old -> withTiers(
                        old,
                        Stream.concat(
                                tiers(old).stream(),
                                Stream.of(new SpawnTable.Tier(
                                        ShortText.of(StringUtils.abbreviate(choice.label(), 40)),
                                        (float) FIRST_SHARE,
                                        shares.keySet().stream()
                                                .limit(Limit.BYTE)
                                                .map(ChoiceChanges::idOf)
                                                .toList())))));
    }

    private double chance(Asset table) {
        return choice.in(rolls.of(Optional.of(table), space).odds());
    }

    private double chance(SpawnEntry entry) {
        return catalogue.spawnTables().target(entry) instanceof SpawnTables.Target.Table next
                ? chance(next.table())
                : rolls.gives(entry, space).filter(choice.things()::contains).isPresent() ? 1 : 0;
    }

    private static SpawnEntry entry(Spawnable thing, int weight) {
        return new SpawnEntry(0, thing.id(), thing.guid(), weight, false);
    }

    private static int idOf(Spawnable thing) {
        if (thing.id() == 0) {
            throw new Refusal("A table's tiers can only name what has a legacy id, and " + thing.guid() + " has none");
        }
        return thing.id();
    }

    private static List<SpawnEntry> whole(List<SpawnEntry> entries, List<Double> weights) {
        return MapTables.whole(entries, weights, ROUNDING);
    }

    private boolean isChosen(int id) {
        return rolls.find(space, id).filter(choice.things()::contains).isPresent();
    }

    private boolean mentions(SpawnTable table) {
        return table.tiers().stream().flatMap(tier -> tier.ids().stream()).anyMatch(this::isChosen);
    }

    /** Each with the chance that it is really drawn with. */
    private List<SpawnTable.Tier> tiers(SpawnTable table) {
        List<Double> draws = TableOdds.of(table, kind, catalogue).tiers();
        return IntStream.range(0, draws.size())
                .mapToObj(i -> table.tiers().get(i).withChance(draws.get(i).floatValue()))
                .toList();
    }

    /** All in a tier are equally likely, so the chosen things of a mixed one get a tier to themselves. */
    private SpawnTable.Tier part(SpawnTable.Tier tier, boolean chosen, double factor) {
        List<Integer> ids =
                tier.ids().stream().filter(id -> isChosen(id) == chosen).toList();
        Predicate<Integer> loaded =
                id -> kind != SpawnKind.ITEM || rolls.find(space, id).isPresent();
        double share = ids.stream().filter(loaded).count()
                / (double) Math.max(1, tier.ids().stream().filter(loaded).count());
        return new SpawnTable.Tier(
                chosen && ids.size() < tier.ids().size()
                        ? ShortText.of(StringUtils.abbreviate(tier.name() + ": " + choice.label(), 60))
                        : tier.name(),
                (float) (tier.chance() * share * factor),
                ids);
    }

    private static SpawnTable withTiers(SpawnTable table, Stream<SpawnTable.Tier> tiers) {
        return table.withTiers(
                TableEdits.scaled(tiers.filter(tier -> !tier.ids().isEmpty()).toList(), 1));
    }
}
