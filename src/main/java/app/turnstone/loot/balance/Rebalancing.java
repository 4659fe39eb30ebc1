package app.turnstone.loot.balance;

import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.Holder;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.LootKind;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.loot.Yield;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Brings a choice of things to what is asked for, by changing the map's tables. Each method gives the map as it then is. */
public final class Rebalancing {
    private static final double CLOSE = 0.004;
    private static final int MOST_ATTEMPTS = 4;
    /** No table is made to give the chosen things more often than about 99 times in 100. */
    private static final double MOST_SHARE = 0.99;
    /** Zombies this near to a place's spawn points are that place's, in metres. */
    private static final double NEAR = 64;

    private final LootChoice choice;
    private final SpawnKind kind;

    public Rebalancing(LootChoice choice) {
        this.choice = choice;
        kind = choice.points();
    }

    /** How many there are at the start, at these points. */
    public double amount(HostedMap map, Set<Integer> rows) {
        Rows<SpawnPoint> points = kind.points(map.level());
        Set<List<Object>> wanted = rows.stream()
                .map(points::get)
                .map(point -> List.<Object>of(point.table(), point.position()))
                .collect(Collectors.toSet());
        return yields(map).stream()
                .mapToDouble(each -> choice.in(each.roll().odds())
                        * each.spots().stream()
                                .filter(spot -> wanted.contains(List.of(tableOf(each), spot.at())))
                                .mapToDouble(Yield.Spot::rolls)
                                .sum())
                .sum();
    }

    public Set<Integer> everyPoint(Level level) {
        return kind.points(level).ids().boxed().collect(Collectors.toSet());
    }

    /** About so many at some points, which get tables of their own, so that no other point changes. For a scope without a name, which is the whole map, the map's own tables change for all who use them. */
    public HostedMap withAmount(HostedMap start, double wanted, LootScope scope) {
        if (scope.rows().isEmpty()) {
            throw new Refusal("The map has no " + kind.label().toLowerCase(Locale.ROOT) + " points");
        }
        Set<Integer> tables = having(start, tablesOf(start.level(), scope.rows()));
        if (wanted == 0) {
            return without(start, scope, tables, List.of());
        }
        Set<Integer> lacking = room(start, scope, tables) >= wanted ? Set.of() : homes(start, scope, tables, wanted);
        HostedMap map = start.with(apart(start.level(), scope, lacking));
        map = lacking.isEmpty()
                ? map
                : rewrite(
                        map,
                        changes -> changes.added(proportions(start)),
                        moved(start, map, scope, lacking),
                        List.of(),
                        scope.name());
        HostedMap seeded = map;
        map = map.with(apart(map.level(), scope, having(map, tablesOf(map.level(), scope.rows()))));
        Set<Integer> scaled = having(map, tablesOf(map.level(), scope.rows()));
        List<Yield> yields = yields(map).stream()
                .filter(each -> scaled.contains(tableOf(each)))
                .toList();
        HostedMap best = seeded;
        double reached = amount(seeded, scope.rows());
        double aim = wanted;
        // Empty rolls move items to other points, so the first answer can be a little off.
        for (int attempt = 0; attempt < MOST_ATTEMPTS && Math.abs(reached - wanted) > CLOSE * wanted; attempt++) {
            double factor = factorFor(yields, aim);
            best = rewrite(map, changes -> changes.scaled(factor), scaled, List.of(), scope.name());
            reached = amount(best, scope.rows());
            aim *= wanted / reached;
        }
        return best;
    }

    /** As many as there are now, shared among these places by their size, and none at other points or from zombies elsewhere. */
    public HostedMap onlyIn(HostedMap start, List<LootScope> scopes) {
        double total = amount(start, everyPoint(start.level()));
        if (total == 0) {
            throw new Refusal(
                    choice.label()
                            + " does not spawn at any point, so there is nothing to move. Ask for an amount in those places instead");
        }
        Set<Integer> inside = new HashSet<>();
        List<LootScope> distinct = scopes.stream()
                .map(scope -> new LootScope(
                        scope.name(), scope.rows().stream().filter(inside::add).collect(Collectors.toSet())))
                .filter(scope -> !scope.rows().isEmpty())
                .toList();
        HostedMap map = start;
        for (LootScope scope : distinct) {
            map = withAmount(map, total * scope.rows().size() / inside.size(), scope);
        }
        LootScope outside = new LootScope(
                "elsewhere",
                everyPoint(map.level()).stream()
                        .filter(row -> !inside.contains(row))
                        .collect(Collectors.toSet()));
        Level level = map.level();
        List<Vec3> places = inside.stream()
                .map(row -> kind.points(level).get(row).position())
                .toList();
        IntPredicate isLocal = table -> SpawnKind.ZOMBIE.points(level).stream()
                        .filter(point -> point.table() == table)
                        .mapToInt(point -> places.stream()
                                        .anyMatch(
                                                at -> at.minus(point.position()).length() < NEAR)
                                ? 1
                                : -1)
                        .sum()
                > 0;
        return without(
                map,
                outside,
                having(map, tablesOf(level, outside.rows())),
                uses(map).stream()
                        .filter(use -> use.holder() instanceof Holder.InTable in
                                && in.kind() == SpawnKind.ZOMBIE
                                && !isLocal.test(in.index()))
                        .toList());
    }

    /** From every table that the level or the map's own assets roll. */
    public HostedMap removed(HostedMap map) {
        return rewrite(map, ChoiceChanges::removed, everyTable(map), uses(map), "");
    }

    public HostedMap replaced(HostedMap map, Spawnable with) {
        if (with.space() != TableOdds.space(kind)) {
            throw new Refusal(
                    "A " + kind.label().toLowerCase(Locale.ROOT) + " table cannot give " + with.label(map.catalogue()));
        }
        return rewrite(map, changes -> changes.replaced(with), everyTable(map), uses(map), "");
    }

    private HostedMap without(HostedMap start, LootScope scope, Set<Integer> tables, List<Reference> more) {
        HostedMap map = start.with(apart(start.level(), scope, tables));
        return rewrite(map, ChoiceChanges::removed, moved(start, map, scope, tables), more, scope.name());
    }

    private HostedMap rewrite(
            HostedMap map,
            Function<ChoiceChanges, TableRewrite.Change> change,
            Set<Integer> tables,
            List<Reference> more,
            String apart) {
        return map.with(new TableRewrite(
                        LinkIndex.of(map.level(), map.catalogue()),
                        change.apply(new ChoiceChanges(choice, map.catalogue())))
                .below(kind, tables, more, Strings.CS.removeStart(apart, "Table ")));
    }

    /** Where zombies, markers, loadouts and the map's own assets roll a table for items. */
    private List<Reference> uses(HostedMap map) {
        LinkIndex index = LinkIndex.of(map.level(), map.catalogue());
        return Stream.concat(
                        index.ofLevel().stream(),
                        map.catalogue().assets().stream()
                                .filter(asset -> map.catalogue().isInOpenMap(asset) && !asset.is("Spawn"))
                                .flatMap(asset -> index.from(asset).stream()))
                .filter(use -> kind == SpawnKind.ITEM
                        && use.kind() == ReferenceKind.SPAWN_TABLE
                        && !(use.holder() instanceof Holder.InTable in && in.kind() != SpawnKind.ZOMBIE))
                .toList();
    }

    /** Gives the scope's points a twin of each of these tables that other points use too. */
    private Level apart(Level start, LootScope scope, Set<Integer> tables) {
        Level level = start;
        Rows<SpawnPoint> points = kind.points(start);
        for (int table : new TreeSet<>(tables)) {
            if (points.ids()
                    .anyMatch(row ->
                            points.get(row).table() == table && !scope.rows().contains(row))) {
                TableSet known = TableSet.of(level, kind);
                level = TableLists.add(
                        level,
                        kind,
                        known.plain()
                                .get(table)
                                .withLook(
                                        known.colour(table),
                                        ShortText.of(
                                                StringUtils.abbreviate(known.name(table) + " " + scope.name(), 60))));
                level = level.update(kind.pointsFile(), file -> {
                    Rows.Editor<SpawnPoint> editor = file.points().edit();
                    scope.rows().stream()
                            .filter(row -> points.get(row).table() == table)
                            .forEach(row -> editor.set(row, points.get(row).withTable(known.size())));
                    return file.withPoints(editor.done());
                });
            }
        }
        return level;
    }

    /** The tables that the scope's points of these tables have after {@link #apart}. */
    private Set<Integer> moved(HostedMap before, HostedMap after, LootScope scope, Set<Integer> tables) {
        return tablesOf(
                after.level(),
                scope.rows().stream()
                        .filter(row -> tables.contains(
                                kind.points(before.level()).get(row).table()))
                        .collect(Collectors.toSet()));
    }

    /** Where the things are put when the tables that have them cannot give enough: beside their like if that will do, else into all. */
    private Set<Integer> homes(HostedMap map, LootScope scope, Set<Integer> having, double wanted) {
        Map<Spawnable, LootKind> kinds = LootKind.ofAll(map.catalogue());
        Set<Spawnable> like = choice.things().stream()
                .map(kinds::get)
                .filter(Objects::nonNull)
                .distinct()
                .flatMap(each -> each.things(map.catalogue()).things().stream())
                .collect(Collectors.toSet());
        Set<Integer> all = tablesOf(map.level(), scope.rows());
        Set<Integer> alike = having(map, all, new LootChoice("", like));
        double most = room(map, scope, all);
        if (most < wanted) {
            throw new Refusal((scope.name().isEmpty() ? "The map" : scope.name()) + " has room for "
                    + Words.amount(most) + " at most. Add spawn points first");
        }
        return (room(map, scope, alike) >= 2 * wanted ? alike : all)
                .stream().filter(table -> !having.contains(table)).collect(Collectors.toSet());
    }

    /** The most that these tables could give within the scope. */
    private double room(HostedMap map, LootScope scope, Set<Integer> tables) {
        Set<Vec3> places = scope.rows().stream()
                .map(row -> kind.points(map.level()).get(row).position())
                .collect(Collectors.toSet());
        return MOST_SHARE
                * yields(map).stream()
                        .filter(each -> tables.contains(tableOf(each)))
                        .flatMap(each -> each.spots().stream())
                        .filter(spot -> places.contains(spot.at()))
                        .mapToDouble(Yield.Spot::rolls)
                        .sum();
    }

    /** As they are on the map now; or all alike, where none spawns. */
    private Map<Spawnable, Double> proportions(HostedMap map) {
        Map<Spawnable, Double> shares = new TreeMap<>();
        yields(map)
                .forEach(each -> each.roll().odds().keySet().stream()
                        .filter(choice.things()::contains)
                        .forEach(thing -> shares.merge(thing, each.expected(thing), Double::sum)));
        if (shares.isEmpty()) {
            choice.things().stream()
                    .filter(thing -> thing.asset(map.catalogue())
                            .map(map.catalogue()::reachesPlayers)
                            .orElse(true))
                    .forEach(thing -> shares.put(thing, 1.0));
        }
        return shares;
    }

    /** By halving, between a billionth and a billion. */
    private double factorFor(List<Yield> yields, double wanted) {
        double[] chances = yields.stream()
                .mapToDouble(each -> Math.min(1, choice.in(each.roll().odds())))
                .toArray();
        double low = 1e-9;
        double high = 1e9;
        while (high / low > 1 + 1e-7) {
            double factor = Math.sqrt(low * high);
            if (IntStream.range(0, chances.length)
                            .mapToDouble(
                                    i -> yields.get(i).rolls() * factor * chances[i] / (1 + (factor - 1) * chances[i]))
                            .sum()
                    < wanted) {
                low = factor;
            } else {
                high = factor;
            }
        }
        return low;
    }

    private List<Yield> yields(HostedMap map) {
        return Stock.ofPoints(map, new Rolls(map.catalogue()), kind);
    }

    private static int tableOf(Yield each) {
        return each.roll().table().orElseThrow().index();
    }

    private Set<Integer> everyTable(HostedMap map) {
        return IntStream.range(0, TableSet.of(map.level(), kind).size()).boxed().collect(Collectors.toSet());
    }

    private Set<Integer> tablesOf(Level level, Set<Integer> rows) {
        return rows.stream()
                .map(row -> kind.points(level).get(row).table())
                .filter(TableSet.of(level, kind)::has)
                .collect(Collectors.toSet());
    }

    private Set<Integer> having(HostedMap map, Set<Integer> tables) {
        return having(map, tables, choice);
    }

    private Set<Integer> having(HostedMap map, Set<Integer> tables, LootChoice things) {
        Rolls rolls = new Rolls(map.catalogue());
        return tables.stream()
                .filter(table -> things.in(rolls.of(map.level(), kind, table).odds()) > 0)
                .collect(Collectors.toSet());
    }
}
