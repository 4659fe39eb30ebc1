package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTables;
import app.turnstone.base.Guid;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.things.indexed.TableSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The exact odds of a catalogue's tables for items, vehicles and animals. For any thread. */
public final class Rolls {

    private static final int MAX_ROUTES = 30;

    /** The tables that a roll passes through, from the top, and the chance that it then gives the thing. */
    public record Route(List<Asset> tables, double chance) {}

    private final Catalogue catalogue;
    private final Map<IdSpace, Map<Asset, Map<Spawnable, Double>>> known = new EnumMap<>(IdSpace.class);

    public Rolls(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /** Of the spawn table asset with this id. */
    public Yield.Roll of(int tableId, IdSpace space) {
        return of(catalogue.spawnTables().table(tableId), space);
    }

    public Yield.Roll of(Optional<Asset> table, IdSpace space) {
        return new Yield.Roll(table.map(asset -> odds(asset, space)).orElse(Map.of()), table, Optional.empty());
    }

    /** Of one of a level's item, vehicle or animal tables; nothing where there is none at that index. */
    public Yield.Roll of(Level level, SpawnKind kind, int index) {
        TableSet tables = TableSet.of(level, kind);
        if (!tables.has(index)) {
            return Yield.Roll.plain(Map.of());
        }
        SpawnTable table = tables.plain().get(index);
        IdSpace space = TableOdds.space(kind);
        Yield.Roll roll = of(table.spawnAssetId(), space);
        Map<Spawnable, Double> odds = new TreeMap<>(roll.odds());
        if (table.spawnAssetId() == 0) {
            TableOdds.of(table, kind, catalogue)
                    .assets()
                    .forEach(
                            (id, chance) -> find(space, id).ifPresent(thing -> odds.merge(thing, chance, Double::sum)));
        }
        return new Yield.Roll(odds, roll.asset(), Optional.of(new Yield.LevelTable(kind, index)));
    }

    /** Always this item, if it is installed. */
    Yield.Roll ofItem(int id) {
        return Yield.Roll.plain(
                find(IdSpace.ITEM, id).map(item -> Map.of(item, 1.0)).orElse(Map.of()));
    }

    /** Of an id or a GUID that names an item, or a spawn table to roll for one. */
    Yield.Roll ofReference(Dat reference) {
        Optional<Asset> named = catalogue.find(reference.guid());
        return named.filter(asset -> asset.is("Spawn")).isPresent()
                ? of(named, IdSpace.ITEM)
                : ofItem(named.filter(asset -> asset.space() == IdSpace.ITEM)
                        .map(Asset::id)
                        .orElseGet(() -> (int) reference.decimal()));
    }

    /** Follows redirectors. Without the game's assets, an id is taken at its word. */
    public Optional<Spawnable> find(IdSpace space, int id) {
        Optional<Asset> asset = catalogue.find(space, id);
        return asset.isEmpty() && id > 0 && !catalogue.hasGame()
                ? Optional.of(new Spawnable(space, id, Guid.NONE))
                : asset.flatMap(this::spawned);
    }

    /** The ways from a table to a thing, the likeliest first. A tangle of tables shows only its first thirty. */
    public List<Route> routes(Asset top, Spawnable thing) {
        List<Route> found = new ArrayList<>();
        Deque<Route> open = new ArrayDeque<>(List.of(new Route(List.of(top), 1)));
        for (int steps = 0;
                !open.isEmpty() && found.size() < MAX_ROUTES && steps < MAX_ROUTES * SpawnTables.MAX_DEPTH;
                steps++) {
            Route route = open.pop();
            double here = 0;
            for (SpawnTables.Branch branch :
                    catalogue.spawnTables().branches(route.tables.get(route.tables.size() - 1))) {
                if (!(branch.target() instanceof SpawnTables.Target.Table next)) {
                    here += leaf(branch, thing.space()).filter(thing::equals).isPresent() ? branch.chance() : 0;
                } else if (branch.chance() > 0
                        && route.tables.stream().noneMatch(table -> table == next.table())
                        && odds(next.table(), thing.space()).containsKey(thing)) {
                    open.push(new Route(
                            Stream.concat(route.tables.stream(), Stream.of(next.table()))
                                    .toList(),
                            route.chance * branch.chance()));
                }
            }
            if (here > 0) {
                found.add(new Route(route.tables, route.chance * here));
            }
        }
        found.sort(Comparator.comparingDouble(Route::chance).reversed());
        return found;
    }

    private synchronized Map<Spawnable, Double> odds(Asset top, IdSpace space) {
        return known.computeIfAbsent(space, unused -> new IdentityHashMap<>()).computeIfAbsent(top, unused -> {
            Map<Spawnable, Double> odds = new TreeMap<>();
            catalogue
                    .spawnTables()
                    .spread(
                            top,
                            table -> {},
                            (branch, chance) ->
                                    leaf(branch, space).ifPresent(thing -> odds.merge(thing, chance, Double::sum)));
            return Collections.unmodifiableMap(odds);
        });
    }

    /** What an entry gives, unless it leads to another table or to nothing. */
    public Optional<Spawnable> gives(SpawnEntry entry, IdSpace space) {
        return leaf(new SpawnTables.Branch(entry, catalogue.spawnTables().target(entry), 1), space);
    }

    private Optional<Spawnable> leaf(SpawnTables.Branch branch, IdSpace space) {
        SpawnEntry entry = branch.entry();
        if (space == IdSpace.ITEM) {
            return branch.target() instanceof SpawnTables.Target.Item item
                    ? Optional.of(Spawnable.item(item.id()))
                    : Optional.empty();
        }
        return entry.tableId() != 0
                ? Optional.empty()
                : entry.assetId() != 0
                        ? find(space, entry.assetId())
                        : catalogue
                                .find(entry.guid())
                                .filter(asset -> asset.space() == space)
                                .flatMap(this::spawned);
    }

    private Optional<Spawnable> spawned(Asset asset) {
        return (asset.is("VehicleRedirector") ? catalogue.find(asset.body().guid("TargetVehicle")) : Optional.of(asset))
                .map(Spawnable::of);
    }
}
