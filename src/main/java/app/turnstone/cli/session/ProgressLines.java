package app.turnstone.cli.session;

import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import java.util.function.Consumer;

/** Prints a line about once a second. Work that is over sooner prints nothing. */
final class ProgressLines implements Progress {
    private static final long PAUSE_NANOS = 1_000_000_000;

    private final Consumer<String> out;
    private long last = System.nanoTime();

    ProgressLines(Consumer<String> out) {
        this.out = out;
    }

    @Override
    public synchronized void report(String what, long done, long total) {
        if (System.nanoTime() - last >= PAUSE_NANOS) {
            last = System.nanoTime();
            out.accept(Words.format("%s: %,d of %,d", what, done, total));
        }
    }
}
