package app.turnstone.edit.terrain;

import app.turnstone.base.Blob;
import app.turnstone.base.Images;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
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
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataFormatImpl;
import org.w3c.dom.Element;

/** Reads the files that terrain tools write. Where a file can mean two things, the result says which was taken. */
final class GreyFiles {
    /** Resampling leaves shares a little outside 0 to 1. */
    private static final double OVERSHOOT = 0.05;

    /** How many times rougher the stated byte order must make a RAW file before the other is taken. */
    private static final double ROUGHER = 4;

    private GreyFiles() {}

    /** Takes the stored samples with no gamma applied; of a colour image, their brightness. */
    static GreyImage picture(Blob content) {
        try {
            return Images.read(content, GreyImage.MAX_SIDE, reader -> {
                String format =
                        reader.getFormatName().toLowerCase(Locale.ROOT).contains("tif") ? sampleFormat(reader) : "";
                // Reading these as a picture would clamp them to 0..1.
                return format.equals("Real") || format.equals("SignedIntegral")
                        ? numbers(reader.readRaster(0, null), format.equals("Real"))
                        : shades(reader.read(0));
            });
        } catch (IOException e) {
            throw new Refusal(content + ": " + Refusal.describe(e), e);
        }
    }

    /** A RAW file does not say its size: it is {@code usualWidth} by {@code usualHeight} if that fits, and else square. */
    static GreyImage raw(Blob content, ByteOrder order, int usualWidth, int usualHeight) {
        int side = (int) Math.round(Math.sqrt(content.size() / 2.0));
        boolean usual = content.size() == 2L * usualWidth * usualHeight;
        if (!usual && (side < 2 || content.size() != 2L * side * side)) {
            throw new Refusal(content + " has " + content.size()
                    + " bytes, which is neither a square of 16-bit samples nor this map's " + usualWidth + " by "
                    + usualHeight);
        }
        ShortBuffer data = ByteBuffer.wrap(content.read(2 * GreyImage.MAX_SIDE * GreyImage.MAX_SIDE)
                        .array())
                .order(order)
                .asShortBuffer();
        int width = usual ? usualWidth : side;
        int height = usual ? usualHeight : side;
        IntBinaryOperator stated = (x, y) -> data.get(y * width + x) & GreyImage.WHITE;
        IntBinaryOperator swapped = (x, y) -> Short.reverseBytes(data.get(y * width + x)) & GreyImage.WHITE;
        return roughness(width, height, stated) > ROUGHER * roughness(width, height, swapped)
                ? GreyImage.of(width, height, swapped)
                        .withNotice(content + " was read as " + (order == ByteOrder.BIG_ENDIAN ? "little" : "big")
                                + "-endian, since the other byte order gives noise")
                : GreyImage.of(width, height, stated);
    }

    /** The mean step between neighbours against the mean distance from the mean, so that scale plays no part. */
    private static double roughness(int width, int height, IntBinaryOperator valueAt) {
        double mean = IntStream.range(0, width * height)
                .map(i -> valueAt.applyAsInt(i % width, i / width))
                .average()
                .orElse(0);
        double steps = 0;
        double spread = 0;
        for (int y = 1; y < height; y++) {
            for (int x = 1; x < width; x++) {
                int value = valueAt.applyAsInt(x, y);
                steps +=
                        Math.abs(value - valueAt.applyAsInt(x - 1, y)) + Math.abs(value - valueAt.applyAsInt(x, y - 1));
                spread += Math.abs(value - mean);
            }
        }
        return spread == 0 ? 0 : steps / spread;
    }

    private static String sampleFormat(ImageReader reader) throws IOException {
        Element tree = (Element) reader.getImageMetadata(0).getAsTree(IIOMetadataFormatImpl.standardMetadataFormatName);
        return tree.getElementsByTagName("SampleFormat").item(0) instanceof Element format
                ? format.getAttribute("value")
                : "";
    }

    /** Fractions from 0 to 1 are shares of the range, like shades of grey. All other numbers are metres. */
    private static GreyImage numbers(Raster raster, boolean real) throws IOException {
        int width = raster.getWidth();
        boolean signedBytes = raster.getTransferType() == DataBuffer.TYPE_BYTE;
        IntToDoubleFunction sample = i -> signedBytes
                ? (byte) raster.getSample(i % width, i / width, 0)
                : raster.getSampleDouble(i % width, i / width, 0);
        DoubleSummaryStatistics all = IntStream.range(0, width * raster.getHeight())
                .mapToDouble(sample)
                .summaryStatistics();
        String kind = real ? "floating-point" : "signed";
        if (!Double.isFinite(all.getMin()) || !Double.isFinite(all.getMax())) {
            throw new IOException("some of its " + kind + " samples are not numbers. Fill the gaps in its data first");
        }
        boolean shares = real && all.getMin() >= -OVERSHOOT && all.getMax() <= 1 + OVERSHOOT;
        if (all.getMin() < Heightmaps.Range.FULL.low() || all.getMax() > Heightmaps.Range.FULL.high()) {
            throw new IOException(Words.format(
                    "its %s samples run from %.6g to %.6g, which is neither 0 to 1 nor metres that the game can store (-1024 to 1024)."
                            + " Fill any gaps in its data, or save it as unsigned 16-bit",
                    kind, all.getMin(), all.getMax()));
        }
        double low = shares ? 0 : Math.floor(all.getMin());
        double high = shares ? 1 : Math.max(low + 1, Math.ceil(all.getMax()));
        GreyImage image = GreyImage.of(
                width, raster.getHeight(), (x, y) -> grey((sample.applyAsDouble(y * width + x) - low) / (high - low)));
        return shares
                ? image
                : image.inMetres(new Heightmaps.Range(low, high))
                        .withNotice("The file's " + kind
                                + " samples are taken as metres, so the heights of black and white play no part");
    }

    private static GreyImage shades(BufferedImage image) {
        ColorModel model = image.getColorModel();
        boolean indexed = model instanceof IndexColorModel;
        int bits = indexed ? 8 : model.getComponentSize(0);
        double white = Math.pow(2, bits) - 1;
        Raster raster = image.getRaster();
        int[] pixel = new int[raster.getNumBands()];
        GreyImage grey = GreyImage.of(image.getWidth(), image.getHeight(), (x, y) -> {
            if (indexed) {
                Rgb colour = Rgb.of(image.getRGB(x, y));
                return grey(brightness(colour.red(), colour.green(), colour.blue()) / white);
            }
            raster.getPixel(x, y, pixel);
            return grey((model.getNumColorComponents() >= 3
                            ? brightness(pixel[0], pixel[1], pixel[2])
                            : Integer.toUnsignedLong(pixel[0]))
                    / white);
        });
        return bits > 8
                ? grey
                : grey.withNotice(
                        "The image has only 256 levels, so slopes will show terraces. Use a 16-bit image, a narrower height range, or the smooth brush.");
    }

    private static int grey(double share) {
        return (int) Math.round(Math.max(0, Math.min(1, share)) * GreyImage.WHITE);
    }

    private static double brightness(int red, int green, int blue) {
        return 0.2126 * Integer.toUnsignedLong(red)
                + 0.7152 * Integer.toUnsignedLong(green)
                + 0.0722 * Integer.toUnsignedLong(blue);
    }
}
