package app.turnstone.base;

/** Arithmetic on colours packed as 0xRRGGBB. */
public final class Colours {
    public static final int OPAQUE = 0xFF000000;

    private Colours() {}

    /** {@code share} of the way from one to the other. */
    public static int mix(int from, int to, double share) {
        int weight = (int) (256 * Math.max(0, Math.min(1, share)));
        int redBlue = ((from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight) >>> 8;
        int green = ((from & 0xFF00) * (256 - weight) + (to & 0xFF00) * weight) >>> 8;
        return (redBlue & 0xFF00FF) | (green & 0xFF00);
    }

    /** One colour seen through another, which has an alpha. */
    public static int over(int behind, int argb) {
        return mix(behind, argb, (argb >>> 24) / 255.0);
    }

    /** Darker below 1, lighter above. */
    public static int times(int colour, double factor) {
        return times(colour, factor, factor, factor);
    }

    public static int times(int colour, double red, double green, double blue) {
        return channel(colour >> 16, red) << 16 | channel(colour >> 8, green) << 8 | channel(colour, blue);
    }

    private static int channel(int shifted, double factor) {
        return Math.max(0, Math.min(255, (int) ((shifted & 255) * factor)));
    }
}
