package app.turnstone.edit.loadouts;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnTableFile;
import app.turnstone.assets.SpawnTables;
import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.ShortText;
import app.turnstone.things.indexed.TableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** What names a table, and would yield nothing or something else once it is deleted. */
public final class TableUses {
    private static final List<String> DROP_KEYS =
            List.of("Reward_ID", "Rubble_Reward_ID", "Interactability_Reward_ID", "Drops_Table_ID");

    private TableUses() {}

    /** Of a spawn table asset: loadouts, the level's own tables, airdrop markers and other assets. */
    public static List<String> of(Level level, Catalogue catalogue, Asset table) {
        IntPredicate named = id -> id != 0 && id == table.id();
        List<String> uses = new ArrayList<>();
        Stream.of(Loadout.ARENA, Loadout.SPAWN)
                .filter(field -> level.config().loadouts(field).stream().anyMatch(entry -> named.test(entry.tableId())))
                .forEach(uses::add);
        for (SpawnKind kind : List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL)) {
            TableSet.of(level, kind).plain().stream()
                    .filter(it -> named.test(it.spawnAssetId()))
                    .forEach(it -> uses.add(label(kind, it.name())));
        }
        level.get(LevelFile.ZOMBIE_TABLES).tables().stream()
                .filter(it -> named.test(it.lootId()))
                .forEach(it -> uses.add(label(SpawnKind.ZOMBIE, it.name())));
        long markers = level.items(ItemType.AIRDROP).stream()
                .map(marker -> marker.text("SpawnTable_ID"))
                .filter(text -> named.test((int) Scalars.integer(text, 0, Limit.SHORT))
                        || Guid.parse(text)
                                .filter(guid -> !guid.isNone() && guid.equals(table.guid()))
                                .isPresent())
                .count();
        if (markers > 0) {
            uses.add(Words.count(markers, "airdrop marker"));
        }
        parents(catalogue, table).forEach(other -> uses.add("the spawn table " + other.label()));
        catalogue.assets().stream()
                .filter(other -> other.space() != IdSpace.SPAWN
                        && catalogue.reachesPlayers(other)
                        && DROP_KEYS.stream()
                                .anyMatch(key -> other.body().has(key)
                                        && named.test(other.body().id(key))))
                .forEach(other -> uses.add("the drops of " + other.name()));
        return uses;
    }

    /** The spawn tables that have it as an entry of their own. */
    public static List<Asset> parents(Catalogue catalogue, Asset table) {
        SpawnTables tables = catalogue.spawnTables();
        return tables.all().stream()
                .filter(other -> other != table
                        && tables.branches(other).stream()
                                .anyMatch(branch -> branch.target() instanceof SpawnTables.Target.Table next
                                        && next.table() == table
                                        && SpawnTableFile.children(other.body()).contains(branch.entry())))
                .toList();
    }

    /** Of one of the level's item tables: the zombie tables that drop from it. */
    public static List<String> ofItemTable(Level level, int index) {
        return level.get(LevelFile.ZOMBIE_TABLES).tables().stream()
                .filter(it -> it.lootId() == 0 && it.lootIndex() == index)
                .map(it -> label(SpawnKind.ZOMBIE, it.name()))
                .toList();
    }

    /** A sentence for the question before deleting. */
    public static String warning(List<String> uses) {
        return "It is named by " + Words.some(uses, 5) + ", which will then yield nothing from it.";
    }

    private static String label(SpawnKind kind, ShortText name) {
        return "the " + kind.label().toLowerCase(Locale.ROOT) + " table \"" + name + "\"";
    }
}
