package app.turnstone.render;

import app.turnstone.base.Colours;
import app.turnstone.geometry.Box;
import app.turnstone.model.shape.ModelPart;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A finished mesh in game coordinates, laid out as the 3D view takes it. Nobody changes its arrays.
 *
 * @param faces for each corner of each triangle, the index of its point and of its texture coordinates
 */
@SuppressWarnings("ArrayRecordComponent")
public record MeshData(float[] points, float[] texCoords, int[] faces) {
    /** The pixels a side of the palette, which has 64 levels a channel, so that any number of colours draw with one material. */
    public static final int PALETTE = 512;

    /**
     * The pixels around a texture of the ground that repeat its edge. JavaFX repeats every texture, so from afar its edge would
     * blend with the opposite one.
     */
    public static final int MARGIN = 16;

    /** Its texture coordinates count from the top of the part's texture, or without one point into the palette. */
    public static MeshData of(ModelPart part) {
        boolean plain = part.texture() == null;
        int[] faces = new int[6 * part.triangles()];
        float[] texels = plain ? new float[2 * part.triangles()] : part.uvs().clone();
        for (int corner = 0; corner < 3 * part.triangles(); corner++) {
            faces[2 * corner] = corner;
            faces[2 * corner + 1] = plain ? corner / 3 : corner;
        }
        for (int i = 0; i < texels.length; i += 2) {
            if (plain) {
                int colour = part.colours()[i / 2];
                int texel = (colour >> 18 & 63) << 12 | (colour >> 10 & 63) << 6 | (colour >> 2 & 63);
                texels[i] = (texel % PALETTE + 0.5f) / PALETTE;
                texels[i + 1] = (Math.floorDiv(texel, PALETTE) + 0.5f) / PALETTE;
            } else {
                texels[i + 1] = 1 - texels[i + 1];
            }
        }
        return new MeshData(part.points(), texels, faces);
    }

    /** The palette's opaque pixels, row by row. */
    public static int[] palette() {
        return IntStream.range(0, PALETTE * PALETTE)
                .map(i -> Colours.OPAQUE
                        | ((i >> 12) * 255 / 63) << 16
                        | ((i >> 6 & 63) * 255 / 63) << 8
                        | ((i & 63) * 255 / 63))
                .toArray();
    }

    public int triangles() {
        return faces.length / 6;
    }

    /** For a texture that covers a square of the map from south to north, with so many pixels a side within its margin. */
    public MeshData mappedOver(Box square, int side) {
        float[] texels = new float[points.length / 3 * 2];
        for (int i = 0; i < texels.length; i++) {
            double share = (points[i / 2 * 3 + i % 2 * 2] - (i % 2 == 0 ? square.minX() : square.minZ()))
                    / square.size().x();
            texels[i] = texel(share, side);
        }
        return new MeshData(
                points,
                texels,
                IntStream.range(0, faces.length).map(i -> faces[i & ~1]).toArray());
    }

    static float texel(double share, int side) {
        return (float) ((MARGIN + share * side) / (side + 2 * MARGIN));
    }

    /** A square of pixels with a {@link #MARGIN} around it. */
    public static int[] framed(int[] pixels) {
        int side = (int) Math.sqrt(pixels.length);
        int whole = side + 2 * MARGIN;
        int[] framed = new int[whole * whole];
        for (int row = 0; row < whole; row++) {
            int from = Math.max(0, Math.min(side - 1, row - MARGIN)) * side;
            Arrays.fill(framed, row * whole, row * whole + MARGIN, pixels[from]);
            System.arraycopy(pixels, from, framed, row * whole + MARGIN, side);
            Arrays.fill(framed, (row + 1) * whole - MARGIN, (row + 1) * whole, pixels[from + side - 1]);
        }
        return framed;
    }
}
