package app.turnstone.loot;

import app.turnstone.base.Lazy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers the last few simulations by their inputs, since most edits and difficulties leave those as they were. For any thread. */
final class Simulations<T> {
    private static final int KEPT = 24;

    private final Map<List<?>, Lazy<T>> results = new LinkedHashMap<>(KEPT, 0.75f, true);

    /** The inputs must be all that the result depends on. */
    T of(List<?> inputs, Supplier<T> simulate) {
        Lazy<T> result;
        synchronized (results) {
            result = results.computeIfAbsent(inputs, unused -> new Lazy<>(simulate));
            if (results.size() > KEPT) {
                results.remove(results.keySet().iterator().next());
            }
        }
        return result.get();
    }
}
