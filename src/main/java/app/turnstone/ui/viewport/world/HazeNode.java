package app.turnstone.ui.viewport.world;

import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.render.Haze;
import app.turnstone.render.MeshData;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Fog, which JavaFX lacks: faint rings around the camera, each of which veils what lies beyond it a little more. */
final class HazeNode {
    private static final int RINGS = 20;
    private static final int SIDES = 24;
    private static final double OPACITY = 1 - Math.pow(1 - Haze.THICKEST, 1.0 / RINGS);

    private final PhongMaterial material = new PhongMaterial();
    private final PhongMaterial fading = new PhongMaterial();
    private final List<MeshView> rings;

    /** The foot of each ring, which fades in from the floor. A sharp foot would show as a band on the sea. */
    private final List<MeshView> feet;

    private final Group group = new Group();

    HazeNode() {
        ShapeBuilder wall = new ShapeBuilder();
        IntFunction<Vec3> post = side -> Vec3.of(new Vector3d(0, 0, 1).rotateY(2 * Math.PI * side / SIDES));
        IntStream.range(0, SIDES)
                .forEach(side -> wall.quad(
                        post.apply(side),
                        post.apply(side).withY(1),
                        post.apply(side + 1).withY(1),
                        post.apply(side + 1),
                        0));
        TriangleMesh mesh = Meshes.mesh(wall.build());
        rings = Stream.generate(() -> Meshes.view(mesh, material)).limit(RINGS).toList();
        MeshData plain = MeshData.of(wall.build().parts().get(0));
        int[] faces = plain.faces().clone();
        for (int i = 0; i < faces.length; i += 2) {
            faces[i + 1] = (int) plain.points()[3 * faces[i] + 1];
        }
        TriangleMesh foot = Meshes.mesh(new MeshData(plain.points(), new float[] {0.5f, 0.26f, 0.5f, 0.74f}, faces));
        // From clear to solid over its middle half. The rest keeps the two ends from blending, as textures repeat.
        fading.setDiffuseMap(Meshes.image(
                1,
                IntStream.range(0, 64)
                        .map(row -> 0x01010101 * Math.max(0, Math.min(255, 8 * (row - 16))))
                        .toArray()));
        feet = Stream.generate(() -> Meshes.view(foot, fading)).limit(RINGS).toList();
        IntStream.range(0, RINGS).forEach(i -> group.getChildren().addAll(feet.get(i), rings.get(i)));
    }

    Node node() {
        return group;
    }

    /** Between two heights; sky and depths that hold nothing are left alone, which saves most of the drawing. */
    void show(Haze haze, Vector3dc eye, double bottom, double top) {
        Stream.of(material, fading)
                .forEach(paint -> paint.setDiffuseColor(WorldView.translucent(haze.colour(), OPACITY)));
        IntToDoubleFunction radius = ring -> haze.distance(1 - Math.pow(1 - OPACITY, RINGS - ring - 0.5));
        for (int i = 0; i < RINGS; i++) {
            double own = radius.applyAsDouble(i);
            // It is whole where a line of sight to the foot of the next ring passes it.
            double whole = bottom + Math.max(0.1, eye.y() - bottom) * (1 - own / radius.applyAsDouble(i - 1));
            place(feet.get(i), eye, own, bottom, whole);
            place(rings.get(i), eye, own, whole, top);
        }
    }

    private static void place(MeshView ring, Vector3dc eye, double radius, double bottom, double top) {
        ring.getTransforms()
                .setAll(new Affine(radius, 0, 0, eye.x(), 0, top - bottom, 0, bottom, 0, 0, radius, eye.z()));
    }
}
