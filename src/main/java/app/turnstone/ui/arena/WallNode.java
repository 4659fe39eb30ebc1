package app.turnstone.ui.arena;

import app.turnstone.arena.Circle;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.viewport.world.WorldView;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;

/** The closing wall in the 3D view: an open, see-through cylinder. */
final class WallNode {
    private static final int SIDES = 96;
    private static final float BELOW = 400;
    private static final float ABOVE = 140;

    private final MeshView wall = new MeshView(cylinder());
    private final Affine placement = new Affine();

    WallNode(ArenaModel model) {
        wall.setMaterial(new PhongMaterial(WorldView.translucent(0xFF5D4D, 0.3)));
        // Only its inner side is drawn, so that what shows red lies outside it, as on the map.
        wall.setCullFace(CullFace.FRONT);
        wall.getTransforms().add(placement);
        wall.setVisible(false);
        Stream.of(model.setup, model.time, model.onShow, model.showsHeat)
                .forEach(input -> input.addListener((property, before, after) -> follow(model)));
    }

    Node node() {
        return wall;
    }

    private void follow(ArenaModel model) {
        ArenaModel.Setup setup = model.setup.get();
        wall.setVisible(
                setup != null && model.onShow.get() && !model.showsHeat.get() && setup.type() == LevelType.ARENA);
        if (setup != null) {
            Circle circle = setup.round().shrink().at(model.time.get());
            double radius = Math.max(0.5, circle.radius());
            double ground = setup.arena().level().ground().heightAt(circle.x(), circle.z());
            // An arena may be played on a platform high above the ground.
            double top = setup.arena().starts().stream().mapToDouble(Vec3::y).reduce(ground, Math::max) + ABOVE;
            double bottom = ground - BELOW;
            placement.setToTransform(radius, 0, 0, circle.x(), 0, top - bottom, 0, bottom, 0, 0, radius, circle.z());
        }
    }

    private static TriangleMesh cylinder() {
        TriangleMesh mesh = new TriangleMesh();
        mesh.getTexCoords().addAll(0, 0);
        for (int i = 0; i < SIDES; i++) {
            float x = (float) Math.cos(2 * Math.PI * i / SIDES);
            float z = (float) Math.sin(2 * Math.PI * i / SIDES);
            int next = 2 * ((i + 1) % SIDES);
            mesh.getPoints().addAll(x, 0, z, x, 1, z);
            mesh.getFaces().addAll(2 * i, 0, 2 * i + 1, 0, next, 0, next, 0, 2 * i + 1, 0, next + 1, 0);
        }
        return mesh;
    }
}
