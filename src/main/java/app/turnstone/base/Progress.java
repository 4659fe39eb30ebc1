package app.turnstone.base;

import java.util.concurrent.CancellationException;

/** How long work reports to the window or the command line, and learns that it should stop. Called from any thread. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (what, done, total) -> {};

    /** Says that {@code done} of {@code total} units are finished, and what is being worked on. */
    void report(String what, long done, long total);

    default boolean cancelled() {
        return false;
    }

    /** Ends the calling work with a {@link CancellationException} once the user has cancelled it. */
    default void checkCancelled() {
        if (cancelled()) {
            throw new CancellationException("Cancelled");
        }
    }
}
