package app.turnstone.base;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Decodes pictures, refusing one that claims to be enormous before any memory is set aside for it. */
public final class Images {
    private Images() {}

    /** Decodes by content, whatever the file is called, and leaves the samples as they are stored. */
    public static BufferedImage decode(Blob content, int maxSide) throws IOException {
        try (InputStream bytes = content.open();
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, TIFF, BMP or GIF image");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                if (Math.max(reader.getWidth(0), reader.getHeight(0)) > maxSide) {
                    throw new IOException("the image is " + reader.getWidth(0) + " by " + reader.getHeight(0)
                            + " pixels; the limit is " + maxSide + " a side");
                }
                return reader.read(0);
            } catch (RuntimeException e) {
                throw new IOException("the image data is damaged", e);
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
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Bytes.wrap(bytes.toByteArray());
    }
}
