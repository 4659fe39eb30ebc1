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

    /** Half the size. With {@code byAlpha}, what does not show does not colour what does. */
    public Pixels halved(boolean byAlpha) {
        int across = Math.max(1, width / 2);
        int[] half = new int[across * Math.max(1, height / 2)];
        int[] sums = new int[4];
        for (int i = 0; i < half.length; i++) {
            Arrays.fill(sums, 0);
            for (int corner = 0; corner < 4; corner++) {
                int pixel = argb[
                        Math.min(height - 1, i / across * 2 + corner / 2) * width
                                + Math.min(width - 1, i % across * 2 + corner % 2)];
                for (int channel = 0; channel < 3; channel++) {
                    sums[channel] += (byAlpha ? pixel >>> 24 : 1) * ((pixel >> (8 * channel)) & 255);
                }
                sums[3] += pixel >>> 24;
            }
            int weight = byAlpha ? Math.max(1, sums[3]) : 4;
            half[i] = ((sums[3] + 2) / 4) << 24;
            for (int channel = 0; channel < 3; channel++) {
                half[i] |= ((sums[channel] + weight / 2) / weight) << (8 * channel);
            }
        }
        return new Pixels(across, half.length / across, half);
    }
}
