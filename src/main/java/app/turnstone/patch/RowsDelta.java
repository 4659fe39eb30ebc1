package app.turnstone.patch;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.TextNode;
import app.turnstone.level.value.Rows;
import app.turnstone.patch.match.RowFile;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The records of one list that were added, removed or replaced, by id.
 *
 * @param heads everything in the file besides its records, before and after; empty where that is the same
 */
record RowsDelta(String path, List<Head> heads, List<Row> rows) implements Delta {
    /** Far above the records of any map, with all that an editing session can add and remove. */
    static final int MAX_ID = 1 << 22;

    /** Null where there is no record. */
    record Row(
            int id,
            @PatchCodec.AnyRecord @Nullable Record before,
            @PatchCodec.AnyRecord @Nullable Record after) {}

    /** {@code value} is the file's own, with no records. */
    record Head(boolean exists, @PatchCodec.AnyRecord Record value, List<Integer> order) {}

    /** The hierarchy is no record, so this stands for it in a head. */
    record HierarchyHead(TextNode.Table root, Hierarchy.Encoding encoding) {}

    static <T, R> Optional<Delta> between(RowFile<T, R> file, Level a, Level b) {
        Rows<R> before = file.rowsOf(a);
        Rows<R> after = file.rowsOf(b);
        List<Row> rows = Rows.changedIds(before, after)
                .filter(id -> !Objects.equals(before.find(id), after.find(id)))
                .mapToObj(id -> new Row(id, (Record) before.find(id), (Record) after.find(id)))
                .toList();
        List<Head> heads = List.of(head(file, a), head(file, b));
        boolean sameHead = heads.get(0).equals(heads.get(1));
        return sameHead && rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new RowsDelta(file.file().path(), sameHead ? List.of() : heads, rows));
    }

    private static <T, R> Head head(RowFile<T, R> file, Level level) {
        T bare = file.withRows().apply(level.get(file.file()), Rows.empty());
        return new Head(
                level.has(file.file()),
                bare instanceof Hierarchy hierarchy
                        ? new HierarchyHead(hierarchy.toTree(), hierarchy.encoding())
                        : (Record) bare,
                file.rowsOf(level).order());
    }

    @Override
    public Level applyTo(Level level) {
        return apply(
                RowFile.of(LevelFile.of(path)).orElseThrow(() -> new Refusal(path + " is not a list of records")),
                level);
    }

    @SuppressWarnings("unchecked")
    private <T, R> Level apply(RowFile<T, R> file, Level level) {
        require(file.isSeparable(level)
                && (heads.isEmpty() || (heads.size() == 2 && heads.get(0).equals(head(file, level)))));
        Rows<R> old = file.rowsOf(level);
        Rows.Editor<R> editor = old.edit();
        for (Row row : rows) {
            require(row.id >= 0
                    && row.id < MAX_ID
                    && Objects.equals(old.find(row.id), row.before)
                    && (row.after == null || file.type().isInstance(row.after)));
            if (row.after == null) {
                editor.remove(row.id);
            } else {
                editor.put(row.id, file.type().cast(row.after));
            }
        }
        Part<T> part = level.part(file.file());
        if (heads.isEmpty()) {
            return level.withPart(new Part<>(
                    file.file(), file.withRows().apply(part.value(), editor.done()), part.exists(), null, Bytes.EMPTY));
        }
        Head head = heads.get(1);
        Object bare = head.value instanceof HierarchyHead it ? Hierarchy.of(it.root, it.encoding) : head.value;
        require(bare.getClass() == part.value().getClass());
        return level.withPart(new Part<>(
                file.file(),
                file.withRows().apply((T) bare, editor.done().withOrder(head.order)),
                head.exists,
                null,
                Bytes.EMPTY));
    }

    @Override
    public Delta inverse() {
        return new RowsDelta(
                path,
                heads.isEmpty() ? heads : List.of(heads.get(1), heads.get(0)),
                rows.stream().map(row -> new Row(row.id, row.after, row.before)).toList());
    }
}
