package app.turnstone.ui.viewport.scene;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Runs quiet work, which shows no progress, off the JavaFX thread. */
public final class BackgroundQueue {
    private BackgroundQueue() {}

    /** Runs work in order on a thread that ends when idle and never keeps the program alive. */
    public static Executor queue(String name) {
        return new ThreadPoolExecutor(0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    public static <T> void run(Executor executor, Supplier<T> work, Consumer<T> done) {
        run(executor, work, done, () -> {});
    }

    /** Both callbacks run on the JavaFX thread, where a failure is then thrown again for the window to report. */
    public static <T> void run(Executor executor, Supplier<T> work, Consumer<T> done, Runnable failed) {
        executor.execute(() -> {
            try {
                T result = work.get();
                Platform.runLater(() -> done.accept(result));
            } catch (RuntimeException | OutOfMemoryError failure) {
                Platform.runLater(() -> {
                    failed.run();
                    throw failure;
                });
            }
        });
    }
}
