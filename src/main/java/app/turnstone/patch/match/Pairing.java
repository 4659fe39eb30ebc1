package app.turnstone.patch.match;

import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Says what became of each record of one list in another, going from the surest evidence to the weakest. For two
 * states of one open level its cost follows the size of the edit, since they share the records that were not touched.
 */
public final class Pairing<R> {
    /** In place of an id, for a record that was removed or added. */
    public static final int NONE = -1;

    /** A clue that more records than this share tells nothing. */
    private static final int COMMON = 32;

    private final Rows<R> before;
    private final Rows<R> after;
    private final Likeness<R> likeness;
    private final Map<Integer, Integer> forward = new LinkedHashMap<>();
    private final Map<Integer, Integer> backward = new LinkedHashMap<>();
    private final Set<Integer> gone = new LinkedHashSet<>();
    private final Set<Integer> fresh = new LinkedHashSet<>();

    private Pairing(Rows<R> before, IntStream beforeIds, Rows<R> after, IntStream afterIds, Likeness<R> likeness) {
        this.before = before;
        this.after = after;
        this.likeness = likeness;
        beforeIds.filter(id -> before.find(id) != null).forEach(gone::add);
        afterIds.filter(id -> after.find(id) != null).forEach(fresh::add);
        gone.forEach(id -> forward.put(id, NONE));
        fresh.forEach(id -> backward.put(id, NONE));
    }

    public static <R> Pairing<R> of(Rows<R> before, Rows<R> after, Likeness<R> likeness) {
        int[] changed = Rows.changedIds(before, after)
                .filter(id -> !Objects.equals(before.find(id), after.find(id)))
                .toArray();
        Pairing<R> pairing = new Pairing<>(before, IntStream.of(changed), after, IntStream.of(changed), likeness);
        pairing.byInstanceId(likeness::sameSort);
        pairing.byPlace(Object::equals);
        pairing.byPlace(likeness::unchanged);
        pairing.byInstanceId((a, b) -> true);
        pairing.byPlace(likeness::sameSort);
        pairing.byClues();
        if (before.sharesIdsWith(after)) {
            // An id is given out again after an undo, so it counts only where nothing else tells.
            List.copyOf(pairing.fresh).stream()
                    .filter(id -> pairing.gone.contains(id))
                    .forEach(id -> pairing.pair(id, id));
        } else {
            new MoveFinder<>(before, after, likeness, pairing).pairMoved();
        }
        return pairing;
    }

    /** Pairs only those of the given records that are the same but for noise, whatever their ids. */
    public static <R> Pairing<R> twins(
            Rows<R> one,
            Collection<Integer> oneIds,
            Rows<R> other,
            Collection<Integer> otherIds,
            Likeness<R> likeness) {
        Pairing<R> pairing = new Pairing<>(
                one,
                oneIds.stream().mapToInt(id -> id),
                other,
                otherIds.stream().mapToInt(id -> id),
                likeness);
        pairing.byPlace(likeness::unchanged);
        return pairing;
    }

    /** A record's id in the later list, or {@link #NONE}. */
    public int after(int beforeId) {
        return forward.getOrDefault(beforeId, beforeId);
    }

    /** A record's id in the earlier list, or {@link #NONE}. */
    public int before(int afterId) {
        return backward.getOrDefault(afterId, afterId);
    }

    /** The ids in the earlier list of the records that may have been changed or removed. The others are untouched. */
    public Set<Integer> touched() {
        return forward.keySet();
    }

    /** The ids in the later list of the records that are new. */
    public List<Integer> added() {
        return fresh.stream()
                .filter(id -> !likeness.isPlaceholder(after.get(id)))
                .toList();
    }

    /** The ids in the earlier list of the records that are not paired so far. */
    List<Integer> removed() {
        return gone.stream()
                .filter(id -> !likeness.isPlaceholder(before.get(id)))
                .toList();
    }

    void pair(int beforeId, int afterId) {
        gone.remove(beforeId);
        fresh.remove(afterId);
        forward.put(beforeId, afterId);
        backward.put(afterId, beforeId);
    }

    private void byInstanceId(BiPredicate<R, R> fits) {
        byKey(
                record -> likeness.instanceId(record),
                record -> likeness.instanceId(record) == 0 ? List.of() : List.of(likeness.instanceId(record)),
                fits);
    }

    private void byPlace(BiPredicate<R, R> fits) {
        byKey(
                record -> cell(likeness.position(record), 0, 0),
                record -> {
                    Vec3 at = likeness.position(record);
                    double near = SaveNoise.POSITION;
                    long low = cell(at, -near, -near);
                    long high = cell(at, near, near);
                    return low == high
                            ? List.of(low)
                            : List.of(low, high, cell(at, -near, near), cell(at, near, -near));
                },
                (a, b) -> SaveNoise.samePlace(likeness.position(a), likeness.position(b)) && fits.test(a, b));
    }

    private static long cell(Vec3 at, double east, double north) {
        return (long) Math.floor(at.x() + east) * 1_000_003 + (long) Math.floor(at.z() + north);
    }

    private void byKey(ToLongFunction<R> key, Function<R, List<Long>> keysToTry, BiPredicate<R, R> fits) {
        if (gone.isEmpty() || fresh.isEmpty()) {
            return;
        }
        Map<Long, Deque<Integer>> waiting = new HashMap<>();
        gone.forEach(id -> waiting.computeIfAbsent(key.applyAsLong(before.get(id)), unused -> new ArrayDeque<>(1))
                .add(id));
        Deque<Integer> nobody = new ArrayDeque<>();
        for (int id : List.copyOf(fresh)) {
            R record = after.get(id);
            for (long tried : keysToTry.apply(record)) {
                for (Iterator<Integer> candidates =
                                waiting.getOrDefault(tried, nobody).iterator();
                        candidates.hasNext() && fresh.contains(id); ) {
                    int old = candidates.next();
                    if (fits.test(before.get(old), record)) {
                        candidates.remove();
                        pair(old, id);
                    }
                }
            }
        }
    }

    private void byClues() {
        record Candidate(int beforeId, int afterId) {}
        Map<Object, Set<Integer>> holders = new HashMap<>();
        gone.forEach(id -> likeness.clues(before.get(id))
                .forEach(clue -> holders.computeIfAbsent(clue, unused -> new LinkedHashSet<>())
                        .add(id)));
        Map<Candidate, Integer> shared = new LinkedHashMap<>();
        fresh.forEach(id -> likeness.clues(after.get(id)).stream()
                .map(clue -> holders.getOrDefault(clue, Set.of()))
                .filter(ids -> ids.size() <= COMMON)
                .forEach(ids -> ids.forEach(old -> shared.merge(new Candidate(old, id), 1, Integer::sum))));
        for (Candidate best : shared.entrySet().stream()
                .sorted(Map.Entry.<Candidate, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList()) {
            if (gone.contains(best.beforeId) && fresh.contains(best.afterId)) {
                pair(best.beforeId, best.afterId);
            }
        }
    }
}
