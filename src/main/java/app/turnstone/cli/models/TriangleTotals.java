package app.turnstone.cli.models;

import app.turnstone.unity.Mesh;
import org.joml.Matrix4x3fc;
import org.joml.Vector2d;
import org.joml.Vector3f;

/** Adds up the figures by which a model can be told from another. */
final class TriangleTotals {
    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
    private final Vector2d uvSum = new Vector2d();
    private int triangles;
    private double area;

    void add(Mesh mesh, int[] corners, Matrix4x3fc matrix) {
        Vector3f[] points = {new Vector3f(), new Vector3f(), new Vector3f()};
        for (int i = 0; i < corners.length; i++) {
            Vector3f point = matrix.transformPosition(mesh.position(corners[i], points[i % 3]));
            min.min(point);
            max.max(point);
            uvSum.add(mesh.uvs()[2 * corners[i]], mesh.uvs()[2 * corners[i] + 1]);
            if (i % 3 == 2) {
                area += points[1].sub(points[0]).cross(points[2].sub(points[0])).length() / 2.0;
                triangles++;
            }
        }
    }

    int triangles() {
        return triangles;
    }

    double area() {
        return area;
    }

    /** The least x, y and z, then the greatest. */
    double[] bounds() {
        return new double[] {min.x, min.y, min.z, max.x, max.y, max.z};
    }

    /** Over all corners. */
    double[] meanUv() {
        return new double[] {uvSum.x / (3.0 * triangles), uvSum.y / (3.0 * triangles)};
    }
}
