package app.turnstone.edit.terrain;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The heights that a road should have along its way: as near to the land as its steepest slope allows. */
final class RoadProfile {
    private RoadProfile() {}

    /**
     * Where two pins are too far apart in height for the slope, the road between them shares the excess out.
     *
     * @param pins the height that each point must keep, or NaN
     * @param rises the most that it may rise or fall from each point to the next
     */
    static double[] of(double[] land, double[] pins, double[] rises) {
        double[] smooth = IntStream.range(0, land.length)
                .mapToDouble(i -> {
                    int reach = Math.min(2, Math.min(i, land.length - 1 - i));
                    return Arrays.stream(land, i - reach, i + reach + 1)
                            .average()
                            .orElseThrow();
                })
                .toArray();
        double[] cut = envelope(smooth, rises, 1);
        double[] fill = envelope(smooth, rises, -1);
        double[] line = IntStream.range(0, land.length)
                .mapToDouble(i -> Double.isNaN(pins[i]) ? (cut[i] + fill[i]) / 2 : pins[i])
                .toArray();
        for (int from = -1, to = 0; to <= land.length; to++) {
            if (to == land.length || !Double.isNaN(pins[to])) {
                meetPins(line, rises, from, to);
                from = to;
            }
        }
        return line;
    }

    /** Keeps the points between two pins within reach of both. An index past either end stands for no pin. */
    private static void meetPins(double[] line, double[] rises, int from, int to) {
        double total = Arrays.stream(rises, Math.max(0, from), Math.min(rises.length, to))
                .sum();
        boolean both = from >= 0 && to < line.length;
        double stretch = both ? Math.max(1, Math.abs(line[to] - line[from]) / Math.max(1e-9, total)) : 1;
        double gone = 0;
        for (int i = from + 1; i < to; i++) {
            gone += i == 0 ? 0 : rises[i - 1];
            line[i] = from < 0 ? line[i] : within(line[i], line[from], stretch * gone);
            line[i] = to == line.length ? line[i] : within(line[i], line[to], stretch * (total - gone));
        }
    }

    private static double within(double value, double middle, double reach) {
        return Math.max(middle - reach, Math.min(middle + reach, value));
    }

    /** The highest line under the heights that nowhere rises by more than is allowed; with a sign of -1, the lowest over them. */
    private static double[] envelope(double[] heights, double[] rises, int sign) {
        double[] line = heights.clone();
        for (int i = 1; i < line.length; i++) {
            line[i] = sign * Math.min(sign * line[i], sign * line[i - 1] + rises[i - 1]);
        }
        for (int i = line.length - 2; i >= 0; i--) {
            line[i] = sign * Math.min(sign * line[i], sign * line[i + 1] + rises[i]);
        }
        return line;
    }
}
