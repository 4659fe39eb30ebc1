package app.turnstone.check.rule;

import app.turnstone.level.value.Rows;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sorts a long list into groups and keeps a problem for each, at a cost that follows the edit and not the list. */
public final class RowFindings<T, K> {
    private final Map<K, NavigableSet<Integer>> groups = new HashMap<>();
    private final Map<K, Problem> problems = new HashMap<>();
    private Rows<T> seen = Rows.empty();
    private Object context = "";

    /**
     * The problems of the list as it is now, in no order.
     *
     * @param given whatever else the two functions depend on; when it changes, all is done afresh
     * @param groupOf null for a record that is fine
     * @param describe given a group and the ids of its rows
     */
    public Collection<Problem> update(
            Rows<T> rows,
            Object given,
            Function<T, @Nullable K> groupOf,
            BiFunction<K, NavigableSet<Integer>, Optional<Problem>> describe) {
        if (!given.equals(context)) {
            context = given;
            seen = Rows.empty();
            groups.clear();
            problems.clear();
        }
        Set<K> touched = new HashSet<>();
        Rows.changedIds(seen, rows).forEach(id -> {
            T before = seen.find(id);
            T after = rows.find(id);
            K from = before == null ? null : groupOf.apply(before);
            K to = after == null ? null : groupOf.apply(after);
            if (from != null && !from.equals(to)) {
                group(from).remove(id);
                touched.add(from);
            }
            if (to != null && !to.equals(from)) {
                group(to).add(id);
                touched.add(to);
            } else if (to != null && group(to).first() == id) {
                // A problem may say where its first record is.
                touched.add(to);
            }
        });
        seen = rows;
        for (K key : touched) {
            problems.compute(
                    key,
                    (same, old) -> group(key).isEmpty()
                            ? null
                            : describe.apply(key, group(key)).orElse(null));
        }
        return problems.values();
    }

    private NavigableSet<Integer> group(K key) {
        return groups.computeIfAbsent(key, unused -> new TreeSet<>());
    }
}
