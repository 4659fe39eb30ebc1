package app.turnstone.ui.viewport.world;

import app.turnstone.base.LastInputs;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Daylight;
import app.turnstone.render.GroundColours;
import app.turnstone.render.Light;
import app.turnstone.render.MeshData;
import app.turnstone.render.light.Sky;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DepthTest;
import javafx.scene.DirectionalLight;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.paint.Stop;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Translate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The sky behind the scene and the lights in it, from the level's lighting at one time of day. */
final class SkyNode {
    private static final int PANORAMA = 2048;
    private static final int AROUND = 48;
    private static final int DOWN = 12;

    /** Any will do, since it is drawn first and hides nothing. */
    private static final double RADIUS = 1000;

    private final Region backdrop = new Region();
    private final PhongMaterial paint = new PhongMaterial();
    private final MeshView dome = Meshes.view(Meshes.mesh(hemisphere()), paint);
    private final AmbientLight ambient = new AmbientLight();
    private final AmbientLight onLeaves = new AmbientLight();
    private final DirectionalLight sun = new DirectionalLight();
    private final DirectionalLight fill = new DirectionalLight();
    private final Latest<Image> panorama;
    private final LastInputs painted = new LastInputs();
    private @Nullable Daylight day;
    private @Nullable Sky sky;

    /** What shows through open water past the last tile: the colour that the deepest ground has. */
    private int deep;

    SkyNode(Tasks tasks, Runnable repaint) {
        dome.setDepthTest(DepthTest.DISABLE);
        dome.setCullFace(CullFace.NONE);
        dome.setVisible(false);
        backdrop.setManaged(false);
        panorama = tasks.latest(image -> {
            paint.setDiffuseMap(image);
            repaint.run();
        });
    }

    /** The plain colours of the sky, and of what lies under the horizon. It goes behind the 3D scene. */
    Region backdrop() {
        return backdrop;
    }

    /** The sky with its sun and clouds. It wants white light, and has to be drawn first. */
    Node dome() {
        return dome;
    }

    boolean isBusy() {
        return !panorama.isIdle();
    }

    /** The lights, shining on these nodes only. */
    List<LightBase> lighting(Node cards, Node... nodes) {
        Stream.of(ambient, sun, fill).forEach(light -> light.getScope().addAll(nodes));
        onLeaves.getScope().add(cards);
        return List.of(ambient, sun, fill, onLeaves);
    }

    void light(Daylight next) {
        if (!next.equals(day)) {
            day = next;
            sky = new Sky(next);
            Light light = Light.working(next);
            deep = light.onLevelGround(GroundColours.DEEP);
            ambient.setColor(colour(light.ambient()));
            onLeaves.setColor(colour(light.onLeaves()));
            aim(sun, light.sun(), light.sunward());
            aim(fill, light.fill(), light.fillward());
        }
    }

    private static void aim(DirectionalLight light, Vector3dc colour, Vector3dc way) {
        light.setColor(colour(colour));
        light.setDirection(new Point3D(way.x(), way.y(), way.z()));
    }

    private static Color colour(Vector3dc light) {
        return Color.color(Math.min(1, light.x()), Math.min(1, light.y()), Math.min(1, light.z()));
    }

    /** The camera never rolls, so the plain sky is a vertical gradient that slides with its pitch. */
    void follow(WorldCamera camera, double width, double height, boolean atSea, boolean withClouds) {
        Sky now = Objects.requireNonNull(sky);
        if (!withClouds) {
            panorama.drop();
            painted.forget();
            paint.setDiffuseMap(null);
        } else if (painted.changed(now)) {
            panorama.request(() -> Meshes.image(PANORAMA, now.panorama(PANORAMA)));
        }
        dome.setVisible(paint.getDiffuseMap() != null);
        dome.getTransforms().setAll(new Translate(camera.position.x, camera.position.y, camera.position.z));
        double horizon = height / 2 - camera.focalLength() * Math.tan(Math.toRadians(camera.pitch()));
        double top = dome.isVisible() ? Math.max(0, Math.min(height, Math.floor(horizon) - 2)) : 0;
        double reach = camera.focalLength();
        List<Stop> stops = DoubleStream.of(1, 0.6, 0.3, 0.12, 0.03, 0, -0.02, -0.3, -1)
                .mapToObj(slope -> new Stop(
                        (1 - slope) / 2,
                        WorldCanvas.colour(slope < 0 && atSea ? deep : now.plain(slope / Math.hypot(1, slope)))))
                .toList();
        Background background = Background.fill(new LinearGradient(
                0, horizon - top - reach, 0, horizon - top + reach, false, CycleMethod.NO_CYCLE, stops));
        if (!background.equals(backdrop.getBackground())) {
            backdrop.setBackground(background);
        }
        backdrop.resizeRelocate(0, top, width, height - top);
    }

    private static MeshData hemisphere() {
        int count = (AROUND + 1) * (DOWN + 1);
        FloatBuffer points = FloatBuffer.allocate(3 * count);
        FloatBuffer texels = FloatBuffer.allocate(2 * count);
        IntBuffer faces = IntBuffer.allocate(12 * AROUND * DOWN);
        for (int i = 0; i < count; i++) {
            int column = i % (AROUND + 1);
            int row = i / (AROUND + 1);
            Vec3 point = Vec3.of(new Vector3d(0, RADIUS, 0)
                    .rotateX(Math.PI / 2 * row / DOWN)
                    .rotateY(2 * Math.PI * column / AROUND));
            points.put(point.x()).put(point.y()).put(point.z());
            // Textures repeat, so the top and the bottom stay clear of the edge.
            texels.put((float) column / AROUND).put(0.004f + 0.992f * row / DOWN);
            if (column < AROUND && row < DOWN) {
                int below = i + AROUND + 1;
                IntStream.of(i, below, below + 1, i, below + 1, i + 1)
                        .forEach(corner -> faces.put(corner).put(corner));
            }
        }
        return new MeshData(points.array(), texels.array(), faces.array());
    }
}
