package app.turnstone.ui.viewport.world;

import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.ModelPart;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.render.MeshData;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.joml.Matrix4d;

/** Models that are drawn one by one, so that each can move or be sorted by itself. Those of one asset share a mesh. */
final class SeparateModels {
    private static final class Pool {
        private final TriangleMesh mesh;
        private IdentityHashMap<PlacedModel, MeshView> last = new IdentityHashMap<>();
        private IdentityHashMap<PlacedModel, MeshView> now = new IdentityHashMap<>();

        Pool(ModelPart part) {
            mesh = Meshes.mesh(MeshData.of(part));
        }
    }

    private final Materials materials;
    private final Map<ModelPart, Pool> pools = new HashMap<>();

    SeparateModels(Materials materials) {
        this.materials = materials;
    }

    /** Starts a frame, and lets go of what the last did not use. */
    void begin() {
        pools.values().removeIf(pool -> pool.now.isEmpty());
        for (Pool pool : pools.values()) {
            pool.last = pool.now;
            pool.now = new IdentityHashMap<>();
        }
    }

    /** A model that is added twice in one frame is drawn once. */
    void add(PlacedModel placed, Model.Detail detail, double distance, DrawList out) {
        for (ModelPart part : placed.model().shape(detail).parts()) {
            Pool pool = pools.computeIfAbsent(part, Pool::new);
            MeshView view = pool.last.get(placed);
            if (view == null) {
                view = materials.view(part, pool.mesh);
                view.getTransforms().add(WorldView.affine(new Matrix4d(placed.matrix())));
            }
            if (pool.now.putIfAbsent(placed, view) == null) {
                out.add(part, view, distance);
            }
        }
    }
}
