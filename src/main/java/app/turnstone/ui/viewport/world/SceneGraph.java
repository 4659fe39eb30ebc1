package app.turnstone.ui.viewport.world;

import java.util.stream.Stream;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.paint.Color;

/** The order in which the 3D view's nodes are drawn, and which lights fall on each. */
final class SceneGraph {
    final Group onGround = new Group();
    final Group otherLevels = new Group();
    final Group extras = new Group();

    Group root(SkyNode sky, LevelNode level, ZoneNode zones, HazeNode haze) {
        // In the order of drawing: what is opaque, then what is seen through.
        Group root = new Group(
                sky.dome(),
                level.lit(),
                level.markers(),
                zones.edges(),
                level.shading().node(),
                onGround,
                otherLevels,
                zones.water(),
                level.cards(),
                level.leaves(),
                level.glass(),
                zones.faces(),
                haze.node(),
                extras);

        root.getChildren()
                .addAll(sky.lighting(
                        level.cards(), level.lit(), level.leaves(), level.glass(), otherLevels, zones.water()));
        AmbientLight even = new AmbientLight(Color.WHITE);
        even.getScope()
                .addAll(
                        sky.dome(),
                        level.shading().node(),
                        onGround,
                        haze.node(),
                        zones.edges(),
                        zones.faces(),
                        extras);
        AmbientLight soft = new AmbientLight(Color.gray(0.72));
        DirectionalLight key = new DirectionalLight(Color.gray(0.4));
        key.setDirection(new Point3D(0.5, -0.7, 0.35));
        Stream.of(soft, key).forEach(light -> light.getScope().add(level.markers()));
        root.getChildren().addAll(even, soft, key);

        return root;
    }
}
