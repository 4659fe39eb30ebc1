package app.turnstone.unity.texture;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A decoded picture. Nobody changes its array.
 *
 * @param argb rows from the top down, not multiplied by alpha
 */
@SuppressWarnings("ArrayRecordComponent")
public record Pixels(int width, int height, int[] argb) {
    /** The mean red, green, blue and alpha of so many rows from the top, from 0 to 255. */
    public double[] mean(int rows) {
        return IntStream.of(16, 8, 0, 24)
                .mapToDouble(shift -> Arrays.stream(argb, 0, rows * width)
                        .map(pixel -> pixel >> shift & 255)
                        .average()
                        .orElse(0))
                .toArray();
    }
}
