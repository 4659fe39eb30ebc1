package app.turnstone.sync;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** The one thread of a session, with a tick every second. Work that comes after its end is dropped. */
final class SessionThread implements Executor {
    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
            1,
            BasicThreadFactory.builder().namingPattern("sync").daemon(true).build(),
            new ThreadPoolExecutor.DiscardPolicy());
    private final Consumer<RuntimeException> failed;

    SessionThread(Consumer<RuntimeException> failed) {
        this.failed = failed;
    }

    @Override
    public void execute(Runnable work) {
        thread.execute(() -> {
            try {
                work.run();
            } catch (RuntimeException e) {
                failed.accept(e);
            }
        });
    }

    /** Each tick queues behind what has arrived, so that long work here is not taken for the other side's silence. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void everySecond(Runnable tick) {
        thread.scheduleWithFixedDelay(() -> execute(tick), 1, 1, TimeUnit.SECONDS);
    }

    /** Runs this after all that is queued, and nothing after it. */
    CompletableFuture<Void> end(Runnable last) {
        CompletableFuture<Void> ended = thread.isShutdown()
                ? CompletableFuture.completedFuture(null)
                : CompletableFuture.runAsync(last, thread);
        thread.shutdown();
        return ended;
    }
}
