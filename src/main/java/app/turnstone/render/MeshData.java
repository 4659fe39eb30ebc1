package app.turnstone.render;

/**
 * A finished mesh in game coordinates. Nobody changes its arrays.
 *
 * @param faces for each corner of each triangle, the index of its point and of its texture coordinates
 */
@SuppressWarnings("ArrayRecordComponent")
public record MeshData(float[] points, float[] texCoords, int[] faces) {
    public int triangles() {
        return faces.length / 6;
    }
}
