package app.turnstone.ui.things.tools;

import app.turnstone.level.value.Vec3;
import app.turnstone.things.Pose;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import app.turnstone.ui.viewport.world.WorldView;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Translate;
import org.fxyz3d.shapes.primitives.ConeMesh;
import org.fxyz3d.shapes.primitives.CuboidMesh;
import org.fxyz3d.shapes.primitives.TorusMesh;
import org.joml.Matrix4d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The gizmo in the 3D view: arrows, rings or blocks, a unit long, that keep their size on the screen. */
final class GizmoNode {
    static final int LIT = 0xFFE14D;

    private final Affine place = new Affine();
    private final Group group = new Group();
    private final Map<Gizmo.Handle, Node> parts = new EnumMap<>(Gizmo.Handle.class);
    private final Map<Gizmo.Handle, PhongMaterial> materials = new EnumMap<>(Gizmo.Handle.class);
    private Matrix4d placed = new Matrix4d();

    GizmoNode(Gizmo.Mode mode) {
        for (Gizmo.Handle handle : Gizmo.Handle.values()) {
            PhongMaterial material = new PhongMaterial();
            Group part = new Group();
            for (MeshView shape : handle == Gizmo.Handle.CENTRE ? List.of(block(0.13, 0)) : arm(mode)) {
                shape.setMaterial(material);
                shape.setCullFace(CullFace.NONE);
                part.getChildren().add(shape);
            }
            part.getTransforms()
                    .add(
                            handle == Gizmo.Handle.X
                                    ? new Rotate(-90, Rotate.Z_AXIS)
                                    : new Rotate(handle == Gizmo.Handle.Z ? 90 : 0, Rotate.X_AXIS));
            parts.put(handle, part);
            materials.put(handle, material);
            group.getChildren().add(part);
        }
        group.getTransforms().add(place);
        hide();
    }

    /** Along +y, or around it. */
    private static List<MeshView> arm(Gizmo.Mode mode) {
        if (mode == Gizmo.Mode.ROTATE) {
            TorusMesh ring = new TorusMesh(48, 6, 1, 0.018);
            ring.getTransforms().add(new Rotate(90, Rotate.X_AXIS));
            return List.of(ring);
        }
        CuboidMesh shaft = new CuboidMesh(0.028, 0.8, 0.028);
        shaft.setTranslateY(0.5);
        if (mode == Gizmo.Mode.SCALE) {
            return List.of(shaft, block(0.13, 0.94));
        }
        // A cone hangs down from its tip.
        ConeMesh tip = new ConeMesh(12, 0.075, 0.24);
        tip.getTransforms().addAll(new Translate(0, 1.06, 0), new Rotate(180, Rotate.X_AXIS));
        return List.of(shaft, tip);
    }

    private static MeshView block(double side, double height) {
        CuboidMesh block = new CuboidMesh(side, side, side);
        block.setTranslateY(height);
        return block;
    }

    Node node() {
        return group;
    }

    /** {@code nearest} is the distance from which the view draws anything. */
    void show(Gizmo gizmo, Gizmo.@Nullable Handle lit, double nearest) {
        // Shrunk towards the camera it looks the same, and nothing can hide it.
        Vector3dc camera = gizmo.view().ray(0, 0).origin();
        double depth = gizmo.view().depth(gizmo.pivot());
        Matrix4d next = new Matrix4d()
                .scaleAround(Math.min(1, 2 * nearest / Math.max(nearest, depth)), camera.x(), camera.y(), camera.z())
                .mul(new Pose(gizmo.pivot(), gizmo.frame(), Vec3.all(gizmo.size())).matrix());
        // Setting it, even to what it is, would have the whole scene drawn again.
        if (!next.equals(placed)) {
            placed = next;
            place.setToTransform(WorldView.affine(next));
        }
        parts.forEach((handle, part) -> part.setVisible(gizmo.handles().contains(handle)));
        materials.forEach((handle, material) -> {
            Color colour = WorldCanvas.colour(handle == lit ? LIT : handle.colour);
            if (!colour.equals(material.getDiffuseColor())) {
                material.setDiffuseColor(colour);
            }
        });
        group.setVisible(true);
    }

    void hide() {
        group.setVisible(false);
    }
}
