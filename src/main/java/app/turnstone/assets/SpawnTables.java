package app.turnstone.assets;

import app.turnstone.base.Lazy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A catalogue's spawn tables, linked as the game links them, and rolled for items as a loadout rolls them. */
public final class SpawnTables {
    /** A roll gives up after this many tables, which is the game's only guard against cycles. */
    public static final int MAX_DEPTH = 32;

    /** Where an entry leads. */
    public sealed interface Target {
        record Table(Asset table) implements Target {}

        record Item(int id) implements Target {}

        /** No item, for this reason. */
        record Nothing(String why) implements Target {}
    }

    /** An entry with its chance of being picked, from 0 to 1. */
    public record Branch(SpawnEntry entry, Target target, double chance) {}

    private static final Target NO_TARGET = new Target.Nothing("an entry without a target");

    private final Catalogue catalogue;
    private final boolean hasGame;
    private final List<Asset> tables;
    private final IdentityHashMap<Asset, List<Branch>> branches = new IdentityHashMap<>();
    private final Lazy<Map<Integer, Map<Integer, Double>>> tablesByItem = new Lazy<>(this::indexByItem);

    SpawnTables(Catalogue catalogue) {
        this.catalogue = catalogue;
        this.hasGame = catalogue.hasGame();
        this.tables = catalogue.assets().stream()
                .filter(asset -> asset.is("Spawn") && catalogue.isReachable(asset))
                .toList();
        IdentityHashMap<Asset, List<SpawnEntry>> children = new IdentityHashMap<>();
        tables.forEach(table -> children.put(table, new ArrayList<>(SpawnTableFile.children(table.body()))));
        Set<Asset> overridden = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Asset table : tables) {
            for (SpawnEntry root : SpawnTableFile.roots(table.body())) {
                Asset parent = (root.tableId() != 0 ? table(root.tableId()) : catalogue.find(root.guid())).orElse(null);
                List<SpawnEntry> siblings = children.get(parent);
                if (siblings == null) {
                    continue;
                }
                if (root.isOverride() && overridden.add(parent)) {
                    siblings.replaceAll(sibling -> sibling.isOverride() ? sibling : sibling.withWeight(0));
                }
                siblings.add(new SpawnEntry(table.id(), 0, table.guid(), root.weight(), root.isOverride()));
            }
        }
        children.forEach((table, entries) -> branches.put(table, weigh(entries)));
    }

    /** Every table that an id or a GUID leads to, in load order. */
    public List<Asset> all() {
        return tables;
    }

    public Optional<Asset> table(int id) {
        return catalogue.find(IdSpace.SPAWN, id).filter(asset -> asset.is("Spawn"));
    }

    /** A table's entries, with those that other tables insert into it. */
    public List<Branch> branches(Asset table) {
        return branches.getOrDefault(table, List.of());
    }

    /** An item's name, or its id where it is not installed. */
    public String itemName(int id) {
        return catalogue.find(IdSpace.ITEM, id).map(Asset::name).orElse("Item " + id);
    }

    /** A sentence for each source of this table or of these items that the open map's players need not have. */
    List<String> borrowings(int tableId, Set<Integer> items) {
        Map<AssetSource, Asset> borrowed = new LinkedHashMap<>();
        Stream.concat(table(tableId).stream(), items.stream().flatMap(id -> catalogue.find(IdSpace.ITEM, id).stream()))
                .filter(asset -> !catalogue.reachesPlayers(asset))
                .forEach(asset -> borrowed.putIfAbsent(asset.source(), asset));
        return borrowed.values().stream()
                .map(asset -> asset.label() + " comes from " + asset.source().label()
                        + ", which this map does not require; without it, it gives nothing.")
                .toList();
    }

    /** Its name and its id. */
    public String itemLabel(int id) {
        return catalogue.find(IdSpace.ITEM, id).map(Asset::label).orElse("Item " + id);
    }

    /** Where an entry leads. Without the game's assets, an item id is taken at its word. */
    public Target target(SpawnEntry entry) {
        if (entry.tableId() != 0) {
            return table(entry.tableId())
                    .<Target>map(Target.Table::new)
                    .orElseGet(() -> new Target.Nothing("unknown spawn table " + entry.tableId()));
        }
        if (entry.assetId() != 0) {
            return item(entry.assetId());
        }
        if (entry.guid().isNone()) {
            return NO_TARGET;
        }
        Asset asset = catalogue.find(entry.guid()).orElse(null);
        if (asset == null) {
            return new Target.Nothing("unknown asset " + entry.guid());
        }
        // A loadout takes whatever it reached as an item id, even the id of something else.
        return asset.is("Spawn")
                ? new Target.Table(asset)
                : asset.id() == 0 ? new Target.Nothing(asset.name() + ", which has no legacy id") : item(asset.id());
    }

    private Target item(int id) {
        Asset item = catalogue.find(IdSpace.ITEM, id).orElse(null);
        if (item == null) {
            return hasGame ? new Target.Nothing("unknown item " + id) : new Target.Item(id);
        }
        return item.id() == 0
                ? new Target.Nothing(item.name() + ", which has no legacy id")
                : new Target.Item(item.id());
    }

    private List<Branch> weigh(List<SpawnEntry> entries) {
        double total = entries.stream()
                .mapToDouble(entry -> Math.max(0, entry.weight()))
                .sum();
        List<Branch> result = new ArrayList<>();
        for (SpawnEntry entry : entries) {
            double ifAllZero = result.size() == entries.size() - 1 ? 1 : 0;
            result.add(new Branch(entry, target(entry), total == 0 ? ifAllZero : Math.max(0, entry.weight()) / total));
        }
        return List.copyOf(result);
    }

    /**
     * Hands over each entry at which a roll can end, with the chance that it does; one entry may come several times. The whole
     * probability is pushed down one level of tables at a time, so shared and cyclic tables cost no more.
     *
     * @param passed sees each table that a roll can enter
     * @return whether some rolls give up, having passed through too many tables
     */
    public boolean spread(Asset top, Consumer<Asset> passed, ObjDoubleConsumer<Branch> end) {
        // Linked, so that the sums come out the same to the last bit on every run.
        Map<Asset, Double> reached = Map.of(top, 1.0);
        for (int depth = 0; depth < MAX_DEPTH && !reached.isEmpty(); depth++) {
            Map<Asset, Double> next = new LinkedHashMap<>();
            reached.forEach((table, share) -> {
                passed.accept(table);
                for (Branch branch : branches(table)) {
                    if (branch.chance() > 0 && branch.target() instanceof Target.Table child) {
                        next.merge(child.table(), share * branch.chance(), Double::sum);
                    } else if (branch.chance() > 0) {
                        end.accept(branch, share * branch.chance());
                    }
                }
            });
            reached = next;
        }
        return !reached.isEmpty();
    }

    /** What one roll for an item gives, and what is amiss on the way. */
    public Odds odds(int tableId) {
        SortedMap<Integer, Double> items = new TreeMap<>();
        Set<String> problems = new TreeSet<>();
        Asset top = table(tableId).orElse(null);
        if (top == null) {
            problems.add("There is no spawn table " + tableId
                    + (hasGame ? ", so it gives nothing." : " in what is loaded; it may be one of the game's."));
        } else if (spread(top, table -> inspect(table, problems), (branch, chance) -> {
            if (branch.target() instanceof Target.Item item) {
                items.merge(item.id(), chance, Double::sum);
            }
        })) {
            problems.add(cycle(top) + "; a roll that passes through " + MAX_DEPTH + " tables gives nothing.");
        }
        double nothing =
                1 - items.values().stream().mapToDouble(Double::doubleValue).sum();
        return new Odds(Collections.unmodifiableSortedMap(items), nothing < 1e-12 ? 0 : nothing, List.copyOf(problems));
    }

    private void inspect(Asset table, Set<String> problems) {
        if (SpawnTableFile.isCutShort(table.body())) {
            problems.add(table.label() + " claims more than " + SpawnTableFile.MAX_ENTRIES
                    + " entries; these odds leave out the rest.");
        }
        if (branches(table).isEmpty()) {
            problems.add(table.label() + " is empty, so it gives nothing.");
        }
        for (Branch branch : branches(table)) {
            if (branch.entry().weight() < 0) {
                problems.add(table.label()
                        + " has a negative weight, which distorts the game's roll; these odds count it as 0.");
            } else if (branch.target() instanceof Target.Nothing nothing && !nothing.equals(NO_TARGET)) {
                problems.add(table.label() + " names " + nothing.why() + "; that entry gives nothing.");
            }
        }
    }

    private String cycle(Asset start) {
        List<Asset> path = new ArrayList<>();
        return findCycle(start, path, Collections.newSetFromMap(new IdentityHashMap<>()))
                ? "Tables form a cycle: "
                        + path.stream()
                                .skip(path.indexOf(path.get(path.size() - 1)))
                                .map(Asset::label)
                                .collect(Collectors.joining(" → "))
                : "Tables are nested too deeply";
    }

    private boolean findCycle(Asset table, List<Asset> path, Set<Asset> visited) {
        boolean closes = path.contains(table);
        path.add(table);
        if (closes) {
            return true;
        }
        if (path.size() <= MAX_DEPTH && visited.add(table)) {
            for (Branch branch : branches(table)) {
                if (branch.chance() > 0
                        && branch.target() instanceof Target.Table next
                        && findCycle(next.table(), path, visited)) {
                    return true;
                }
            }
        }
        path.remove(path.size() - 1);
        return false;
    }

    /** The tables with an id that can give this item, each with its chance. The first call works out every table's odds. */
    public Map<Integer, Double> giving(int itemId) {
        return tablesByItem.get().getOrDefault(itemId, Map.of());
    }

    private Map<Integer, Map<Integer, Double>> indexByItem() {
        Map<Integer, Map<Integer, Double>> index = new HashMap<>();
        for (Asset table : tables) {
            odds(table.id())
                    .items()
                    .forEach((item, chance) ->
                            index.computeIfAbsent(item, id -> new TreeMap<>()).put(table.id(), chance));
        }
        return index;
    }

    /** One roll: an item id, or nothing. */
    public OptionalInt roll(int tableId, RandomGenerator random) {
        Target target = target(SpawnEntry.table(tableId, 1));
        for (int depth = 0; depth < MAX_DEPTH && target instanceof Target.Table table; depth++) {
            double left = random.nextDouble();
            target = NO_TARGET;
            for (Branch branch : branches(table.table())) {
                if (branch.chance() > 0 && left >= 0) {
                    target = branch.target();
                    left -= branch.chance();
                }
            }
        }
        return target instanceof Target.Item item ? OptionalInt.of(item.id()) : OptionalInt.empty();
    }
}
