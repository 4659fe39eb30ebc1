package app.turnstone.ui.shell;

import app.turnstone.base.LastInputs;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Recomputes a value in the background, one computation at a time. While one runs only the newest request is kept, so
 * a drag never builds up a queue. Results are shown as they come, the last being that of the last request.
 */
public final class Latest<T> {
    private final Tasks tasks;
    private final Consumer<T> show;
    private @Nullable IOSupplier<T> waiting;
    private boolean busy;
    private int epoch;
    private final LastInputs inputs = new LastInputs();

    Latest(Tasks tasks, Consumer<T> show) {
        this.tasks = tasks;
        this.show = show;
    }

    public void request(IOSupplier<T> work) {
        waiting = work;
        next();
    }

    /** Starts afresh, unless the inputs, which are all that the work depends on, are those of the last such request. */
    public void request(List<?> nextInputs, IOSupplier<T> work) {
        if (inputs.changed(nextInputs)) {
            drop();
            request(work);
        }
    }

    /** Drops whatever is waiting or running, as when the map is switched. */
    public void drop() {
        waiting = null;
        epoch++;
    }

    /** Whether the result of the last request has been shown. */
    public boolean isIdle() {
        return !busy && waiting == null;
    }

    private void next() {
        IOSupplier<T> work = waiting;
        if (busy || work == null) {
            return;
        }
        int started = epoch;
        waiting = null;
        busy = true;
        tasks.then(
                tasks.quietly(work).whenComplete((result, failure) -> {
                    busy = false;
                    next();
                }),
                result -> {
                    if (started == epoch) {
                        show.accept(result);
                    }
                });
    }
}
