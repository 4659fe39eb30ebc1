package app.turnstone.unity;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/**
 * Triangles as Unity has them: the front is the side that (b - a) x (c - a) points to. Nobody changes its arrays.
 *
 * @param positions x, y and z of each vertex, all finite
 * @param uvs u and v of each vertex, with (0, 0) at a texture's bottom left; zeros where the mesh has none
 * @param submeshes for each material, three vertex indices a triangle, all in range
 * @param bindPose from the mesh to its first bone, if it is skinned
 */
@SuppressWarnings("ArrayRecordComponent")
public record Mesh(String name, float[] positions, float[] uvs, List<int[]> submeshes, Optional<Matrix4x3fc> bindPose) {
    public int triangles() {
        return submeshes.stream().mapToInt(indices -> indices.length / 3).sum();
    }

    public Vector3f position(int vertex, Vector3f into) {
        return into.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }
}
