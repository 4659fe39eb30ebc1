package app.turnstone.ui.view.world;

import app.turnstone.edit.place.Changes;
import app.turnstone.edit.place.Kind;
import app.turnstone.edit.place.NewThings;
import app.turnstone.edit.place.Pose;
import app.turnstone.edit.place.ThingId;
import app.turnstone.edit.place.space.Box;
import app.turnstone.edit.place.space.GroundChanges;
import app.turnstone.edit.place.space.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.picture.GroundColours;
import app.turnstone.picture.TerrainPatch;
import app.turnstone.picture.Triangles;
import app.turnstone.picture.figure.Figure;
import app.turnstone.picture.figure.FigureSet;
import app.turnstone.picture.figure.Figures;
import app.turnstone.picture.figure.Layer;
import app.turnstone.picture.figure.Model;
import app.turnstone.picture.figure.Reach;
import app.turnstone.ui.view.scene.Layers;
import app.turnstone.ui.view.scene.Outlines;
import app.turnstone.ui.view.scene.Scenery;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.MeshView;
import org.joml.Matrix4x3f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** What is see-through in a level: water, volumes, and the fences that mark navigation areas and the border. */
final class ZoneNode implements Scenery.Listener {
    /** The legacy sea is drawn out to the horizon, where the game hides its edge in fog. */
    private static final double HORIZON = 60_000;

    /** The radius from which a volume is only a faint outline. */
    private static final double VEILING = 300;
    /** Open water gets a floor this far under the lowest ground, or the sky would show through it. */
    private static final double BED = 200;

    private static final double FENCE_STEP = 12;
    private static final int BORDER = 0xFF6B5E;

    private record VolumeNodes(Figure figure, Volume volume, MeshView faces, MeshView edges, MeshView marker) {}

    private record Fence(Box area, int colour) {}

    private final Scenery scenery;
    private final Group seabed = new Group();
    private final Group water = new Group();
    private final Group edges = new Group();
    private final Group faces = new Group();
    private final PhongMaterial waterMaterial = new PhongMaterial();
    private final Map<ThingId, VolumeNodes> volumes = new HashMap<>();
    private final Map<Fence, MeshView> fences = new HashMap<>();
    private final Map<List<Object>, PhongMaterial> materials = new HashMap<>();
    private final Map<Volume.Form, Mesh> solidMeshes =
            Map.of(Volume.Form.BOX, unitBox(), Volume.Form.SPHERE, unitSphere());
    private final Map<Volume.Form, Mesh> edgeMeshes =
            Map.of(Volume.Form.BOX, unitEdges(Volume.Form.BOX), Volume.Form.SPHERE, unitEdges(Volume.Form.SPHERE));

    ZoneNode(Scenery scenery) {
        this.scenery = scenery;
        scenery.addListener(this);
    }

    /** Opaque, and lit as the ground is. */
    Group seabed() {
        return seabed;
    }

    Group water() {
        return water;
    }

    /** Opaque, so drawn before the water. */
    Group edges() {
        return edges;
    }

    Group faces() {
        return faces;
    }

    void tintWater(int colour) {
        waterMaterial.setDiffuseColor(WorldView.translucent(colour, 0.35));
    }

    @Override
    public void replaced() {
        volumes.clear();
        fences.clear();
        scenery.all(Layer.VOLUMES).forEach(this::add);
        buildWater();
    }

    @Override
    public void changed(
            Level before,
            List<GroundChanges.Patch> ground,
            Changes things,
            FigureSet.Touched figures,
            List<RoadCurve> roads) {
        Stream.of(things.removed(), things.changed(), things.added())
                .flatMap(List::stream)
                .filter(id -> id.kind() == Kind.VOLUME)
                .forEach(id -> {
                    volumes.remove(id);
                    scenery.figures().find(id).ifPresent(this::add);
                });
        fences.keySet()
                .removeIf(fence ->
                        ground.stream().anyMatch(patch -> patch.shape() && crosses(patch.area(), fence.area)));
        if (before.differs(scenery.level(), LevelFile.HIERARCHY, LevelFile.LIGHTING, LevelFile.CONFIG)
                && !GroundColours.visibleWater(before).equals(GroundColours.visibleWater(scenery.level()))) {
            buildWater();
        }
    }

    private static boolean crosses(Box patch, Box area) {
        return Box.column(area.minX(), area.minZ(), area.maxX(), area.maxZ()).intersects(patch)
                && (patch.minX() <= area.minX()
                        || patch.maxX() >= area.maxX()
                        || patch.minZ() <= area.minZ()
                        || patch.maxZ() >= area.maxZ());
    }

    void refresh(Pass pass, Layers layers) {
        water.setVisible(layers.shows(Layer.WATER));
        seabed.setVisible(layers.shows(Layer.WATER));
        List<Node> opaque = new ArrayList<>();
        List<Node> translucent = new ArrayList<>();
        List<Fence> wanted = wantedFences(layers);
        fences.keySet().retainAll(new HashSet<>(wanted));
        wanted.stream()
                .filter(fence -> fences.containsKey(fence) || pass.mayBuild())
                .forEach(fence -> translucent.add(fences.computeIfAbsent(fence, key -> build(key, pass))));
        // Each hides what is drawn after it and lies behind it, so the small ones go first.
        volumes.values().stream()
                .filter(nodes -> layers.shows(nodes.figure.thing()))
                .sorted(Comparator.comparingDouble(nodes -> nodes.volume.radius()))
                .forEach(nodes -> {
                    Box box = Box.around(nodes.volume.position(), nodes.volume.halfBounds());
                    double distance = pass.distance(box);
                    if (pass.sees(box) && distance < Reach.NEAR.metres() + 30 * box.radius()) {
                        opaque.add(nodes.edges);
                        // Faces this large would veil the whole level, and water has its surface already.
                        if (nodes.volume.radius() < VEILING
                                && nodes.figure.thing().item().orElseThrow().type() != ItemType.WATER) {
                            translucent.add(nodes.faces);
                        }
                        if (pass.distance(nodes.figure.box()) < Reach.NEAR.metres()) {
                            opaque.add(nodes.marker);
                        }
                    }
                });
        Meshes.show(edges, opaque);
        if (!faces.getChildren().equals(translucent)) {
            faces.getChildren().setAll(translucent);
        }
    }

    private List<Fence> wantedFences(Layers layers) {
        List<Fence> wanted = new ArrayList<>();
        if (layers.shows(Layer.NAVIGATION)) {
            scenery.navigationAreas().stream()
                    .distinct()
                    .forEach(area -> wanted.add(new Fence(area, Figures.NAVIGATION)));
        }
        Level level = scenery.level();
        if (layers.shows(Layer.BORDER) && level != Level.EMPTY && level.config().bool("Use_Legacy_Clip_Borders")) {
            wanted.add(
                    new Fence(Box.around(Vec3.ZERO, Vec3.all(level.info().size().playableHalf())), BORDER));
        }
        return wanted;
    }

    private MeshView build(Fence fence, Pass pass) {
        Ground ground = scenery.level().ground();
        double floor = fence.colour == BORDER ? Water.of(scenery.level()).seaLevel() : -TileCoord.SIDE;
        Triangles mesh = new Triangles();
        List<Vec3> corners = Outlines.rectangle(fence.area, 0);
        for (int side = 0; side < 4; side++) {
            Vec3 start = corners.get(side);
            Vec3 edge = corners.get(side + 1).minus(start);
            int pieces = (int) Math.max(1, Math.min(256, edge.length() / FENCE_STEP));
            List<Vec3> posts = IntStream.rangeClosed(0, pieces)
                    .mapToObj(i -> start.plus(edge.times(i / (double) pieces)))
                    .map(post -> post.withY(Math.max(floor, ground.heightAt(post.x(), post.z())) - 1))
                    .toList();
            Vec3 up = new Vec3(0, fence.colour == BORDER ? 12 : 3.5f, 0);
            IntStream.range(0, pieces)
                    .forEach(i -> mesh.quad(
                            posts.get(i),
                            posts.get(i + 1),
                            posts.get(i + 1).plus(up),
                            posts.get(i).plus(up),
                            0));
        }
        MeshView view = Meshes.view(Meshes.mesh(pass.spend(mesh.done())), material(fence.colour, 0.45));
        view.setCullFace(CullFace.NONE);
        return view;
    }

    private void add(Figure figure) {
        Volume volume = figure.thing().item().orElseThrow().volume();
        Vec3 size = volume.form() == Volume.Form.SPHERE
                ? Vec3.all(2 * volume.radius())
                : Vec3.of(volume.scale().toVector().absolute().max(new Vector3d(0.01)));
        Pose pose = new Pose(
                volume.position(), volume.form() == Volume.Form.SPHERE ? new Quaterniond() : volume.rotation(), size);
        MeshView solid = placed(solidMeshes.get(volume.form()), material(figure.colour(), 0.22), pose);
        MeshView outline = placed(
                edgeMeshes.get(volume.form()), material(figure.colour(), volume.radius() < VEILING ? 0.8 : 0.3), pose);
        outline.setDrawMode(DrawMode.LINE);
        outline.setCullFace(CullFace.NONE);
        MeshView marker =
                placed(solidMeshes.get(Volume.Form.BOX), material(figure.colour(), 1), Pose.at(volume.position()));
        volumes.put(figure.thing().id(), new VolumeNodes(figure, volume, solid, outline, marker));
    }

    private static MeshView placed(@Nullable Mesh mesh, PhongMaterial material, Pose pose) {
        MeshView view = Meshes.view(Objects.requireNonNull(mesh), material);
        view.getTransforms().add(WorldView.affine(pose.matrix()));
        return view;
    }

    private PhongMaterial material(int colour, double opacity) {
        return materials.computeIfAbsent(
                List.of(colour, opacity), key -> new PhongMaterial(WorldView.translucent(colour, opacity)));
    }

    private void buildWater() {
        Optional<Volume> sea = Water.of(scenery.level()).legacySea();
        Ground ground = scenery.level().ground();
        double lowest = ground.tiles().stream()
                        .mapToDouble(tile -> TerrainPatch.WHOLE.box(tile).minY())
                        .min()
                        .orElse(0)
                - BED;
        Triangles surfaces = new Triangles();
        Triangles beds = new Triangles();
        for (Volume body : GroundColours.visibleWater(scenery.level())) {
            boolean isSea = sea.filter(body::equals).isPresent();
            Volume drawn = isSea
                    ? new Volume(
                            body.form(),
                            body.position(),
                            body.rotation(),
                            Vec3.of(2 * HORIZON, body.scale().y(), 2 * HORIZON))
                    : body;
            Vec3 size = Vec3.of(drawn.scale().toVector().absolute());
            Volume upright = new Volume(drawn.form(), drawn.position(), drawn.rotation(), size);
            sheet(surfaces, upright, 0.5);
            if (size.x() >= TileCoord.SIDE && size.z() >= TileCoord.SIDE) {
                sheet(
                        beds,
                        new Volume(drawn.form(), drawn.position().withY(lowest), drawn.rotation(), size.withY(1)),
                        -0.5);
            }
        }
        MeshView surface = Meshes.view(Meshes.mesh(surfaces.done()), waterMaterial);
        surface.setCullFace(CullFace.NONE);
        water.getChildren().setAll(surface);
        seabed.getChildren().setAll(Meshes.view(Meshes.mesh(beds.done()), material(GroundColours.DEEP, 1)));
    }

    /** In squares, since the depth of a pixel on one huge triangle is too rough to meet the shore cleanly. */
    private static void sheet(Triangles mesh, Volume box, double height) {
        int squares = box.radius() > TileCoord.SIDE ? 16 : 1;
        IntToDoubleFunction line = i -> Math.pow(2.0 * i / squares - 1, 3) / 2;
        for (int i = 0; i < squares * squares; i++) {
            double x0 = line.applyAsDouble(i % squares);
            double x1 = line.applyAsDouble(i % squares + 1);
            double z0 = line.applyAsDouble(i / squares);
            double z1 = line.applyAsDouble(i / squares + 1);
            mesh.quad(
                    Vec3.of(box.toWorld(x0, height, z0)),
                    Vec3.of(box.toWorld(x0, height, z1)),
                    Vec3.of(box.toWorld(x1, height, z1)),
                    Vec3.of(box.toWorld(x1, height, z0)),
                    0);
        }
    }

    private static Mesh unitBox() {
        Triangles mesh = new Triangles();
        new Figure(
                        NewThings.navigationFlag(),
                        Model.BOX,
                        new Matrix4x3f().translation(0, -0.5f, 0),
                        0,
                        Box.NONE,
                        Reach.FAR)
                .triangles(mesh);
        return Meshes.mesh(mesh.done());
    }

    private static Mesh unitSphere() {
        Triangles mesh = new Triangles();
        BiFunction<Integer, Integer, Vec3> point = (around, up) ->
                Vec3.of(new Vector3d(0, -0.5, 0).rotateX(-Math.PI * up / 12).rotateY(Math.PI * around / 16));
        for (int i = 0; i < 32 * 12; i++) {
            int around = i % 32;
            int up = i / 32;
            mesh.quad(
                    point.apply(around, up),
                    point.apply(around + 1, up),
                    point.apply(around + 1, up + 1),
                    point.apply(around, up + 1),
                    0);
        }
        return Meshes.mesh(mesh.done());
    }

    private static Mesh unitEdges(Volume.Form form) {
        Triangles mesh = new Triangles();
        for (List<Vec3> path : Outlines.of(new Volume(form, Vec3.ZERO, new Quaterniond(), Vec3.ONE))) {
            IntStream.range(1, path.size()).forEach(i -> mesh.line(path.get(i - 1), path.get(i), 0));
        }
        return Meshes.mesh(mesh.done());
    }
}
