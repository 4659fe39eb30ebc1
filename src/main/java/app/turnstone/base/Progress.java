package app.turnstone.base;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** How long work reports to the window or the command line, and learns that it should stop. Called from any thread. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (what, done, total) -> {};

    /** Says that {@code done} of {@code total} units are finished, and what is being worked on. */
    void report(String what, long done, long total);

    default boolean cancelled() {
        return false;
    }

    /** One for each of several pieces of work that run side by side; this one then reports them as a whole. */
    default List<Progress> split(String title, int count) {
        AtomicIntegerArray percent = new AtomicIntegerArray(count);
        Progress whole = this;
        return IntStream.range(0, count)
                .<Progress>mapToObj(index -> new Progress() {
                    @Override
                    public void report(String what, long done, long total) {
                        percent.set(index, (int) (100 * done / Math.max(1, total)));
                        whole.report(
                                title,
                                IntStream.range(0, count).map(percent::get).sum(),
                                100L * count);
                    }

                    @Override
                    public boolean cancelled() {
                        return whole.cancelled();
                    }
                })
                .toList();
    }

    /** Ends the calling work with a {@link CancellationException} once the user has cancelled it. */
    default void checkCancelled() {
        if (cancelled()) {
            throw new CancellationException("Cancelled");
        }
    }

    /** For one stage of this work, which fills it from one share to another. The share that it reports never falls. */
    default Progress stage(double from, double to) {
        AtomicLong most = new AtomicLong();
        Progress whole = this;
        return new Progress() {
            @Override
            public void report(String what, long done, long total) {
                whole.report(
                        what,
                        most.accumulateAndGet(
                                Math.round(1000 * (from + (to - from) * done / Math.max(1, total))), Math::max),
                        1000);
            }

            @Override
            public boolean cancelled() {
                return whole.cancelled();
            }
        };
    }
}
