package app.turnstone.ui.shell;

import app.turnstone.base.Progress;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** All work off the JavaFX thread. Long work shows in the status bar and can be cancelled there. */
public final class Tasks implements AutoCloseable {
    /** Work that reports its progress. */
    @FunctionalInterface
    public interface Job<T> {
        T run(Progress progress) throws IOException;
    }

    /** Runs quiet work in order, on a thread that ends when idle. */
    public final class Queue {
        private final Executor thread;

        private Queue(String name) {
            thread = new ThreadPoolExecutor(
                    0,
                    1,
                    10,
                    TimeUnit.SECONDS,
                    new LinkedBlockingQueue<>(),
                    BasicThreadFactory.builder()
                            .namingPattern(name)
                            .daemon(true)
                            .build());
        }

        /** Both callbacks run on the JavaFX thread. A failure is reported to the user. */
        public <T> void run(Supplier<T> work, Consumer<T> done, Runnable failed) {
            then(
                    onto(thread, work).whenComplete((result, failure) -> {
                        if (failure != null) {
                            failed.run();
                        }
                    }),
                    done);
        }
    }

    private final ExecutorService pool = Executors.newCachedThreadPool(
            BasicThreadFactory.builder().namingPattern("task-%d").daemon(true).build());
    private final ObservableList<RunningTask> running = FXCollections.observableArrayList();
    private final Consumer<Throwable> failures;

    Tasks(Consumer<Throwable> failures) {
        this.failures = failures;
    }

    /** Runs a job under a title, then hands its result over on the JavaFX thread. A failure is reported to the user. */
    public <T> void run(String title, Job<T> job, Consumer<T> done) {
        then(track(title, progress -> quietly(() -> job.run(progress))), done);
    }

    /** Shows work that runs elsewhere and completes on the JavaFX thread. */
    public <T> CompletableFuture<T> track(String title, Function<Progress, CompletableFuture<T>> start) {
        RunningTask task = new RunningTask(title);
        CompletableFuture<T> work = start.apply(task);
        running.add(task);
        return work.whenComplete((result, failure) -> running.remove(task));
    }

    /** Shows work that another thread has started by itself, from its first report until it ends. For any thread. */
    public Progress onceReporting(String title, CompletableFuture<?> ended) {
        RunningTask task = new RunningTask(title);
        task.share().addListener((property, before, now) -> {
            if (!ended.isDone() && !running.contains(task)) {
                // The status bar shows the last one, which should be what the user is waiting for.
                running.add(0, task);
                then(
                        ended.whenCompleteAsync((result, failure) -> running.remove(task), Platform::runLater),
                        result -> {});
            }
        });
        return task;
    }

    /** Ends a chain of futures: hands over its result, and reports a failure in it or in {@code done}. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public <T> void then(CompletableFuture<T> work, Consumer<T> done) {
        work.thenAccept(done).whenComplete((unused, failure) -> {
            if (failure != null) {
                failures.accept(failure);
            }
        });
    }

    /** Runs short work with no sign of it. The future completes on the JavaFX thread. */
    public <T> CompletableFuture<T> quietly(IOSupplier<T> work) {
        return onto(pool, work.asSupplier());
    }

    /** Starts work on a thread of its own, before there is a window. */
    static <T> CompletableFuture<T> beforeWindow(Supplier<T> work) {
        return CompletableFuture.supplyAsync(
                work,
                job -> BasicThreadFactory.builder()
                        .namingPattern("head-start")
                        .daemon(true)
                        .build()
                        .newThread(job)
                        .start());
    }

    /** For work whose pieces must not overtake each other, as a view's do. */
    public Queue queue(String name) {
        return new Queue(name);
    }

    private static <T> CompletableFuture<T> onto(Executor executor, Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, executor)
                .whenCompleteAsync((result, failure) -> {}, Platform::runLater);
    }

    /** For a value that is recomputed after every change; see {@link Latest}. */
    public <T> Latest<T> latest(Consumer<T> show) {
        return new Latest<>(this, show);
    }

    public ObservableList<RunningTask> running() {
        return running;
    }

    @Override
    public void close() {
        running.forEach(RunningTask::cancel);
    }
}
