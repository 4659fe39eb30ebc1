package app.turnstone.edit.terrain;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Images;
import app.turnstone.base.Refusal;
import app.turnstone.level.value.Rgb;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.apache.commons.io.FilenameUtils;

/** A picture of values from 0 to 65,535, north up: a heightmap or a mask on its way in or out. */
public final class GreyImage {
    /** Thirty-two tiles a side, where the largest level has ten. */
    public static final int MAX_SIDE = 8193;

    public static final int WHITE = 65_535;

    private final int width;
    private final int height;
    private final short[] values;
    private final boolean coarse;

    private GreyImage(int width, int height, IntBinaryOperator valueAt, boolean coarse) {
        this.width = width;
        this.height = height;
        this.coarse = coarse;
        values = new short[width * height];
        for (int i = 0; i < values.length; i++) {
            values[i] = (short) valueAt.applyAsInt(i % width, i / width);
        }
    }

    /** From the value at each column and row. */
    public static GreyImage of(int width, int height, IntBinaryOperator valueAt) {
        return new GreyImage(width, height, valueAt, false);
    }

    /** Whether a file of this name is headerless 16-bit data, as against a picture. */
    public static boolean isRaw(String fileName) {
        return FilenameUtils.isExtension(fileName.toLowerCase(Locale.ROOT), "raw", "r16");
    }

    /** Takes the stored samples with no gamma applied; of a colour image, their brightness. */
    public static GreyImage decode(Blob content) {
        BufferedImage image;
        try {
            image = Images.decode(content, MAX_SIDE);
        } catch (IOException e) {
            throw new Refusal(content + ": " + Refusal.describe(e), e);
        }
        Raster raster = image.getRaster();
        ColorModel model = image.getColorModel();
        if (model instanceof IndexColorModel) {
            return new GreyImage(
                    image.getWidth(),
                    image.getHeight(),
                    (x, y) -> {
                        Rgb colour = Rgb.of(image.getRGB(x, y));
                        return (int) Math.round(257 * brightness(colour.red(), colour.green(), colour.blue()));
                    },
                    true);
        }
        int bits = model.getComponentSize(0);
        double scale = raster.getTransferType() == DataBuffer.TYPE_FLOAT ? WHITE : WHITE / (Math.pow(2, bits) - 1);
        boolean colour = model.getNumColorComponents() >= 3;
        double[] pixel = new double[raster.getNumBands()];
        return new GreyImage(
                image.getWidth(),
                image.getHeight(),
                (x, y) -> {
                    raster.getPixel(x, y, pixel);
                    return (int) Math.max(
                            0,
                            Math.min(
                                    WHITE,
                                    Math.round(
                                            scale * (colour ? brightness(pixel[0], pixel[1], pixel[2]) : pixel[0]))));
                },
                bits < 16);
    }

    /** A RAW file does not say its size: it is {@code usualWidth} by {@code usualHeight} if that fits, and else square. */
    public static GreyImage decodeRaw(Blob content, ByteOrder order, int usualWidth, int usualHeight) {
        int side = (int) Math.round(Math.sqrt(content.size() / 2.0));
        boolean usual = content.size() == 2L * usualWidth * usualHeight;
        if (!usual && (side < 2 || content.size() != 2L * side * side)) {
            throw new Refusal(content + " has " + content.size()
                    + " bytes, which is neither a square of 16-bit samples nor this map's " + usualWidth + " by "
                    + usualHeight);
        }
        ShortBuffer data = ByteBuffer.wrap(content.read(2 * MAX_SIDE * MAX_SIDE).array())
                .order(order)
                .asShortBuffer();
        int width = usual ? usualWidth : side;
        return of(width, usual ? usualHeight : side, (x, y) -> data.get(y * width + x));
    }

    public Bytes toPng() {
        return Images.png(toImage());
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

    /** Says so where the file had only 256 levels. */
    public Optional<String> warning() {
        return coarse
                ? Optional.of(
                        "The image has only 256 levels, so slopes will show terraces. Use a 16-bit image, a narrower height range, or the smooth brush.")
                : Optional.empty();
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

    private static double brightness(double red, double green, double blue) {
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    }
}
