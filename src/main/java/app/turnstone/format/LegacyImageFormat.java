package app.turnstone.format;

import app.turnstone.base.Bytes;
import app.turnstone.base.Images;
import app.turnstone.base.Refusal;
import app.turnstone.format.codec.Codec;
import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.terrain.LegacyImage;
import app.turnstone.level.terrain.LegacyImage.Pixels;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The PNGs of legacy terrain. They are never changed, and decoded only on levels that still use them. */
public final class LegacyImageFormat implements Codec<LegacyImage> {
    /** Twice the side of the largest that the game makes. */
    private static final int MAX_SIDE = 4096;

    @Override
    public Part<LegacyImage> read(LevelFile<LegacyImage> file, Bytes png) {
        return Part.present(file, new LegacyImage(png, () -> {
            try {
                return decode(png);
            } catch (IOException e) {
                return Pixels.NONE;
            }
        }));
    }

    @Override
    public Bytes write(LegacyImage image) {
        return image.png();
    }

    /** Decodes the image now, and marks the part unreadable if that fails. Other parts pass through. */
    @SuppressWarnings("unchecked")
    public static Part<?> verify(Part<?> part) {
        if (part.isReadable() && part.value() instanceof LegacyImage image && image.pixels() == Pixels.NONE) {
            try {
                decode(image.png());
            } catch (IOException e) {
                return Part.unreadable(
                        (LevelFile<LegacyImage>) part.file(),
                        image,
                        new Damage(part.file().path(), 0, Refusal.describe(e), false),
                        image.png());
            }
        }
        return part;
    }

    private static Pixels decode(Bytes png) throws IOException {
        BufferedImage image = Images.decode(png, MAX_SIDE);
        int side = image.getWidth();
        if (side != image.getHeight()) {
            throw new IOException("the image is not square");
        }
        ByteBuffer rgba = ByteBuffer.allocate(4 * side * side);
        for (int argb : image.getRGB(0, 0, side, side, null, 0, side)) {
            rgba.putInt(Integer.rotateLeft(argb, 8));
        }
        return new Pixels(side, Bytes.wrap(rgba.array()));
    }
}
