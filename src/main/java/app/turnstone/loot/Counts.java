package app.turnstone.loot;

import app.turnstone.level.value.Limit;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The game's arithmetic for how many of something there are. */
final class Counts {
    private static final int MOST_DROPS = 100;

    private Counts() {}

    /** A share of some points, rounded up. The game multiplies in 32-bit floats. */
    static int share(int points, float chance) {
        return (int) Math.max(0, Math.min(points, Math.ceil(points * chance)));
    }

    /** The mean of something over each whole number between two ends, which may come in either order. */
    static double mean(long from, long to, IntToDoubleFunction value) {
        int low = (int) Math.max(0, Math.min(Limit.SHORT, Math.min(from, to)));
        int high = (int) Math.max(0, Math.min(Limit.SHORT, Math.max(from, to)));
        return IntStream.rangeClosed(low, high).mapToDouble(value).average().orElse(0);
    }

    /** The mean number of drops for a draw between two ends, times a factor and rounded up. */
    static double drops(long from, long to, float factor) {
        return mean(from, to, count -> Math.max(0, Math.min(MOST_DROPS, Math.ceil(count * factor))));
    }

    /** The chance of each number of successes, from 0, among independent draws with these chances. */
    static double[] successes(double[] chances) {
        double[] odds = new double[chances.length + 1];
        odds[0] = 1;
        for (int drawn = 0; drawn < chances.length; drawn++) {
            for (int count = drawn + 1; count >= 0; count--) {
                odds[count] = odds[count] * (1 - chances[drawn]) + (count == 0 ? 0 : odds[count - 1] * chances[drawn]);
            }
        }
        return odds;
    }
}
