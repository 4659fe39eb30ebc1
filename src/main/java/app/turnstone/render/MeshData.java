package app.turnstone.render;

import app.turnstone.base.Colours;
import app.turnstone.geometry.Box;
import app.turnstone.model.shape.ModelPart;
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

    /** For a texture of so many pixels a side that covers a square of the map, from south to north, in place of its own. */
    public MeshData mappedOver(Box square, int side) {
        float[] texels = new float[points.length / 3 * 2];
        for (int i = 0; i < texels.length; i++) {
            double share = (points[i / 2 * 3 + i % 2 * 2] - (i % 2 == 0 ? square.minX() : square.minZ()))
                    / square.size().x();
            // Textures repeat, so the edge stays half a texel inside.
            texels[i] = (float) Math.max(0.5 / side, Math.min(1 - 0.5 / side, share));
        }
        return new MeshData(
                points,
                texels,
                IntStream.range(0, faces.length).map(i -> faces[i & ~1]).toArray());
    }
}
