package app.turnstone.ui.viewport.world;

import app.turnstone.render.MeshData;
import app.turnstone.render.Triangles;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Material;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;

/** Makes JavaFX meshes and materials of the engine's. */
final class Meshes {
    private Meshes() {}

    /** The texture that the colours of {@link Triangles} point into. */
    static Image palette() {
        WritableImage image = new WritableImage(Triangles.PALETTE, Triangles.PALETTE);
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        Triangles.PALETTE,
                        Triangles.PALETTE,
                        PixelFormat.getIntArgbPreInstance(),
                        Triangles.palette(),
                        0,
                        Triangles.PALETTE);
        return image;
    }

    /** Triangles that share a point are shaded smoothly across it. */
    static TriangleMesh mesh(MeshData data) {
        TriangleMesh mesh = new TriangleMesh();
        mesh.getPoints().setAll(data.points());
        mesh.getTexCoords().setAll(data.texCoords());
        mesh.getFaces().setAll(data.faces());
        return mesh;
    }

    static MeshView view(Mesh mesh, Material material) {
        MeshView view = new MeshView(mesh);
        view.setMaterial(material);
        return view;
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
}
