package app.turnstone.bench;

import java.io.IOException;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.apache.commons.io.function.IORunnable;

/** Times a piece of work against a baseline in the same run, so that the ratio holds on any machine. */
public final class Bench {
    private Bench() {}

    /** Warms both up, then takes turns and prints the ratio of the medians beside its target. */
    public static void compare(String what, double target, int runs, IORunnable ours, IORunnable baseline)
            throws IOException {
        double[] oursMs = new double[runs];
        double[] baselineMs = new double[runs];
        for (int i = -runs; i < runs; i++) {
            oursMs[Math.max(0, i)] = time(ours);
            baselineMs[Math.max(0, i)] = time(baseline);
        }
        report(what, target, median(oursMs), median(baselineMs), "ms");
    }

    /** Prints one line for figures that were measured otherwise. */
    public static void report(String what, double target, double ours, double baseline, String unit) {
        double ratio = ours / baseline;
        System.out.printf(
                Locale.ROOT,
                "%-74s %9.3f / %9.3f %-2s = %5.2fx (target %.2fx) %s%n",
                what,
                ours,
                baseline,
                unit,
                ratio,
                target,
                ratio <= target ? "ok" : "MISSED");
    }

    /** In milliseconds. */
    public static double time(IORunnable work) throws IOException {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    public static double median(double[] values) {
        return DoubleStream.of(values).sorted().toArray()[values.length / 2];
    }
}
