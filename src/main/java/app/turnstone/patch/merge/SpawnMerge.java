package app.turnstone.patch.merge;

import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Words;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.spawn.ZombieTables;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.match.Aspect;
import app.turnstone.patch.match.Likeness;
import app.turnstone.patch.match.Pairing;
import app.turnstone.patch.match.PlacedLikeness;
import app.turnstone.patch.match.RowFile;
import app.turnstone.patch.match.TableLikeness;
import app.turnstone.things.indexed.TableSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Merges spawn tables with the points that use them. A point must follow its table and not its number, so the tables
 * are merged first, and then the points of all three levels are renumbered alike.
 */
final class SpawnMerge {
    /** From here on, a number stands for a table that the result lacks. */
    private static final int DROPPED = 1000;

    /** And from here on, for an index that already named no table. */
    private static final int DANGLING = 10_000;

    private final Merging merging;

    private SpawnMerge(Merging merging) {
        this.merging = merging;
    }

    /** Zombie tables name item tables for their loot, so the two go together. */
    static void itemsAndZombies(Merging merging) {
        SpawnMerge merge = new SpawnMerge(merging);
        Numbering items = merge.tables(SpawnKind.ITEM);
        merge.points(SpawnKind.ITEM, items);
        merge.points(SpawnKind.ZOMBIE, merge.zombieTables(items));
    }

    static void of(Merging merging, SpawnKind kind) {
        SpawnMerge merge = new SpawnMerge(merging);
        merge.points(kind, kind == SpawnKind.PLAYER ? null : merge.tables(kind));
    }

    /** Where each side's tables are in the result. */
    private record Numbering(ThreeVersions<List<Integer>> indices, int count) {
        static Numbering of(RowMerge<?> merge, ThreeVersions<Integer> sizes) {
            List<RowMerge.Origin> kept = merge.origins();
            return new Numbering(
                    ThreeVersions.of(side -> IntStream.range(0, sizes.get(side))
                            .mapToObj(index -> merge.origin(side, index))
                            .map(origin -> kept.contains(origin) ? kept.indexOf(origin) : DROPPED + origin.id())
                            .toList()),
                    kept.size());
        }

        int common(Side side, int index) {
            return index < indices.get(side).size() ? indices.get(side).get(index) : DANGLING + index;
        }

        /** An index that named no table must not come to name a new one. */
        int stored(int common) {
            return common < DROPPED ? common : common - DANGLING >= count ? common - DANGLING : TableSet.NO_LOOT;
        }
    }

    private Numbering tables(SpawnKind kind) {
        LevelFile<Spawns> file = kind.tablesFile().orElseThrow();
        ThreeVersions<Spawns> files = merging.values(file);
        RowMerge<SpawnTable> merge = new RowMerge<>(
                merging,
                file,
                files.map(it -> Rows.of(it.tables())),
                new TableRules<SpawnTable>(kind, file, SpawnTable::name, Aspect.SPAWN_TABLE) {
                    @Override
                    public Likeness<SpawnTable> likeness(Side a, Side b) {
                        return new TableLikeness.OfTables();
                    }
                });
        merging.store(file, files.get(merge.carrier()).withTables(merge.rows().toList()));
        return Numbering.of(merge, files.map(it -> it.tables().size()));
    }

    private Numbering zombieTables(Numbering items) {
        ThreeVersions<ZombieTables> files = merging.values(LevelFile.ZOMBIE_TABLES);
        ThreeVersions<Rows<ZombieTable>> rows = ThreeVersions.of(side ->
                Rows.of(files.get(side).tables()).map(table -> table.withLootIndex(looted(items, side, table))));
        RowMerge<ZombieTable> merge = new RowMerge<>(
                merging,
                LevelFile.ZOMBIE_TABLES,
                rows,
                new TableRules<ZombieTable>(
                        SpawnKind.ZOMBIE, LevelFile.ZOMBIE_TABLES, ZombieTable::name, Aspect.ZOMBIE_TABLE) {
                    @Override
                    public Likeness<ZombieTable> likeness(Side a, Side b) {
                        return TableLikeness.OfZombies.between(files.get(a), files.get(b));
                    }
                });
        int free = files.stream()
                .flatMapToInt(file -> IntStream.concat(
                        IntStream.of(file.nextUniqueId()),
                        file.tables().stream().mapToInt(table -> table.uniqueId() + 1)))
                .max()
                .orElseThrow();
        InstanceIds<ZombieTable> ids =
                new InstanceIds<>(ZombieTable::uniqueId, (table, id) -> table.withUniqueId(id.intValue()), free);
        List<ZombieTable> tables = ids.settle(merge, files.map(file -> file.version() >= 10), rows.ours()).stream()
                .map(table -> table.withLootIndex(items.stored(table.lootIndex())))
                .toList();
        ZombieTables carrier = files.get(merge.carrier());
        merging.store(
                LevelFile.ZOMBIE_TABLES,
                tables.equals(carrier.tables())
                        ? carrier
                        : new ZombieTables(carrier.version(), carrier.owner(), (int) ids.next(), tables));
        Numbering numbering = Numbering.of(merge, rows.map(Rows::size));
        merging.numbers.put(
                ReferenceKind.ZOMBIE_TABLE,
                ThreeVersions.of(side -> IntStream.range(0, rows.get(side).size())
                        .filter(index -> numbering.common(side, index) < DROPPED)
                        .boxed()
                        .collect(Collectors.toMap(
                                index -> rows.get(side).get(index).uniqueId(),
                                index -> tables.get(numbering.common(side, index))
                                        .uniqueId(),
                                (first, later) -> first))));
        return numbering;
    }

    /** Removing an item table leaves its zombies with no loot, which is then no edit of theirs. */
    private static int looted(Numbering items, Side side, ZombieTable table) {
        int common = items.common(side, table.lootIndex());
        return common >= DROPPED && common < DANGLING ? DANGLING + TableSet.NO_LOOT : common;
    }

    private void points(SpawnKind kind, @Nullable Numbering tables) {
        RowFile<Spawns, SpawnPoint> file = RowFile.points(kind);
        ThreeVersions<Rows<SpawnPoint>> rows = ThreeVersions.of(
                side -> tables == null ? kind.points(merging.levels.get(side)) : renumbered(kind, side, tables));
        RowMerge<SpawnPoint> merge = new RowMerge<>(
                merging,
                file.file(),
                rows,
                new RowMerge.Plain<>(merging.levels, file, point -> kind.label() + " spawn"));
        Rows<SpawnPoint> points = tables == null
                ? merge.rows()
                : merge.rows().map(point -> point.withTable(tables.stored(point.table())));
        Spawns merged = merging.values(file.file()).get(merge.carrier()).withPoints(points);
        merging.store(
                file.file(), merged.withTables(merging.result.get(file.file()).tables()));
    }

    /** The points of a table that goes, go with it. If a table stays that this side removed, its points stay too. */
    private Rows<SpawnPoint> renumbered(SpawnKind kind, Side side, Numbering tables) {
        Rows<SpawnPoint> points = kind.points(merging.levels.get(side))
                .map(point -> point.withTable(tables.common(side, point.table())))
                .removeIf(point -> point.table() >= DROPPED && point.table() < DANGLING);
        List<Integer> back = tables.indices.base().stream()
                .filter(index -> index < DROPPED && !tables.indices.get(side).contains(index))
                .toList();
        return back.isEmpty()
                ? points
                : points.plusAll(renumbered(kind, Side.BASE, tables).stream()
                        .filter(point -> back.contains(point.table()))
                        .toList());
    }

    private abstract class TableRules<R extends Record> implements RowMerge.Rules<R> {
        private final SpawnKind kind;
        private final LevelFile<?> file;
        private final Function<R, ShortText> name;
        private final List<Aspect> aspects;

        TableRules(SpawnKind kind, LevelFile<?> file, Function<R, ShortText> name, List<Aspect> aspects) {
            this.kind = kind;
            this.file = file;
            this.name = name;
            this.aspects = aspects;
        }

        @Override
        public String name(R table) {
            return kind.label() + " table " + name.apply(table);
        }

        @Override
        public Optional<Vec3> place(R table) {
            return Optional.empty();
        }

        @Override
        public R editedByBoth(ThreeVersions<R> versions, Supplier<Side> choice) {
            return merging.byAspect(file, name(versions.base()), versions, aspects);
        }

        @Override
        public Optional<String> needed(Side side, int index) {
            Rows<SpawnPoint> before = kind.points(merging.levels.base());
            Rows<SpawnPoint> now = kind.points(merging.levels.get(side));
            Pairing<SpawnPoint> pairing = Pairing.of(before, now, new PlacedLikeness.OfPoints());
            String table = kind.tableNames(merging.levels.get(side)).get(index);
            List<String> oldNames = kind.tableNames(merging.levels.base());
            long fresh = now.ids()
                    .filter(id -> now.get(id).table() == index)
                    .mapToObj(id -> before.find(pairing.before(id)))
                    .filter(old -> old == null
                            || old.table() >= oldNames.size()
                            || !oldNames.get(old.table()).equals(table))
                    .count();
            return fresh == 0 ? Optional.empty() : Optional.of("given " + Words.count(fresh, "new spawn point"));
        }
    }
}
