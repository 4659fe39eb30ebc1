package app.turnstone.base;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** What has been worked out from a few large objects, kept for as long as each lives. A value must not refer to its key. */
public final class IdentityCache<K, V> {
    private static final int MOST = 300;

    private record Entry<K, V>(WeakReference<K> key, V value) {}

    private final List<Entry<K, V>> entries = new CopyOnWriteArrayList<>();

    public V get(K key, Function<K, V> make) {
        for (Entry<K, V> entry : entries) {
            if (entry.key.refersTo(key)) {
                return entry.value;
            }
        }
        V value = make.apply(key);
        synchronized (entries) {
            entries.removeIf(entry -> entry.key.refersTo(null));
            entries.add(0, new Entry<>(new WeakReference<>(key), value));
            entries.subList(Math.min(MOST, entries.size()), entries.size()).clear();
        }
        return value;
    }
}
