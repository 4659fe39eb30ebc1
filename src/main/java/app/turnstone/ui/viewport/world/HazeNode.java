package app.turnstone.ui.viewport.world;

import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.render.Haze;
import java.util.List;
import java.util.function.IntFunction;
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
    private final List<MeshView> rings;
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
        group.getChildren().setAll(rings);
    }

    Node node() {
        return group;
    }

    /** Between two heights; sky and depths that hold nothing are left alone, which saves most of the drawing. */
    void show(Haze haze, Vector3dc eye, double bottom, double top) {
        material.setDiffuseColor(WorldView.translucent(haze.colour(), OPACITY));
        for (int i = 0; i < RINGS; i++) {
            double radius = haze.distance(1 - Math.pow(1 - OPACITY, RINGS - i - 0.5));
            rings.get(i)
                    .getTransforms()
                    .setAll(new Affine(radius, 0, 0, eye.x(), 0, top - bottom, 0, bottom, 0, 0, radius, eye.z()));
        }
    }
}
