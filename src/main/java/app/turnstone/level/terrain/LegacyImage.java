package app.turnstone.level.terrain;

import app.turnstone.base.Bytes;
import app.turnstone.base.Lazy;
import java.util.function.Supplier;

/** One of the square PNGs in which legacy terrain keeps heights or weights. It is decoded when first needed. */
public final class LegacyImage {
    public static final LegacyImage MISSING = new LegacyImage(Bytes.EMPTY, () -> Pixels.NONE);

    /** The raw samples, four bytes a pixel, row by row from the top. */
    public record Pixels(int side, Bytes rgba) {
        public static final Pixels NONE = new Pixels(0, Bytes.EMPTY);

        /** Where a sample starts. The image's columns run along Z, and its rows against X. */
        int offset(int alongX, int alongZ) {
            return 4 * ((side - 1 - alongX) * side + alongZ);
        }
    }

    private final Bytes png;
    private final Lazy<Pixels> pixels;

    public LegacyImage(Bytes png, Supplier<Pixels> decoder) {
        this.png = png;
        this.pixels = new Lazy<>(decoder);
    }

    public Bytes png() {
        return png;
    }

    /** {@link Pixels#NONE} where the image is missing or cannot be decoded. */
    public Pixels pixels() {
        return pixels.get();
    }
}
