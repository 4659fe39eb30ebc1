package app.turnstone.edit.spawns;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.pcollections.TreePVector;

/** Creates, changes and imports spawn tables. */
public final class TableEdits {
    private static final List<Integer> COLOURS =
            List.of(0xF2C94C, 0xEB5757, 0x56CCF2, 0x6FCF97, 0xBB6BD9, 0xF2994A, 0x2F80ED, 0xF178B6);

    private TableEdits() {}

    /** Appends a table with nothing in it, in a colour that tells it from its neighbours. */
    public static Level create(Level level, SpawnKind kind, String name) {
        Rgb colour = Rgb.of(COLOURS.get((TableSet.of(level, kind).size() + 2 * kind.ordinal()) % COLOURS.size()));
        return kind == SpawnKind.ZOMBIE
                ? TableLists.add(level, ZombieTable.named(0, ShortText.of(name)).withLook(colour, ShortText.of(name)))
                : TableLists.add(level, kind, new SpawnTable(colour, ShortText.of(name), 0, List.of()));
    }

    public static Level duplicate(Level level, SpawnKind kind, int index) {
        TableSet tables = TableSet.of(level, kind);
        ShortText name = ShortText.of(tables.name(index) + " copy");
        return kind == SpawnKind.ZOMBIE
                ? TableLists.add(level, tables.zombies().get(index).withLook(tables.colour(index), name))
                : TableLists.add(level, kind, tables.plain().get(index).withLook(tables.colour(index), name));
    }

    public static Level withLook(Level level, SpawnKind kind, int index, Rgb colour, String name) {
        boolean renamed = !name.equals(TableSet.of(level, kind).name(index));
        return kind == SpawnKind.ZOMBIE
                ? changeZombie(
                        level, index, table -> table.withLook(colour, renamed ? ShortText.of(name) : table.name()))
                : change(
                        level,
                        kind,
                        index,
                        table -> table.withLook(colour, renamed ? ShortText.of(name) : table.name()));
    }

    public static Level change(Level level, SpawnKind kind, int index, UnaryOperator<SpawnTable> change) {
        return TableLists.withTables(level, kind, tables -> tables.with(index, change.apply(tables.get(index))));
    }

    public static Level changeZombie(Level level, int index, UnaryOperator<ZombieTable> change) {
        return TableLists.savable(
                level,
                level.update(
                        LevelFile.ZOMBIE_TABLES,
                        file -> file.withTables(TreePVector.from(file.tables())
                                .with(index, change.apply(file.tables().get(index))))));
    }

    /** Brings tables over from another level, without its points. One that this level has already is not repeated. */
    public static Level importFrom(Level level, Level source, SpawnKind kind, Collection<Integer> indices) {
        TableSet tables = TableSet.of(source, kind);
        Level next = level;
        for (int index : indices) {
            next = tables.importInto(next, index).level();
        }
        return next;
    }

    /** How many points use each table, by index. */
    public static int[] uses(Level level, SpawnKind kind) {
        int[] counts = new int[TableSet.of(level, kind).size()];
        kind.points(level).stream()
                .filter(point -> point.table() < counts.length)
                .forEach(point -> counts[point.table()]++);
        return counts;
    }

    /** Sets one tier's chance and scales the others so that all add up to 1, as the game's editor keeps them. */
    public static SpawnTable withChance(SpawnTable table, int tier, float chance) {
        if (!(chance >= 0 && chance <= 1)) {
            throw new Refusal("A chance lies between 0 and 100%");
        }
        List<SpawnTable.Tier> others = scaled(TreePVector.from(table.tiers()).minus(tier), 1 - chance);
        return table.withTiers(
                TreePVector.from(others).plus(tier, table.tiers().get(tier).withChance(others.isEmpty() ? 1 : chance)));
    }

    /** The new tier gets an equal share. */
    public static SpawnTable plusTier(SpawnTable table, String name) {
        int count = table.tiers().size();
        return withChance(
                table.withTiers(
                        TreePVector.from(table.tiers()).plus(new SpawnTable.Tier(ShortText.of(name), 0, List.of()))),
                count,
                1f / (count + 1));
    }

    public static SpawnTable minusTier(SpawnTable table, int tier) {
        return table.withTiers(scaled(TreePVector.from(table.tiers()).minus(tier), 1));
    }

    /** With chances that add up to the total, in the same proportions. */
    public static List<SpawnTable.Tier> scaled(List<SpawnTable.Tier> tiers, double total) {
        double sum = tiers.stream().mapToDouble(SpawnTable.Tier::chance).sum();
        return tiers.stream()
                .map(tier -> tier.withChance((float) (sum > 0 ? tier.chance() * total / sum : total / tiers.size())))
                .toList();
    }
}
