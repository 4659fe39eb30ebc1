package app.turnstone.edit.terrain;

import app.turnstone.base.Bytes;
import app.turnstone.base.Images;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A picture of values from 0 to 65,535, north up: a heightmap or a mask on its way in or out. */
public final class GreyImage {
    /** Thirty-two tiles a side, where the largest level has ten. */
    public static final int MAX_SIDE = 8193;

    public static final int WHITE = 65_535;

    private final int width;
    private final int height;
    private final short[] values;
    private final List<String> notices;
    private final Optional<Heightmaps.Range> metres;

    private GreyImage(int width, int height, short[] values, List<String> notices, Optional<Heightmaps.Range> metres) {
        this.width = width;
        this.height = height;
        this.values = values;
        this.notices = notices;
        this.metres = metres;
    }

    /** From the value at each column and row. */
    public static GreyImage of(int width, int height, IntBinaryOperator valueAt) {
        short[] values = new short[width * height];
        for (int i = 0; i < values.length; i++) {
            values[i] = (short) valueAt.applyAsInt(i % width, i / width);
        }
        return new GreyImage(width, height, values, List.of(), Optional.empty());
    }

    /** Whether a file of this name is headerless 16-bit data, as against a picture. */
    public static boolean isRaw(String fileName) {
        return FilenameUtils.isExtension(fileName.toLowerCase(Locale.ROOT), "raw", "r16");
    }

    /** RAW or a picture, as the name of the file asks. */
    public Bytes encode(String fileName, ByteOrder order) {
        return isRaw(fileName) ? toRaw(order) : Images.encode(toImage(), fileName);
    }

    public BufferedImage toImage() {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster().setDataElements(0, 0, width, height, values);
        return image;
    }

    public Bytes toRaw(ByteOrder order) {
        ByteBuffer data = ByteBuffer.allocate(2 * values.length).order(order);
        data.asShortBuffer().put(values);
        return Bytes.wrap(data.array());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** What to know about how the file was read. */
    public List<String> notices() {
        return notices;
    }

    /** The heights of black and white, where the file itself gave metres. */
    public Optional<Heightmaps.Range> metres() {
        return metres;
    }

    GreyImage withNotice(String notice) {
        return new GreyImage(
                width,
                height,
                values,
                Stream.concat(notices.stream(), Stream.of(notice)).toList(),
                metres);
    }

    GreyImage inMetres(Heightmaps.Range range) {
        return new GreyImage(width, height, values, notices, Optional.of(range));
    }

    /** The darkest and the lightest value. */
    public IntSummaryStatistics extremes() {
        return IntStream.range(0, values.length).map(i -> values[i] & WHITE).summaryStatistics();
    }

    /** Interpolates at a position given from 0 to 1 across and down, the corners being the corner pixels' centres. */
    public double sample(double across, double down) {
        double x = Math.max(0, Math.min(1, across)) * (width - 1);
        double y = Math.max(0, Math.min(1, down)) * (height - 1);
        int left = (int) x;
        int top = (int) y;
        double upper = value(left, top) + (x - left) * (value(left + 1, top) - value(left, top));
        double lower = value(left, top + 1) + (x - left) * (value(left + 1, top + 1) - value(left, top + 1));
        return upper + (y - top) * (lower - upper);
    }

    private int value(int x, int y) {
        return values[Math.min(y, height - 1) * width + Math.min(x, width - 1)] & WHITE;
    }
}
