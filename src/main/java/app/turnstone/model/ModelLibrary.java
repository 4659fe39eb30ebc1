package app.turnstone.model;

import app.turnstone.assets.BundleFile;
import app.turnstone.base.Blob;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.unity.Bundle;
import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.RangeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The open bundles, and all that has been made from them, for as long as memory allows. A program has one, which
 * outlives its maps. Safe on any thread.
 */
public final class ModelLibrary implements AutoCloseable {
    /** One bundle, which is opened once however many threads ask. */
    private final class Slot {
        /** One that is held in memory can be dropped and read again; one that is read from a file has to be closed. */
        private SoftReference<@Nullable Bundle> bundle = new SoftReference<>(null);

        private @Nullable Bundle pinned;
        private @Nullable BundleException fault;

        synchronized Bundle open(BundleFile file, Progress progress) throws IOException {
            Bundle known = bundle.get();
            if (fault != null) {
                throw fault;
            }
            if (known == null) {
                try {
                    known = cache.open(file, progress);
                } catch (BundleException e) {
                    fault = e;
                    throw e;
                }
                bundle = new SoftReference<>(known);
                pinned = known.file().storage() instanceof RangeFile ? known : null;
            }
            return known;
        }

        synchronized void close() {
            if (pinned != null) {
                pinned.close();
            }
        }
    }

    private final BundleCache cache;
    private final Map<Blob, Slot> bundles = new ConcurrentHashMap<>();
    private final Map<Request<?>, SoftReference<RequestResult<?>>> made = new ConcurrentHashMap<>();

    public ModelLibrary(BundleCache cache) {
        this.cache = cache;
    }

    /** With its cache in this folder. */
    public static ModelLibrary in(Path folder) {
        return new ModelLibrary(new BundleCache(folder, BundleCache.LIMIT));
    }

    public BundleCache cache() {
        return cache;
    }

    boolean isEmpty() {
        return made.isEmpty();
    }

    /** What has been made already, without reading anything. */
    @SuppressWarnings("unchecked")
    <T> Optional<RequestResult<T>> known(Request<T> request) {
        return Optional.ofNullable(made.get(request)).map(outcome -> (RequestResult<T>) outcome.get());
    }

    <T> RequestResult<T> load(Request<T> request, Progress progress) {
        return known(request).orElseGet(() -> {
            progress.checkCancelled();
            BundleFile file = request.file();
            RequestResult<T> outcome;
            try {
                Bundle bundle = bundles.computeIfAbsent(file.content(), content -> new Slot())
                        .open(file, progress);
                outcome = new RequestResult<>(Optional.of(request.load(bundle, this, progress)), "", false);
            } catch (BundleException e) {
                outcome = new RequestResult<>(Optional.empty(), file.label() + " is " + e.getMessage(), true);
            } catch (Refusal e) {
                outcome = RequestResult.none(Refusal.describe(e));
            } catch (IOException | UncheckedIOException e) {
                // Not remembered, since a full disk or a locked file can pass.
                return new RequestResult<>(
                        Optional.empty(), file.label() + " cannot be read: " + Refusal.describe(e), true);
            }
            made.put(request, new SoftReference<>(outcome));
            return outcome;
        });
    }

    /** Deletes the unpacked bundles, and forgets what was made from them. */
    public void clear() {
        close();
        made.clear();
        cache.clear();
    }

    @Override
    public void close() {
        bundles.keySet()
                .forEach(file -> Optional.ofNullable(bundles.remove(file)).ifPresent(Slot::close));
    }
}
