package app.turnstone.ui.viewport.world;

import javafx.scene.PerspectiveCamera;
import javafx.scene.transform.Affine;
import org.joml.Matrix4d;

/** JavaFX's camera, kept where the {@link WorldCamera} is. */
final class SceneCamera {
    private final PerspectiveCamera node = new PerspectiveCamera(true);
    private final Affine place = new Affine();

    SceneCamera() {
        node.getTransforms().add(place);
        node.setFarClip(150_000);
    }

    PerspectiveCamera node() {
        return node;
    }

    void follow(WorldCamera eye, double altitude, boolean walking) {
        // Depth is shared out by the near plane's distance, so it moves out as the camera leaves the ground.
        node.setNearClip(walking ? 0.2 : Math.max(0.6, Math.min(40, altitude * altitude / 4000)));
        node.setFieldOfView(eye.fieldOfView);
        place.setToTransform(WorldView.affine(new Matrix4d()
                .translation(eye.position)
                .rotateYXZ(Math.toRadians(eye.yaw()), Math.toRadians(eye.pitch()), 0)));
    }
}
