package app.turnstone.reach;

import app.turnstone.geometry.Box;
import app.turnstone.player.graph.MoveGraph;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Results that each depend on one area of a level, and are kept for as long as edits leave that area alone. Safe on any thread. */
final class LocalResults<K, V> {
    private final Map<K, V> results = new ConcurrentHashMap<>();
    private final Map<K, V> earlier;
    private final MoveGraph graph;

    /** The graph must have been made from that of the earlier results. */
    LocalResults(MoveGraph graph, Optional<LocalResults<K, V>> earlier) {
        this.graph = graph;
        this.earlier = earlier.map(before -> before.results).orElse(Map.of());
    }

    V get(K key, Box area, Supplier<V> work) {
        return get(key, area, known -> true, work);
    }

    /** {@code stillHolds} tests whatever else an earlier result depends on. */
    V get(K key, Box area, Predicate<V> stillHolds, Supplier<V> work) {
        V known = earlier.get(key);
        V result = known != null && graph.isUnchangedIn(area) && stillHolds.test(known) ? known : work.get();
        results.put(key, result);
        return result;
    }
}
