package app.turnstone.things;

import app.turnstone.level.Level;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rows;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A store whose things are the rows of one list. */
abstract class RowStore<R, T extends Thing> implements ThingStore<T> {
    final ThingKind kind;

    RowStore(ThingKind kind) {
        this.kind = kind;
    }

    abstract Rows<R> rows(Level level);

    abstract Level store(Level level, Rows<R> rows);

    /** Null for a placeholder. */
    abstract @Nullable T wrap(Things in, ThingId id, R row);

    abstract R unwrap(T thing);

    /** The region that a row is filed under; null where the file is not sorted into regions. Always the same object. */
    abstract @Nullable ToIntFunction<R> filing(Level level);

    @Override
    public Stream<T> all(Things in) {
        Rows<R> rows = rows(in.level());
        return rows.ids().boxed().flatMap(id -> Stream.ofNullable(wrap(in, new ThingId(kind, id), rows.get(id))));
    }

    @Override
    public @Nullable T find(Things in, ThingId id) {
        R row = rows(in.level()).find(id.row());
        return row == null ? null : wrap(in, id, row);
    }

    @Override
    public Stream<ThingId> changed(Level a, Level b) {
        return Rows.changedIds(rows(a), rows(b)).mapToObj(id -> new ThingId(kind, id));
    }

    @Override
    public Level replace(Things in, List<T> things) {
        Rows.Editor<R> editor = rows(in.level()).edit();
        things.forEach(thing -> editor.set(thing.id().row(), unwrap(thing)));
        return storeWithRoom(
                in.level(), editor, things.stream().map(this::unwrap).toList());
    }

    @Override
    public Level remove(Things in, List<ThingId> ids) {
        Rows.Editor<R> editor = rows(in.level()).edit();
        ids.forEach(id -> editor.remove(id.row()));
        return store(in.level(), editor.done());
    }

    @Override
    public Level add(Things in, List<T> things, Consumer<ThingId> added) {
        return append(in.level(), things.stream().map(this::unwrap).toList(), added);
    }

    final Level append(Level level, List<R> rows, Consumer<ThingId> added) {
        Rows.Editor<R> editor = rows(level).edit();
        rows.forEach(row -> added.accept(new ThingId(kind, editor.add(row))));
        return storeWithRoom(level, editor, rows);
    }

    private Level storeWithRoom(Level level, Rows.Editor<R> editor, List<R> arrivals) {
        ToIntFunction<R> filing = filing(level);
        if (filing == null || rows(level).size() + arrivals.size() <= Limit.SHORT) {
            return store(level, editor.done());
        }
        // Counted before the edit, so that every step of a drag inherits the count.
        rows(level).count(filing, Regions.NONE);
        Rows<R> next = editor.done();
        arrivals.stream()
                .mapToInt(filing)
                .distinct()
                .forEach(region -> Limit.require(
                        next.count(filing, region),
                        Limit.SHORT,
                        kind.label().toLowerCase(Locale.ROOT) + "s in one 128 m region"));
        return store(level, next);
    }
}
