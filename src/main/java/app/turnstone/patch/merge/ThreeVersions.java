package app.turnstone.patch.merge;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One value as the base has it, and as each side does. */
public record ThreeVersions<T>(T base, T ours, T theirs) {
    public static <T> ThreeVersions<T> of(Function<Side, T> value) {
        return new ThreeVersions<>(value.apply(Side.BASE), value.apply(Side.OURS), value.apply(Side.THEIRS));
    }

    public T get(Side side) {
        return switch (side) {
            case BASE -> base;
            case OURS -> ours;
            case THEIRS -> theirs;
        };
    }

    public <U> ThreeVersions<U> map(Function<T, U> change) {
        return of(side -> change.apply(get(side)));
    }

    Stream<T> stream() {
        return Stream.of(base, ours, theirs);
    }

    /** The side whose value is the result; none where both changed it differently. */
    Optional<Side> winner(BiPredicate<T, T> same) {
        return same.test(base, theirs) || same.test(ours, theirs)
                ? Optional.of(Side.OURS)
                : same.test(base, ours) ? Optional.of(Side.THEIRS) : Optional.empty();
    }

    /** The value that was changed, or where both changed it differently, what {@code clash} makes of that. */
    T merged(Supplier<T> clash) {
        return winner(Object::equals).map(this::get).orElseGet(clash);
    }

    /**
     * Merges lists whose entries are known by a key: ours in their order, then those that theirs added. Of entries with
     * one key, the first goes with the first. {@code clash} gets an entry that both sides changed or removed.
     */
    static <E> List<E> byKey(
            ThreeVersions<List<E>> lists, Function<E, ?> key, Function<ThreeVersions<Optional<E>>, Optional<E>> clash) {
        ThreeVersions<Map<List<Object>, E>> keyed = lists.map(list -> {
            Map<Object, Integer> seen = new HashMap<>();
            Map<List<Object>, E> entries = new LinkedHashMap<>();
            list.forEach(entry ->
                    entries.put(List.of(key.apply(entry), seen.merge(key.apply(entry), 1, Integer::sum)), entry));
            return entries;
        });
        return Stream.concat(keyed.ours.keySet().stream(), keyed.theirs.keySet().stream())
                .distinct()
                .map(each -> keyed.map(entries -> Optional.ofNullable(entries.get(each))))
                .flatMap(entry -> entry.merged(() -> clash.apply(entry)).stream())
                .toList();
    }

    /** Ours, with what theirs added and without what theirs removed. This cannot clash. */
    static <E> List<E> members(ThreeVersions<List<E>> lists) {
        return byKey(lists, entry -> entry, ThreeVersions::ours);
    }
}
