package app.turnstone.edit.loadouts;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTableFile;
import app.turnstone.assets.SpawnTables;
import app.turnstone.base.Blob;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.Loadout;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PortableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Spawn tables in the map's own Bundles folder. A catalogue passed in must include the level's present files. */
public final class MapTables {
    public static final int MAX_WEIGHT = 1_000_000;
    private static final String BUNDLES = "Bundles/";

    /** A level with a new table, and that table's id. */
    public record Created(Level level, int id) {}

    private MapTables() {}

    /** Adds a table with a fresh GUID, and an id that nothing installed has and no loadout already names. */
    public static Created create(Level level, Catalogue catalogue, String name, List<SpawnEntry> entries) {
        if (name.isBlank()) {
            throw new Refusal("A table needs a name");
        }
        int id = freeId(level, catalogue, Set.of());
        return new Created(add(level, name, Guid.random(), id, entries), id);
    }

    /** One that nothing installed has, no loadout names, and that is not among those taken. */
    public static int freeId(Level level, Catalogue catalogue, Collection<Integer> taken) {
        Set<Integer> named = Stream.concat(
                        level.config().arenaLoadouts().stream(), level.config().spawnLoadouts().stream())
                .map(Loadout::tableId)
                .collect(Collectors.toCollection(HashSet::new));
        named.addAll(taken);
        // The game loads every installed map's tables together, so maps made apart should not all start at the same id.
        return catalogue.freeId(IdSpace.SPAWN, ThreadLocalRandom.current().nextInt(40_000, 65_000), named);
    }

    public static Level add(Level level, String name, Guid guid, int id, List<SpawnEntry> entries) {
        String folder = PortableName.unused(level, BUNDLES + "Spawns/" + PortableName.of(name), "/");
        return level.with(
                LevelFile.carried(folder + "/" + FilenameUtils.getName(folder) + ".dat"),
                SpawnTableFile.create(guid, id, entries).bytes());
    }

    /** Appends a loadout entry that always gives this item, through a table of the map's that holds nothing else. */
    public static Level giveItem(Level level, Catalogue catalogue, String field, int itemId) {
        SpawnTables tables = catalogue.spawnTables();
        Created table = tables.all().stream()
                .filter(asset ->
                        catalogue.isInOpenMap(asset) && tables.table(asset.id()).orElse(null) == asset)
                .filter(asset -> tables.branches(asset).size() == 1
                        && tables.branches(asset).get(0).target().equals(new SpawnTables.Target.Item(itemId)))
                .findFirst()
                .map(asset -> new Created(level, asset.id()))
                .orElseGet(() -> create(
                        level, catalogue, "Give " + tables.itemName(itemId), List.of(SpawnEntry.item(itemId, 1))));
        List<Loadout> loadouts = new ArrayList<>(level.config().loadouts(field));
        loadouts.add(new Loadout(table.id, 1));
        return ConfigEdits.update(table.level, config -> config.withLoadouts(field, loadouts));
    }

    /** A table's own entries as the level has them now. */
    public static List<SpawnEntry> entries(Level level, Asset table) {
        return SpawnTableFile.children(DatFile.read(level.get(file(table))).body());
    }

    public static Level withEntries(Level level, Asset table, List<SpawnEntry> entries) {
        if (!level.has(file(table))) {
            throw new Refusal(table.name() + " is not one of this map's own tables");
        }
        DatFile text = DatFile.read(level.get(file(table)));
        DatFile changed = SpawnTableFile.withChildren(text, entries);
        return changed == text ? level : level.with(file(table), changed.bytes());
    }

    /**
     * Gives one entry a share of the rolls, and keeps the others in proportion. Where whole weights are too coarse for that
     * share, all are scaled up.
     *
     * @param inserted the weight that other tables insert into this one, which cannot be scaled from here
     */
    public static List<SpawnEntry> withShare(List<SpawnEntry> entries, int index, double share, long inserted) {
        long others = inserted
                + IntStream.range(0, entries.size())
                        .filter(i -> i != index)
                        .mapToLong(i -> Math.max(0, entries.get(i).weight()))
                        .sum();
        if (others == 0 && share == 1) {
            return entries;
        }
        if (others == 0 || share <= 0 || share >= 1) {
            throw new Refusal(
                    others == 0
                            ? "The only entry gets every roll. Add a chance of nothing first"
                            : "A chance lies above 0% and below 100%. Remove the entries that are never to come");
        }
        double wanted = share / (1 - share) * others;
        int scale = 1;
        while (inserted == 0
                && (others + wanted) * scale * 10 <= MAX_WEIGHT
                && Math.abs(Math.rint(wanted * scale) / scale - wanted) > wanted * 1e-3) {
            scale *= 10;
        }
        int factor = scale;
        int weight = (int) Math.max(1, Math.min(MAX_WEIGHT, Math.rint(wanted * scale)));
        return IntStream.range(0, entries.size())
                .mapToObj(i -> entries.get(i)
                        .withWeight(i == index ? weight : entries.get(i).weight() * factor))
                .toList();
    }

    /** Deletes the table's file. Entries that name it are kept, and show as unknown. */
    public static Level delete(Level level, Asset table) {
        return level.without(file(table));
    }

    private static LevelFile<Blob> file(Asset table) {
        return LevelFile.carried(BUNDLES + table.path());
    }

    /** Gives entries these weights, all scaled by the least power of ten with which none is rounded by more than this share. */
    public static List<SpawnEntry> whole(List<SpawnEntry> entries, List<Double> weights, double rounding) {
        double largest = weights.stream().mapToDouble(weight -> weight).max().orElse(1);
        double most = Math.pow(10, Math.floor(Math.log10(MAX_WEIGHT / Math.max(largest, 1e-9))));
        double scale = DoubleStream.iterate(Math.min(1, most), times -> times <= most, times -> times * 10)
                .filter(times -> weights.stream()
                        .allMatch(weight -> weight <= 0
                                || Math.abs(Math.rint(weight * times) - weight * times) <= rounding * weight * times))
                .findFirst()
                .orElse(most);
        return IntStream.range(0, entries.size())
                .mapToObj(i -> entries.get(i).weight() <= 0
                        ? entries.get(i)
                        : entries.get(i).withWeight((int) Math.max(1, Math.rint(weights.get(i) * scale))))
                .toList();
    }
}
