package app.turnstone.model.shape;

import app.turnstone.base.Colours;
import app.turnstone.base.Lazy;
import app.turnstone.unity.StoredMaterial.Blend;
import app.turnstone.unity.texture.Pixels;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** A picture with its tint and its use of alpha worked in, so that drawing only has to look colours up. */
public final class Texture {
    /** Averaging thins leaves out, so in a halved picture less alpha is enough to show. */
    private static final int SOLID_FROM = 96;

    /**
     * How a picture is drawn.
     *
     * @param smooth blended between texels, as against showing the nearest
     */
    public record Style(Blend blend, boolean twoSided, boolean smooth, boolean clampsU, boolean clampsV) {
        public static final Style PLAIN = new Style(Blend.OPAQUE, false, false, false, false);
    }

    private final Pixels pixels;
    private final Style style;
    private final Lazy<List<Pixels>> halvings = new Lazy<>(this::halve);

    /** Alpha must be 255 throughout an opaque picture, and 0 or 255 in a cut-out. */
    public Texture(Pixels pixels, Style style) {
        this.pixels = pixels;
        this.style = style;
    }

    public Pixels pixels() {
        return pixels;
    }

    public Style style() {
        return style;
    }

    public Blend blend() {
        return style.blend;
    }

    /** The mean colour of what shows, with the mean alpha. */
    public int mean() {
        List<Pixels> all = halvings.get();
        return all.get(all.size() - 1).argb()[0];
    }

    /** The texel at a point, with (0, 0) at the bottom left. */
    public int at(double u, double v) {
        return texel(pixels, (int) Math.floor(u * pixels.width()), (int) Math.floor(v * pixels.height()));
    }

    /** The colour of a patch that is {@code footprint} wide, as a share of the picture. */
    public int sample(double u, double v, double footprint) {
        int level = Math.getExponent(footprint * Math.sqrt((double) pixels.width() * pixels.height()) * 1.4);
        if (level <= 0) {
            return style.smooth && style.blend != Blend.CUT_OUT ? blended(u, v) : at(u, v);
        }
        List<Pixels> all = halvings.get();
        Pixels half = all.get(Math.min(level, all.size() - 1));
        int argb = texel(half, (int) Math.floor(u * half.width()), (int) Math.floor(v * half.height()));
        return style.blend != Blend.CUT_OUT ? argb : argb >>> 24 >= SOLID_FROM ? argb | Colours.OPAQUE : 0;
    }

    /** The one colour that a rectangle of texture coordinates shows, if it is small and has only one. */
    public OptionalInt plainColour(double minU, double minV, double maxU, double maxV) {
        int left = (int) Math.floor(minU * pixels.width());
        int bottom = (int) Math.floor(minV * pixels.height());
        double across = Math.min(pixels.width(), Math.floor(maxU * pixels.width()) - left + 1);
        double down = Math.min(pixels.height(), Math.floor(maxV * pixels.height()) - bottom + 1);
        int first = texel(pixels, left, bottom);
        boolean plain = across * down <= 256;
        for (int i = 1; plain && i < across * down; i++) {
            plain = texel(pixels, left + i % (int) across, bottom + i / (int) across) == first;
        }
        return plain ? OptionalInt.of(first) : OptionalInt.empty();
    }

    private int blended(double u, double v) {
        double x = u * pixels.width() - 0.5;
        double y = v * pixels.height() - 0.5;
        int left = (int) Math.floor(x);
        int bottom = (int) Math.floor(y);
        return (at(u, v) & Colours.OPAQUE)
                | Colours.mix(
                        Colours.mix(texel(pixels, left, bottom), texel(pixels, left + 1, bottom), x - left),
                        Colours.mix(texel(pixels, left, bottom + 1), texel(pixels, left + 1, bottom + 1), x - left),
                        y - bottom);
    }

    private int texel(Pixels from, int column, int rowUp) {
        return from.argb()[
                (from.height() - 1 - wrap(rowUp, from.height(), style.clampsV)) * from.width()
                        + wrap(column, from.width(), style.clampsU)];
    }

    private static int wrap(int index, int size, boolean clamps) {
        return clamps
                ? Math.max(0, Math.min(size - 1, index))
                : (size & (size - 1)) == 0 ? index & (size - 1) : Math.floorMod(index, size);
    }

    private List<Pixels> halve() {
        List<Pixels> all = new ArrayList<>(List.of(pixels));
        while (all.get(all.size() - 1).argb().length > 1) {
            all.add(all.get(all.size() - 1).halved(true));
        }
        return all;
    }
}
