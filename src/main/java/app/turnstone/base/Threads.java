package app.turnstone.base;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;

/** What the classes that own a thread share. */
public final class Threads {
    private Threads() {}

    /** Takes no more work, and waits up to a minute for what is queued. */
    public static void finish(ExecutorService thread) {
        thread.shutdown();
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
