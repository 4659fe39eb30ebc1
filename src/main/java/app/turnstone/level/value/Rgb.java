package app.turnstone.level.value;

/** A colour with channels from 0 to 255. */
public record Rgb(int red, int green, int blue) {
    public static final Rgb BLACK = of(0);
    public static final Rgb WHITE = of(0xFFFFFF);

    public static Rgb of(int packed) {
        return new Rgb(packed >> 16 & 255, packed >> 8 & 255, packed & 255);
    }

    /** As 0xRRGGBB. */
    public int packed() {
        return red << 16 | green << 8 | blue;
    }
}
