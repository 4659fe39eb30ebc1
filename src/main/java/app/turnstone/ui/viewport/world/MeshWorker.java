package app.turnstone.ui.viewport.world;

import app.turnstone.ui.shell.Tasks;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds the 3D view's meshes and textures off the JavaFX thread, and asks for a frame when there is enough to show. */
final class MeshWorker {
    /** The longest that finished work waits for the rest. A frame is dear without a graphics card, so they are kept few. */
    private static final long PATIENCE_NANOS = 600_000_000;

    /** Something that is being built. */
    static final class Job<T> {
        private @Nullable T result;

        Optional<T> result() {
            return Optional.ofNullable(result);
        }
    }

    private final Tasks.Queue thread;
    private final Runnable repaint;
    private int running;
    private long lastShown;

    MeshWorker(Tasks.Queue thread, Runnable repaint) {
        this.thread = thread;
        this.repaint = repaint;
    }

    /** The work may read only what never changes. */
    <T> Job<T> start(Supplier<T> work) {
        Job<T> job = new Job<>();
        lastShown = running++ == 0 ? System.nanoTime() : lastShown;
        thread.run(
                work,
                built -> {
                    job.result = built;
                    if (--running == 0 || System.nanoTime() - lastShown > PATIENCE_NANOS) {
                        lastShown = System.nanoTime();
                        repaint.run();
                    }
                },
                () -> running--);
        return job;
    }

    boolean isIdle() {
        return running == 0;
    }
}
