package app.turnstone.patch.merge;

import app.turnstone.level.value.Rows;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** Keeps the ids by which saved games and quests know records. Both sides draw new ones from one counter, so those collide. */
final class InstanceIds<R> {
    private final ToLongFunction<R> id;
    private final BiFunction<R, Long, R> withId;
    private long next;

    /** {@code next} lies above every id and counter of all three levels. */
    InstanceIds(ToLongFunction<R> id, BiFunction<R, Long, R> withId, long next) {
        this.id = id;
        this.withId = withId;
        this.next = next;
    }

    /** The counter that the result needs. */
    long next() {
        return next;
    }

    /**
     * Gives records of the base their old ids back, and a new one to each arrival whose id is taken.
     *
     * @param stored whether a side's file stores its ids; if not, they are only places in that file
     */
    Rows<R> settle(RowMerge<R> merge, ThreeVersions<Boolean> stored, Rows<R> ours) {
        Rows<R> rows = merge.rows();
        Map<Integer, Long> wanted = new LinkedHashMap<>();
        merge.baseVersions()
                .forEach((row, base) -> wanted.put(row, id.applyAsLong(stored.base() ? base : ours.get(row))));
        wanted.entrySet().removeIf(row -> row.getValue() == id.applyAsLong(rows.get(row.getKey())));
        if (wanted.isEmpty() && merge.arrivals().isEmpty()) {
            return rows;
        }
        Set<Long> taken = rows.ids()
                .filter(row -> !wanted.containsKey(row) && !merge.arrivals().contains(row))
                .mapToObj(row -> id.applyAsLong(rows.get(row)))
                .collect(Collectors.toCollection(HashSet::new));
        Rows.Editor<R> editor = rows.edit();
        wanted.forEach((row, old) -> editor.set(row, withId.apply(rows.get(row), taken.add(old) ? old : next++)));
        for (int row : merge.arrivals()) {
            long own = id.applyAsLong(rows.get(row));
            if (!stored.theirs() || (own != 0 && !taken.add(own))) {
                editor.set(row, withId.apply(rows.get(row), next++));
            }
        }
        return editor.done();
    }
}
