package app.turnstone.ui.viewport.world;

import app.turnstone.model.shape.Shape;
import app.turnstone.render.MeshData;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Material;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/** Makes JavaFX meshes and materials of the engine's. */
final class Meshes {
    private Meshes() {}

    /** From opaque colours, or ones that are already multiplied by their alpha. */
    static WritableImage image(int width, int[] pixels) {
        WritableImage image = new WritableImage(width, pixels.length / width);
        image.getPixelWriter()
                .setPixels(0, 0, width, pixels.length / width, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return image;
    }

    /** For a shape of plain colours that is drawn in a material of its own. */
    static TriangleMesh mesh(Shape plain) {
        return plain.parts().isEmpty()
                ? new TriangleMesh()
                : mesh(MeshData.of(plain.parts().get(0)));
    }

    /** Triangles that share a point are shaded smoothly across it. */
    static TriangleMesh mesh(MeshData data) {
        TriangleMesh mesh = new TriangleMesh();
        mesh.getPoints().setAll(data.points());
        mesh.getTexCoords().setAll(data.texCoords());
        mesh.getFaces().setAll(data.faces());
        return measured(mesh);
    }

    /** With a normal for each point. */
    static TriangleMesh mesh(MeshData data, float[] normals) {
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        // The renderer makes a vertex for each corner, in a buffer that it sizes by the points and then enlarges by
        // eighths.
        mesh.getPoints().setAll(Arrays.copyOf(data.points(), Math.max(data.points().length, 9 * data.triangles())));
        mesh.getNormals().setAll(normals);
        mesh.getTexCoords().setAll(data.texCoords());
        mesh.getFaces().setAll(facesWithNormals(data));
        return measured(mesh);
    }

    /** Moves the points of a mesh with normals, if it has the same faces, and says whether it did. */
    static boolean reshape(TriangleMesh mesh, MeshData data, float[] normals) {
        boolean sameFaces = Arrays.equals(mesh.getFaces().toArray(null), facesWithNormals(data));
        if (sameFaces) {
            // Without the spare points, which the renderer does not expect when it updates a mesh in place.
            mesh.getPoints().setAll(data.points());
            mesh.getNormals().setAll(normals);
        }
        return sameFaces;
    }

    private static int[] facesWithNormals(MeshData data) {
        int[] faces = new int[9 * data.triangles()];
        Arrays.setAll(faces, i -> data.faces()[i / 3 * 2 + i % 3 / 2]);
        return faces;
    }

    /** Has it check its faces and find its bounds now, which for most meshes is off the JavaFX thread. */
    private static TriangleMesh measured(TriangleMesh mesh) {
        MeshView view = new MeshView(mesh);
        Bounds unused = view.getLayoutBounds();
        view.setMesh(null);
        return mesh;
    }

    /** A square texture of the ground, with its margin. */
    static Image groundImage(int[] pixels) {
        return image((int) Math.sqrt(pixels.length) + 2 * MeshData.MARGIN, MeshData.framed(pixels));
    }

    static MeshView view(Mesh mesh, Material material) {
        MeshView view = new MeshView(mesh);
        view.setMaterial(material);
        return view;
    }

    /** Gives a group exactly these children in this order, which matters where they are seen through. */
    static void showInOrder(Group group, List<? extends Node> nodes) {
        if (!group.getChildren().equals(nodes)) {
            group.getChildren().setAll(nodes);
        }
    }

    /** Gives a group exactly these children, touching it only if they differ. */
    static void show(Group group, Collection<? extends Node> nodes) {
        Set<Node> wanted = new LinkedHashSet<>(nodes);
        if (wanted.size() != group.getChildren().size() || !wanted.containsAll(group.getChildren())) {
            group.getChildren().retainAll(wanted);
            group.getChildren().forEach(wanted::remove);
            group.getChildren().addAll(wanted);
        }
    }

    static int triangles(TriangleMesh mesh) {
        return mesh.getFaces().size() / mesh.getFaceElementSize();
    }
}
