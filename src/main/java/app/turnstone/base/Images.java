package app.turnstone.base;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Decodes pictures, refusing one that claims to be enormous before any memory is set aside for it. */
public final class Images {
    /** The JPEG reader only warns where data is missing, and fills the rest with grey. */
    private static final Pattern LOST_DATA =
            Pattern.compile("truncated|premature end|bad huffman|instead of RST", Pattern.CASE_INSENSITIVE);

    private Images() {}

    /** Decodes by content, whatever the file is called, and leaves the samples as they are stored. */
    public static BufferedImage decode(Blob content, int maxSide) throws IOException {
        return read(content, maxSide, reader -> reader.read(0));
    }

    /** Hands over a reader for the content's format. What it had to make up for missing data is a failure. */
    public static <T> T read(Blob content, int maxSide, IOFunction<ImageReader, T> work) throws IOException {
        try (InputStream bytes = content.open();
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, TIFF, BMP or GIF image");
            }
            ImageReader reader = readers.next();
            List<String> warnings = new ArrayList<>();
            reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
            try {
                reader.setInput(in, false, true);
                if (Math.max(reader.getWidth(0), reader.getHeight(0)) > maxSide) {
                    throw new IOException("the image is " + reader.getWidth(0) + " by " + reader.getHeight(0)
                            + " pixels; the limit is " + maxSide + " a side");
                }
                T result = work.apply(reader);
                if (warnings.stream().anyMatch(LOST_DATA.asPredicate())) {
                    throw new EOFException();
                }
                return result;
            } catch (IOException | RuntimeException e) {
                if (ExceptionUtils.indexOfType(e, EOFException.class) >= 0) {
                    throw new IOException("the image is cut short or damaged", e);
                }
                throw e instanceof IOException known ? known : new IOException("the image data is damaged", e);
            } finally {
                reader.dispose();
            }
        }
    }

    /** A copy with at most so many pixels on its longer side. */
    public static BufferedImage shrunk(BufferedImage image, int longerSide) {
        double scale = Math.min(1, (double) longerSide / Math.max(image.getWidth(), image.getHeight()));
        BufferedImage small = new BufferedImage(
                (int) Math.ceil(image.getWidth() * scale),
                (int) Math.ceil(image.getHeight() * scale),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = small.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.drawImage(image, 0, 0, small.getWidth(), small.getHeight(), null);
        canvas.dispose();
        return small;
    }

    public static Bytes png(RenderedImage image) {
        return write(image, "png");
    }

    /** In the format that a file's name asks for; PNG for a name that asks for none. */
    public static Bytes encode(BufferedImage image, String fileName) {
        if (!keepsOnlyEightBits(fileName)) {
            return write(image, extension(fileName).matches("tiff?") ? "tiff" : "png");
        }
        boolean grey = image.getColorModel().getNumComponents() == 1;
        BufferedImage opaque = new BufferedImage(
                image.getWidth(), image.getHeight(), grey ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = opaque.createGraphics();
        canvas.drawImage(image, 0, 0, null);
        canvas.dispose();
        return write(opaque, extension(fileName));
    }

    /** Whether {@link #encode} gives such a file only 256 levels of each colour, and no transparency. */
    public static boolean keepsOnlyEightBits(String fileName) {
        return extension(fileName).matches("jpe?g|bmp|gif");
    }

    private static String extension(String fileName) {
        return StringUtils.substringAfterLast(fileName, '.').toLowerCase(Locale.ROOT);
    }

    private static Bytes write(RenderedImage image, String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            if (!ImageIO.write(image, format, out)) {
                throw new Refusal("This picture cannot be written as " + format + ". Name a .png file");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Bytes.wrap(bytes.toByteArray());
    }
}
