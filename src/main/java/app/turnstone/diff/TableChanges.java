package app.turnstone.diff;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Words;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTables;
import app.turnstone.level.value.Rows;
import app.turnstone.patch.match.Aspect;
import app.turnstone.patch.match.Likeness;
import app.turnstone.patch.match.Pairing;
import app.turnstone.patch.match.TableLikeness;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds what differs in one kind of spawn table. A table is followed through a change of index or of name. */
final class TableChanges<R extends Record> {
    private static final Likeness<SpawnTable> TABLES = new TableLikeness.OfTables();

    private final SpawnKind kind;
    private final LevelFile<?> file;
    private final Level a;
    private final Level b;
    private final Catalogue catalogue;
    private final Function<Level, List<R>> tables;
    private final BiFunction<Level, List<R>, Level> withTables;
    private final Likeness<R> likeness;
    private final List<SettingChange> changes = new ArrayList<>();

    private TableChanges(
            SpawnKind kind,
            Level a,
            Level b,
            Catalogue catalogue,
            Function<Level, List<R>> tables,
            BiFunction<Level, List<R>, Level> withTables,
            Likeness<R> likeness) {
        this.kind = kind;
        this.a = a;
        this.b = b;
        this.catalogue = catalogue;
        this.tables = tables;
        this.withTables = withTables;
        this.likeness = likeness;
        file = kind.tablesFile().<LevelFile<?>>map(it -> it).orElse(LevelFile.ZOMBIE_TABLES);
    }

    static List<SettingChange> between(Level a, Level b, Catalogue catalogue) {
        List<SettingChange> changes = new ArrayList<>();
        for (SpawnKind kind : SpawnKind.values()) {
            kind.tablesFile()
                    .ifPresent(file -> changes.addAll(new TableChanges<>(
                                    kind,
                                    a,
                                    b,
                                    catalogue,
                                    level -> level.get(file).tables(),
                                    (level, next) -> level.update(file, it -> it.withTables(next)),
                                    TABLES)
                            .find(Aspect.SPAWN_TABLE)));
        }
        LevelFile<ZombieTables> zombies = LevelFile.ZOMBIE_TABLES;
        changes.addAll(new TableChanges<>(
                        SpawnKind.ZOMBIE,
                        a,
                        b,
                        catalogue,
                        level -> level.get(zombies).tables(),
                        (level, next) -> level.update(zombies, it -> it.withTables(next)),
                        TableLikeness.OfZombies.between(a.get(zombies), b.get(zombies)))
                .find(Aspect.ZOMBIE_TABLE));
        return changes;
    }

    private List<SettingChange> find(List<Aspect> aspects) {
        Pairing<R> pairing = pairing(a, b);
        for (int index : pairing.touched()) {
            int now = pairing.after(index);
            if (now == Pairing.NONE) {
                whole(Change.End.BEFORE, index);
            } else {
                aspects.forEach(aspect -> compare(aspect, index, now));
            }
        }
        pairing.added().forEach(index -> whole(Change.End.AFTER, index));
        return changes;
    }

    private Pairing<R> pairing(Level one, Level other) {
        return Pairing.of(Rows.of(tables.apply(one)), Rows.of(tables.apply(other)), likeness);
    }

    /** A table that only one end has. It is copied with its points. */
    private void whole(Change.End holder, int index) {
        Level source = holder.of(a, b);
        String name = kind.label() + " table " + kind.tableNames(source).get(index);
        changes.add(new SettingChange(
                file.path(),
                name,
                holder.of("present", SettingChange.UNSET),
                holder.of(SettingChange.UNSET, "present"),
                name + holder.of(" removed", " added"),
                (end, level) -> {
                    if (end == holder) {
                        return Reconciliation.ofEdit(
                                        TableLists.remove(source, kind, index), source, level, catalogue, Side.THEIRS)
                                .level();
                    }
                    int there = pairing(source, level).after(index);
                    return there == Pairing.NONE ? level : TableLists.remove(level, kind, there);
                }));
    }

    private void compare(Aspect aspect, int was, int is) {
        R before = tables.apply(a).get(was);
        R after = tables.apply(b).get(is);
        String table = kind.tableNames(b).get(is);
        BiFunction<Change.End, Level, Level> copy = (end, level) -> {
            int index = pairing(end.other().of(a, b), level).after(end.other().of(was, is));
            Object value = aspect.get(end.of(before, after));
            if (index == Pairing.NONE) {
                return level;
            }
            List<R> next = new ArrayList<>(tables.apply(level));
            next.set(
                    index,
                    aspect.set(
                            next.get(index),
                            aspect.equals(Aspect.LOOT_TABLE) ? lootIndex(end.of(a, b), (int) value, level) : value));
            return withTables.apply(level, next);
        };
        String name = table + ", " + aspect.name();
        if (aspect.equals(Aspect.LOOT_TABLE)) {
            int old = (int) aspect.get(before);
            int now = (int) aspect.get(after);
            if (lootIndex(a, old, b) != lootIndex(b, now, b)) {
                changes.add(SettingChange.of(file, name, lootName(a, old), lootName(b, now), copy));
            }
        } else if (aspect.get(before).equals(aspect.get(after))) {
            return;
        } else if (before instanceof SpawnTable old && after instanceof SpawnTable now && aspect.equals(Aspect.TIERS)) {
            tiers(table, old, now, copy);
        } else if (aspect.get(before) instanceof List<?> old && aspect.get(after) instanceof List<?> now) {
            changes.add(SettingChange.ofList(
                    file,
                    name,
                    old.stream().map(id -> label((int) id)).toList(),
                    now.stream().map(id -> label((int) id)).toList(),
                    copy));
        } else if (aspect.equals(Aspect.TABLE_ASSET) || aspect.equals(Aspect.LOOT_ASSET)) {
            changes.add(SettingChange.of(
                    file, name, tableLabel((int) aspect.get(before)), tableLabel((int) aspect.get(after)), copy));
        } else {
            changes.add(SettingChange.of(
                    file, name, aspect.text(aspect.get(before)), aspect.text(aspect.get(after)), copy));
        }
    }

    /** One row, since a change to one tier changes the odds of all. The largest changes come first. */
    private void tiers(String table, SpawnTable before, SpawnTable after, BiFunction<Change.End, Level, Level> copy) {
        Map<Integer, Double> old = odds(before);
        Map<Integer, Double> now = odds(after);
        List<String> moves = Stream.concat(old.keySet().stream(), now.keySet().stream())
                .distinct()
                .filter(id -> !percent(old, id).equals(percent(now, id)))
                .sorted(Comparator.comparingDouble(
                        id -> -Math.abs(old.getOrDefault(id, 0.0) - now.getOrDefault(id, 0.0))))
                .map(id -> catalogue
                                .find(TableOdds.space(kind), id)
                                .map(Asset::name)
                                .orElse("id " + id) + " " + percent(old, id) + " → " + percent(now, id))
                .toList();
        SettingChange listed = SettingChange.ofList(file, table + ", tiers", tierNames(before), tierNames(after), copy);
        changes.add(
                moves.isEmpty()
                        ? listed
                        : new SettingChange(
                                listed.file(),
                                listed.name(),
                                listed.before(),
                                listed.after(),
                                table + ": " + Words.some(moves, 4),
                                copy));
    }

    /** Of the tiers themselves, and counting ids that are not installed here. */
    private Map<Integer, Double> odds(SpawnTable table) {
        return TableOdds.of(table.withSpawnAssetId(0), kind, Catalogue.EMPTY).assets();
    }

    private static String percent(Map<Integer, Double> odds, int id) {
        return Words.format("%.1f%%", 100 * odds.getOrDefault(id, 0.0));
    }

    private static List<String> tierNames(SpawnTable table) {
        return table.tiers().stream()
                .map(tier -> tier.name() + " (" + Scalars.text(tier.chance()) + ": " + StringUtils.join(tier.ids(), ' ')
                        + ")")
                .toList();
    }

    private String label(int id) {
        return catalogue.find(TableOdds.space(kind), id).map(Asset::label).orElse(Integer.toString(id));
    }

    private static String lootName(Level level, int index) {
        return SpawnKind.ITEM.tableNames(level).stream().skip(index).findFirst().orElse(SettingChange.UNSET);
    }

    /** Where an item table of one level is in another. */
    private static int lootIndex(Level from, int index, Level to) {
        Rows<SpawnTable> own = Rows.of(from.get(LevelFile.ITEM_TABLES).tables());
        int there = index < own.size()
                ? Pairing.of(own, Rows.of(to.get(LevelFile.ITEM_TABLES).tables()), TABLES)
                        .after(index)
                : Pairing.NONE;
        return there == Pairing.NONE ? TableSet.NO_LOOT : there;
    }

    private String tableLabel(int id) {
        return id == 0
                ? SettingChange.UNSET
                : catalogue.find(IdSpace.SPAWN, id).map(Asset::label).orElse(Integer.toString(id));
    }
}
