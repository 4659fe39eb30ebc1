package app.turnstone.cli.session;

import app.turnstone.base.Progress;
import java.util.concurrent.TimeUnit;

/** Tells standard error how long work is getting on. Work that ends within two seconds passes in silence. */
public final class ProgressNotes implements Progress {
    private static final long INTERVAL = TimeUnit.SECONDS.toNanos(2);

    private final Session session;
    private long last = System.nanoTime();

    public ProgressNotes(Session session) {
        this.session = session;
    }

    @Override
    public synchronized void report(String what, long done, long total) {
        if (System.nanoTime() - last >= INTERVAL) {
            last = System.nanoTime();
            session.note(what + ": " + 100 * done / Math.max(1, total) + "%");
        }
    }
}
