package app.turnstone.ui.viewport.world;

import app.turnstone.base.Colours;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LightSlot;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.render.Daylight;
import app.turnstone.render.Haze;
import app.turnstone.render.Light;
import app.turnstone.render.MeshData;
import app.turnstone.render.Viewpoint;
import app.turnstone.render.export.ViewPicture;
import app.turnstone.render.figure.DrawDistance;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Pose;
import app.turnstone.things.ThingId;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.ViewPane;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.image.Image;
import javafx.scene.input.InputEvent;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import javafx.stage.Window;
import org.joml.Matrix4dc;
import org.joml.Matrix4x3fc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The 3D view. */
public final class WorldView extends ViewPane {
    private record GhostNode(LevelNode node, ObservableValue<Vec3> offset) {}

    private final WorldCamera eye = new WorldCamera();
    private final CameraControls flight;
    private final SkyNode sky;
    private final TrueLight trueLight;
    private final Tasks.Queue shadows;
    private final Image palette = Meshes.image(MeshData.PALETTE, MeshData.palette());
    private final SceneCamera camera = new SceneCamera();
    private final LevelNode level;
    private final ZoneNode zones;
    private final List<GhostNode> ghosts = new ArrayList<>();
    private final SceneGraph scene = new SceneGraph();
    private final MeshWorker worker;
    private final Reveal reveal = new Reveal();
    private final HazeNode haze = new HazeNode();
    private final Map<Object, List<PlacedModel>> loose = new HashMap<>();

    private final ViewOptions options;

    public WorldView(
            Tasks tasks, DrawnLevel drawnLevel, ObservableValue<Layers> layers, ViewOptions options, Painter painter) {
        super(drawnLevel, layers, painter);
        this.options = options;
        setId("world-view");
        worker = new MeshWorker(tasks.queue("meshes"), this::repaint);
        shadows = tasks.queue("shadows");
        sky = new SkyNode(tasks, this::repaint);
        trueLight = new TrueLight(drawnLevel, tasks.queue("true-light"), this::repaint);
        drawnLevel.addListener(trueLight);
        addEventFilter(InputEvent.ANY, trueLight::interrupt);
        // Loading the matrix classes takes longer than a frame may.
        tasks.then(
                tasks.quietly(() -> {
                    new WorldCamera().settle(1, 1);
                    return Pose.at(Vec3.ZERO).matrix();
                }),
                unused -> {});
        flight = new CameraControls(this, eye, () -> drawnLevel.level().ground());
        level = new LevelNode(drawnLevel, palette, new SimpleObjectProperty<>(Color.WHITE), shadows, this::repaint);
        zones = new ZoneNode(drawnLevel);

        haze.node().visibleProperty().bind(options.hazy());
        Group root = scene.root(sky, level, zones, haze);
        Stream.of(sky.backdrop(), canvas).forEach(node -> node.visibleProperty().bind(reveal.shown()));

        getChildren().addAll(sky.backdrop(), subScene(root, options.smooth().getValue()), trueLight.node(), canvas);
        options.smooth().addListener((property, before, after) -> {
            SubScene old = (SubScene) getChildren().get(1);
            old.setRoot(new Group());
            old.setCamera(null);
            getChildren().set(1, subScene(root, after));
        });
        Stream.<ObservableValue<?>>of(options.time(), options.shaded(), options.trueLight())
                .forEach(option -> option.addListener((property, before, after) -> repaint()));
    }

    private SubScene subScene(Group root, boolean smooth) {
        SubScene picture =
                new SubScene(root, 1, 1, true, smooth ? SceneAntialiasing.BALANCED : SceneAntialiasing.DISABLED);
        picture.widthProperty().bind(widthProperty().map(width -> Math.max(1, width.doubleValue())));
        picture.heightProperty().bind(heightProperty().map(height -> Math.max(1, height.doubleValue())));
        picture.setCamera(camera.node());
        // JavaFX draws +y downwards. Turning the picture over, not the scene, keeps faces and normals the right way
        // out.
        picture.setScaleY(-1);
        picture.visibleProperty().bind(reveal.shown());
        picture.setManaged(false);
        picture.setMouseTransparent(true);
        return picture;
    }

    public static Affine affine(Matrix4dc m) {
        return new Affine(
                m.m00(), m.m10(), m.m20(), m.m30(), m.m01(), m.m11(), m.m21(), m.m31(), m.m02(), m.m12(), m.m22(),
                m.m32());
    }

    /** A colour for a see-through material. JavaFX blends 3D colours as if they were multiplied by their opacity. */
    public static Color translucent(int colour, double opacity) {
        return WorldCanvas.colour(Colours.times(colour, opacity)).deriveColor(0, 1, 1, opacity);
    }

    /** For other features' nodes, in game coordinates. They are evenly lit, and drawn after the level. */
    public Group extras() {
        return scene.extras;
    }

    /** The same for what lies on the ground. It is drawn before the faces of volumes, which would hide it. */
    public Group onGround() {
        return scene.onGround;
    }

    /** Lets frames take as long as they need until the next picture. For a map that comes with the window, before anyone can use that. */
    public void hurryFirstPicture(boolean hurried) {
        reveal.hurry(hurried);
    }

    @Override
    public void skipFrame() {
        if (!reveal.isHurried()) {
            super.skipFrame();
        }
    }

    public TrueLight trueLight() {
        return trueLight;
    }

    /** Draws models that are not part of the level, in place of those that this owner gave before. */
    public void showLoose(Object owner, List<PlacedModel> models) {
        if (!models.equals(Objects.requireNonNullElse(loose.put(owner, models), List.of()))) {
            repaint();
        }
    }

    /** Draws these things moved by a matrix, for a drag of too many to edit at each step. An empty set ends it. */
    public void carry(Set<ThingId> ids, Matrix4x3fc by) {
        level.carry(ids, by);
        repaint();
    }

    /** Those of the objects, trees and buildables in the last frame. */
    public int triangles() {
        return level.triangles();
    }

    public Viewpoint viewpoint() {
        return new Viewpoint(Vec3.of(eye.position), eye.yaw(), eye.pitch());
    }

    /** The distance from the camera at which drawing starts, in metres. */
    public double nearest() {
        return camera.node().getNearClip();
    }

    @Override
    public Runnable addSeeThrough(DrawnLevel other, ObservableValue<Vec3> offset, ObservableDoubleValue opacity) {
        GhostNode seeThrough = new GhostNode(
                new LevelNode(
                        other,
                        palette,
                        Bindings.createObjectBinding(() -> translucent(0xFFFFFF, opacity.get()), opacity),
                        shadows,
                        this::repaint),
                offset);
        Group group = new Group(
                seeThrough.node.markers(),
                seeThrough.node.lit(),
                seeThrough.node.cards(),
                seeThrough.node.leaves(),
                seeThrough.node.glass());
        group.translateXProperty().bind(offset.map(Vec3::x));
        group.translateYProperty().bind(offset.map(Vec3::y));
        group.translateZProperty().bind(offset.map(Vec3::z));
        ghosts.add(seeThrough);
        scene.otherLevels.getChildren().add(group);
        return () -> {
            ghosts.remove(seeThrough);
            scene.otherLevels.getChildren().remove(group);
        };
    }

    @Override
    protected boolean advance(double seconds) {
        boolean moving = flight.advance(seconds);
        eye.settle(getWidth(), getHeight());
        double altitude =
                Math.abs(eye.position.y - drawnLevel.level().ground().heightAt(eye.position.x, eye.position.z));
        camera.follow(eye, altitude, flight.isSuspended());
        Daylight day = Daylight.of(drawnLevel.level(), options.time().get());
        Layers shown = layers.getValue();
        List<PlacedModel> looseModels =
                loose.values().stream().flatMap(List::stream).toList();
        FrameBudget pass = new FrameBudget(eye, worker, seconds, reveal.isHurried()).at(Vec3.ZERO);
        level.refresh(pass, shown, looseModels.stream());
        zones.refresh(pass, shown);
        light(day, pass, looseModels);
        Box ground = level.groundBox().union(Box.around(Vec3.ZERO, Vec3.ZERO));
        double floor = zones.openSea().stream()
                .filter(sea -> sea < eye.position.y)
                .findFirst()
                .orElse(ground.minY());
        haze.show(Haze.of(day, altitude), eye.position, floor, Math.max(eye.position.y, ground.maxY()) + 40);
        for (GhostNode ghost : ghosts) {
            ghost.node.refresh(pass.at(ghost.offset.getValue()), shown.forOtherLevel(), Stream.empty());
            ghost.node.shading().refresh(pass, shown, Optional.empty(), false);
        }
        if (flight.isLooking()) {
            new WorldCanvas(
                            canvas.getGraphicsContext2D(),
                            this,
                            drawnLevel.level().ground())
                    .label(
                            ray(getWidth() / 2, getHeight() - 30).at(10),
                            Math.round(flight.speed().get()) + " m/s",
                            Color.WHITE);
        }
        reveal.follow(drawnLevel, pass);
        // Each frame costs, even one that shows nothing, and the worker asks for the next.
        return moving || (pass.wantsAnother() && (reveal.shown().getValue() || worker.isIdle()));
    }

    /** Shadows and clouds wait for the level's first picture, and for its models. */
    private void light(Daylight day, FrameBudget pass, List<PlacedModel> looseModels) {
        Layers shown = layers.getValue();
        boolean shaded = options.shaded().getValue() && level.isFilledIn();
        sky.light(day);
        sky.follow(eye, getWidth(), getHeight(), zones.openSea().isPresent(), shaded);
        zones.tintWater(day.tint(LightSlot.Tint.SEA));
        trueLight.follow(
                options.trueLight().getValue() && level.isFilledIn() && shown.shows(Layer.TERRAIN),
                new ViewPicture.Shot(
                        viewpoint(), eye.fieldOfView, (int) Math.ceil(getWidth()), (int) Math.ceil(getHeight())),
                Optional.ofNullable(getScene())
                        .map(Scene::getWindow)
                        .map(Window::getOutputScaleX)
                        .orElse(1.0),
                day,
                shown,
                looseModels);
        level.shading()
                .refresh(
                        pass,
                        shown,
                        Optional.of(Light.working(day)).filter(light -> shaded),
                        !trueLight.isBusy() && !drawnLevel.models().isLoading());
    }

    /** Whether it has also drawn its shadows and its sky. */
    public boolean isLit() {
        return isSettled() && !level.shading().isBusy() && !sky.isBusy();
    }

    @Override
    public boolean isSettled() {
        return super.isSettled() && worker.isIdle();
    }

    @Override
    public void reset() {
        flight.glideTo(null);
        Framing.overview(eye, home(), drawnLevel.level().ground());
    }

    /** Puts the camera somewhere at once. Angles are in degrees; a positive pitch looks down. */
    public void place(Vec3 position, double yaw, double pitch) {
        eye.position.set(position.toVector());
        eye.look(yaw, pitch);
        flight.glideTo(null);
    }

    /** Takes the camera from the user, for a player's eyes and field of view. */
    public void seeAsPlayer(Vec3 eyes, double yaw, double pitch, double fieldOfView) {
        flight.suspend(true);
        eye.fieldOfView = fieldOfView;
        place(eyes, yaw, pitch);
        repaint();
    }

    /** Gives the camera back, where it is. */
    public void stopSeeingAsPlayer() {
        flight.suspend(false);
        eye.fieldOfView = Viewpoint.FIELD_OF_VIEW;
        repaint();
    }

    @Override
    public void flyTo(Vec3 centre, double radius) {
        flight.glideTo(
                Framing.turnTowards(eye, centre, radius, drawnLevel.level().ground()));
    }

    @Override
    public boolean isSteering() {
        return flight.isSteering();
    }

    @Override
    public boolean isFlat() {
        return false;
    }

    @Override
    public @Nullable Point2D project(Vec3 point) {
        Vector3d seen = eye.toView(point);
        return seen.z > 0.01
                ? new Point2D(
                        getWidth() / 2 + eye.focalLength() * seen.x / seen.z,
                        getHeight() / 2 - eye.focalLength() * seen.y / seen.z)
                : null;
    }

    @Override
    public double depth(Vec3 point) {
        return eye.toView(point).z;
    }

    @Override
    public Ray ray(double x, double y) {
        return new Ray(
                new Vector3d(eye.position),
                eye.toWorld(x - getWidth() / 2, getHeight() / 2 - y, eye.focalLength())
                        .normalize(),
                0,
                LEEWAY / eye.focalLength());
    }

    @Override
    public double metresPerPixel(Vec3 at) {
        return Math.max(0.1, depth(at)) / eye.focalLength();
    }

    /** Whole cells are drawn, so a figure may show from somewhat beyond its reach. */
    @Override
    public boolean shows(DrawDistance reach, Box box) {
        return box.distanceTo(eye.position) <= 1.25 * reach.metres();
    }
}
