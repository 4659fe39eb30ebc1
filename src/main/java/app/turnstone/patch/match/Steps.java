package app.turnstone.patch.match;

import app.turnstone.base.Words;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the things that were moved together. Heights do not count, since a block that is dragged follows the ground. */
public final class Steps {
    /** In metres. Positions are floats, so equal steps differ a little. */
    public static final double TOLERANCE = 0.02;

    private Steps() {}

    /** The groups of at least {@code least} that went the same way sideways, largest first. */
    public static <T> List<List<T>> alike(List<T> moves, Function<T, Vec3> step, int least) {
        Map<List<Long>, List<T>> cells = new LinkedHashMap<>();
        for (T move : moves) {
            Vec3 by = step.apply(move);
            long x = Math.round(by.x() / TOLERANCE);
            long z = Math.round(by.z() / TOLERANCE);
            if (x != 0 || z != 0) {
                List<Long> cell = IntStream.range(0, 9)
                        .mapToObj(i -> List.of(x + i % 3 - 1, z + i / 3 - 1))
                        .filter(cells::containsKey)
                        .findFirst()
                        .orElse(List.of(x, z));
                cells.computeIfAbsent(cell, unused -> new ArrayList<>()).add(move);
            }
        }
        return cells.values().stream()
                .filter(group -> group.size() >= least)
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .toList();
    }

    public static String metres(double length) {
        return Words.format(length < 10 ? "%.2f m" : "%,.0f m", length);
    }
}
