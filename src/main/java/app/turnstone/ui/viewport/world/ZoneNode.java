package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.StandIn;
import app.turnstone.model.StandInShape;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.render.GroundColours;
import app.turnstone.render.figure.DrawDistance;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Figures;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Changes;
import app.turnstone.things.Pose;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import app.turnstone.ui.viewport.scene.Outlines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.MeshView;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** What is see-through in a level: water, volumes, and the fences that mark navigation areas and the border. */
final class ZoneNode implements DrawnLevel.Listener {
    /** The legacy sea is drawn out to the horizon, where the game hides its edge in fog. */
    private static final double HORIZON = 60_000;

    /** The radius from which a volume is only a faint outline. */
    private static final double VEILING = 300;

    private static final double BACKSTAGE = 90;

    /** {@code foot} is the part of its box that is nearest to the ground. */
    private record VolumeNodes(
            Figure figure, Volume volume, Box box, Box foot, MeshView faces, MeshView edges, MeshView marker) {}

    private final DrawnLevel drawnLevel;

    private final Group water = new Group();
    private final Group edges = new Group();
    private final Group faces = new Group();
    private final PhongMaterial waterMaterial = new PhongMaterial();
    private final Map<ThingId, VolumeNodes> volumes = new HashMap<>();
    private final Fences fences;
    private final Map<List<Object>, PhongMaterial> materials = new HashMap<>();
    private final Map<Volume.Form, Mesh> solidMeshes =
            Map.of(Volume.Form.BOX, unitBox(), Volume.Form.SPHERE, unitSphere());
    private final Map<Volume.Form, Mesh> edgeMeshes =
            Map.of(Volume.Form.BOX, unitEdges(Volume.Form.BOX), Volume.Form.SPHERE, unitEdges(Volume.Form.SPHERE));

    private OptionalDouble openSea = OptionalDouble.empty();

    ZoneNode(DrawnLevel drawnLevel) {
        this.drawnLevel = drawnLevel;
        fences = new Fences(drawnLevel, this::material);
        drawnLevel.addListener(this);
    }

    /** The height of the open water that the level lies in; none where it has only ponds, or no water. */
    OptionalDouble openSea() {
        return openSea;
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
        waterMaterial.setDiffuseColor(WorldView.translucent(colour, GroundColours.SURFACE));
    }

    @Override
    public void replaced() {
        volumes.clear();
        fences.clear();
        drawnLevel.all(Layer.VOLUMES).forEach(this::add);
        buildWater();
    }

    @Override
    public void changed(DrawnLevel.Change change) {
        Changes things = change.things();
        Stream.of(things.removed(), things.changed(), things.added())
                .flatMap(List::stream)
                .filter(id -> id.kind() == ThingKind.VOLUME)
                .forEach(id -> {
                    volumes.remove(id);
                    drawnLevel.figures().find(id).ifPresent(this::add);
                });
        change.ground().stream().filter(GroundChanges.Patch::shape).forEach(patch -> fences.touch(patch.area()));
        if (change.movesWater()) {
            fences.clear();
            buildWater();
        }
    }

    void refresh(FrameBudget pass, Layers layers) {
        water.setVisible(layers.shows(Layer.WATER));

        List<Node> opaque = new ArrayList<>();
        List<Node> translucent = new ArrayList<>(fences.refresh(
                pass,
                layers,
                volumes.values().stream()
                        .filter(nodes -> Outlines.isCircle(nodes.figure.thing()) && layers.shows(nodes.figure.thing()))
                        .collect(Collectors.toMap(
                                VolumeNodes::box, nodes -> nodes.figure.colour(), (first, second) -> first))));
        // Each hides what is drawn after it and lies behind it, so the small ones go first.
        volumes.values().stream()
                .filter(nodes -> layers.shows(nodes.figure.thing()))
                .sorted(Comparator.comparingDouble(nodes -> nodes.volume.radius()))
                .forEach(nodes -> {
                    double reach = Figures.isBackstage(nodes.figure.thing())
                            ? BACKSTAGE
                            : DrawDistance.NEAR.metres() + 30 * nodes.box.radius();
                    if (pass.sees(nodes.box) && pass.distance(nodes.foot) < reach) {
                        boolean solid = !Outlines.isCircle(nodes.figure.thing());
                        if (solid) {
                            opaque.add(nodes.edges);
                        }
                        // Faces this large or this near would veil the whole level, and water has its surface already.
                        if (solid
                                && nodes.volume.radius() < Math.min(VEILING, 40 + pass.distance(nodes.box))
                                && nodes.figure.thing().item().orElseThrow().type() != ItemType.WATER) {
                            translucent.add(nodes.faces);
                        }
                        if (pass.distance(nodes.figure.box()) < DrawDistance.NEAR.metres()) {
                            opaque.add(nodes.marker);
                        }
                    }
                });
        Meshes.show(edges, opaque);
        Meshes.showInOrder(faces, translucent);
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
        Box box = Box.around(volume.position(), volume.halfBounds());
        float level = (float) Math.max(
                box.minY(),
                Math.min(
                        box.maxY(),
                        drawnLevel
                                .level()
                                .ground()
                                .heightAt(
                                        volume.position().x(), volume.position().z())));
        volumes.put(
                figure.thing().id(),
                new VolumeNodes(
                        figure,
                        volume,
                        box,
                        new Box(box.minX(), level, box.minZ(), box.maxX(), level, box.maxZ()),
                        solid,
                        outline,
                        marker));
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
        Optional<Volume> sea = Water.of(drawnLevel.level()).legacySea();
        List<Volume> bodies = GroundColours.visibleWater(drawnLevel.level());
        openSea = bodies.stream()
                .filter(body ->
                        Math.min(body.halfBounds().x(), body.halfBounds().z()) >= TileCoord.SIDE / 2.0)
                .mapToDouble(body -> body.position().y() + body.halfBounds().y())
                .min();
        ShapeBuilder panes = new ShapeBuilder();
        for (Volume body : bodies) {
            Vec3 size = sea.filter(body::equals).isPresent()
                    ? Vec3.of(2 * HORIZON, body.scale().y(), 2 * HORIZON)
                    : Vec3.of(body.scale().toVector().absolute());
            if (size.isFinite() && body.position().isFinite()) {
                top(panes, new Volume(body.form(), body.position(), body.rotation(), size));
            }
        }
        MeshView surface = Meshes.view(Meshes.mesh(panes.build()), waterMaterial);
        surface.setCullFace(CullFace.NONE);
        water.getChildren().setAll(surface);
    }

    /** In squares, since the depth of a pixel on one huge triangle is too rough to meet the shore cleanly. */
    private static void top(ShapeBuilder mesh, Volume box) {
        int squares = box.radius() > TileCoord.SIDE ? 16 : 1;
        BiFunction<Integer, Integer, Vec3> corner = (column, row) -> Vec3.of(box.toWorld(
                Math.pow(2.0 * column / squares - 1, 3) / 2, 0.5, Math.pow(2.0 * row / squares - 1, 3) / 2));
        for (int i = 0; i < squares * squares; i++) {
            int column = i % squares;
            int row = i / squares;
            mesh.quad(
                    corner.apply(column, row),
                    corner.apply(column, row + 1),
                    corner.apply(column + 1, row + 1),
                    corner.apply(column + 1, row),
                    0);
        }
    }

    private static Mesh unitBox() {
        return Meshes.mesh(
                new StandIn(StandInShape.BOX, Vec3.ONE, 0.5, 0).marker().shape(Model.Detail.FINE));
    }

    private static Mesh unitSphere() {
        ShapeBuilder mesh = new ShapeBuilder();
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
        return Meshes.mesh(mesh.build());
    }

    private static Mesh unitEdges(Volume.Form form) {
        ShapeBuilder mesh = new ShapeBuilder();
        for (List<Vec3> path : Outlines.of(new Volume(form, Vec3.ZERO, new Quaterniond(), Vec3.ONE))) {
            IntStream.range(1, path.size()).forEach(i -> mesh.line(path.get(i - 1), path.get(i), 0));
        }
        return Meshes.mesh(mesh.build());
    }
}
