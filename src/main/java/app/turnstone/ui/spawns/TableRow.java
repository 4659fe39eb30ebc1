package app.turnstone.ui.spawns;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.Rgb;
import app.turnstone.things.indexed.TableSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line of the table browser: one of the level's tables, or a spawn table asset. */
sealed interface TableRow {
    String name();

    String detail();

    record OfLevel(SpawnKind kind, int index, String name, Rgb colour, int points) implements TableRow {
        @Override
        public String detail() {
            return Words.count(points, "point");
        }
    }

    record OfAsset(Asset table, boolean own) implements TableRow {
        @Override
        public String name() {
            return table.label().replace('_', ' ');
        }

        @Override
        public String detail() {
            return own ? "this map's" : table.source().label();
        }
    }

    /** Whether the two stand for one table, which may have been edited in between. */
    default boolean isSameAs(TableRow other) {
        if (this instanceof OfLevel a && other instanceof OfLevel b) {
            return a.kind == b.kind && a.index == b.index;
        }
        return this instanceof OfAsset a
                && other instanceof OfAsset b
                && a.own == b.own
                && a.table.path().equals(b.table.path());
    }

    static Stream<TableRow> of(Level level, SpawnKind kind) {
        TableSet tables = TableSet.of(level, kind);
        int[] uses = TableEdits.uses(level, kind);
        return IntStream.range(0, tables.size())
                .mapToObj(i -> new OfLevel(kind, i, tables.name(i), tables.colour(i), uses[i]));
    }

    /** The map's own first. */
    static Stream<TableRow> of(Catalogue catalogue) {
        return catalogue.spawnTables().all().stream()
                .map(table -> new OfAsset(table, catalogue.isInOpenMap(table)))
                .sorted(Comparator.comparing((OfAsset row) -> !row.own)
                        .thenComparing(OfAsset::name, String.CASE_INSENSITIVE_ORDER))
                .map(TableRow.class::cast);
    }
}
