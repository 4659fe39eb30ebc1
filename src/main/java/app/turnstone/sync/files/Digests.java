package app.turnstone.sync.files;

import app.turnstone.patch.ContentRef;
import app.turnstone.store.disk.DiskFile;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The names of files on disk, each worked out once for as long as its size and time stay. */
public final class Digests {
    private final Map<String, ContentRef> byStamp = new ConcurrentHashMap<>();

    ContentRef of(DiskFile file) {
        String stamp = file.stamp().orElseThrow();
        ContentRef known = byStamp.get(stamp);
        return known != null ? known : note(file, ContentRef.of(file));
    }

    ContentRef note(DiskFile file, ContentRef ref) {
        byStamp.put(file.stamp().orElseThrow(), ref);
        return ref;
    }
}
