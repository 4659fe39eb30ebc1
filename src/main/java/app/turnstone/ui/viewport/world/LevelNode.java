package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.model.RoadMesh;
import app.turnstone.model.shape.Model.Detail;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.render.MeshData;
import app.turnstone.render.TerrainPatch;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.FigureSet;
import app.turnstone.render.figure.Layer;
import app.turnstone.render.figure.TriangleBudget;
import app.turnstone.things.ThingId;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import app.turnstone.unity.StoredMaterial.Blend;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.MeshView;
import org.joml.Matrix4d;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * What is solid in one level: its ground, its roads and its figures. Those that the last edit changed are lifted out of
 * the merged meshes, so that each further step of a drag costs the same however dense the level is.
 */
final class LevelNode implements DrawnLevel.Listener {
    private static final Set<Layer> MODELLED = Set.of(Layer.OBJECTS, Layer.TREES, Layer.BUILDABLES);

    private record Lifted(Figure figure, double remoteness) implements TriangleBudget.Claim {
        @Override
        public int triangles(Detail detail) {
            return figure.shape(detail).triangles();
        }
    }

    private final DrawnLevel drawnLevel;
    private final Materials materials;
    private final TerrainNode terrain;
    private final GroundShading shading;
    private final Group solids = new Group();
    private final Group leaves = new Group();
    private final Group cards = new Group();
    private final Group glass = new Group();
    private final Group markers = new Group();
    private final Group roads = new Group();
    private final Group carriedGroup = new Group();
    private final Group lit;
    private final FigureCells cells;
    private final FigureCells markerCells;
    private final FigureCells carriedCells;
    private final SeparateModels instances;
    private final IdentityHashMap<RoadCurve, List<MeshView>> ribbons = new IdentityHashMap<>();
    private Set<ThingId> lifted = Set.of();

    /** Those lifted before, which are still drawn singly until their cells are built again. */
    private final Set<ThingId> returning = new HashSet<>();

    private Set<ThingId> carried = Set.of();
    private Matrix4x3fc carriedBy = new Matrix4x3f();
    private int triangles;
    private Layers filter = Layers.ALL;

    /** The meshes of a figure set that was replaced stay on show until those of the new one are built. */
    private boolean replacing;

    /** Until the first whole picture, the ground comes before what stands on it. */
    private boolean filledIn;

    LevelNode(
            DrawnLevel drawnLevel, Image palette, ObservableValue<Color> tint, Tasks.Queue shadows, Runnable repaint) {
        this.drawnLevel = drawnLevel;
        materials = new Materials(palette, tint);
        shading = new GroundShading(drawnLevel, shadows, repaint);
        terrain = new TerrainNode(materials, shading);
        instances = new SeparateModels(materials);
        cells = new FigureCells(
                materials,
                instances,
                figure -> isShown(figure)
                        && !isLifted(figure)
                        && !carried.contains(figure.thing().id()),
                box -> box,
                true);
        markerCells = new FigureCells(materials, instances, this::isShown, box -> box, false);
        carriedCells = new FigureCells(
                materials,
                instances,
                figure -> isShown(figure) && carried.contains(figure.thing().id()),
                box -> box.transformed(carriedBy),
                false);
        lit = new Group(solids, roads, terrain.node(), carriedGroup);
        terrain.show(drawnLevel.level(), drawnLevel.models(), List.of());
        drawnLevel.addListener(this);
    }

    /** Whatever its layer, since whole layers are left out later. */
    private boolean isShown(Figure figure) {
        return !filter.hiddenThings().contains(figure.thing().id())
                && figure.box().minY() < filter.ceiling();
    }

    /** One that is cut by the slice stays in its cell, which does the cutting. */
    private boolean isLifted(Figure figure) {
        return lifted.contains(figure.thing().id()) && figure.box().maxY() <= filter.ceiling();
    }

    /** What is opaque, and has the level's own light on it. */
    Group lit() {
        return lit;
    }

    /** Cut-outs, whose soft edges need what lies behind them to be drawn first. */
    Group leaves() {
        return leaves;
    }

    /** Pictures of distant trees, which have their shading in them. */
    Group cards() {
        return cards;
    }

    GroundShading shading() {
        return shading;
    }

    /** Whether it has once drawn all that was in sight. */
    boolean isFilledIn() {
        return filledIn;
    }

    Group glass() {
        return glass;
    }

    /** What must stay visible by night. */
    Group markers() {
        return markers;
    }

    Box groundBox() {
        return terrain.box();
    }

    /** Those of objects, trees and buildables in the last frame. */
    int triangles() {
        return triangles;
    }

    /** Draws these things moved by a matrix, without the level changing. */
    void carry(Set<ThingId> ids, Matrix4x3fc by) {
        if (ids != carried) {
            carried = ids;
            cells.touchAll();
            carriedCells.clear();
        }
        carriedBy = by;
        carriedGroup.getTransforms().setAll(WorldView.affine(new Matrix4d(by)));
    }

    @Override
    public void replaced() {
        replacing = drawnLevel.level() != Level.EMPTY && triangles > 0;
        returning.clear();
        lifted = Set.of();
        Stream.of(cells, markerCells, carriedCells).forEach(FigureCells::clear);
        ribbons.clear();
        shading.touchAll();
        terrain.show(
                drawnLevel.level(),
                drawnLevel.models(),
                GroundChanges.between(terrain.ground(), drawnLevel.level().ground()));
        if (drawnLevel.level() == Level.EMPTY) {
            triangles = 0;
            filledIn = false;
            shading.clear();
            Stream.of(solids, leaves, cards, glass, markers, roads, carriedGroup, (Group) terrain.node())
                    .forEach(group -> group.getChildren().clear());
        }
    }

    @Override
    public void changed(DrawnLevel.Change change) {
        if (!change.ground().isEmpty() || change.movesWater()) {
            terrain.show(drawnLevel.level(), drawnLevel.models(), change.ground());
        }
        // Models that arrive change no level, and will not move again.
        Set<ThingId> moved = change.before() == change.after()
                ? lifted
                : Set.copyOf(change.things().changed());
        if (!lifted.containsAll(moved)) {
            returning.addAll(lifted);
            lifted = moved;
            cells.touchAll();
        }
        Stream.of(cells, markerCells, carriedCells)
                .forEach(some -> some.touch(change.figures().cells()));
        change.roads().forEach(ribbons::remove);
        touchShadows(change);
    }

    private void touchShadows(DrawnLevel.Change change) {
        if (change.movesWater()) {
            shading.touchAll();
        }
        change.figures().bodies().stream()
                .filter(figure -> !figure.isMarker())
                .map(Figure::box)
                .forEach(shading::touch);
        change.roads().stream()
                .map(RoadCurve::box)
                .filter(box -> !box.isEmpty())
                .forEach(shading::touch);
        change.ground().stream()
                .filter(GroundChanges.Patch::shape)
                .forEach(patch -> Stream.of(change.before(), change.after())
                        .flatMap(level -> Stream.ofNullable(level.ground().tile(patch.tile())))
                        .forEach(tile -> shading.touch(
                                new TerrainPatch(patch.row(), patch.column(), patch.cells() / TerrainPatch.CELLS)
                                        .box(tile)
                                        .grown(HeightTile.SPACING))));
    }

    @Override
    public void retextured() {
        ribbons.clear();
        terrain.show(drawnLevel.level(), drawnLevel.models(), List.of());
    }

    /** Also draws some models that are not part of the level. The {@link #shading} has to be refreshed after it. */
    void refresh(FrameBudget pass, Layers layers, Stream<PlacedModel> loose) {
        if (layers.ceiling() != filter.ceiling() || !layers.hiddenThings().equals(filter.hiddenThings())) {
            Stream.of(cells, markerCells, carriedCells).forEach(FigureCells::touchAll);
            cells.cutAt(layers.ceiling());
        }
        filter = layers;
        terrain.node().setVisible(layers.shows(Layer.TERRAIN));
        terrain.refresh(pass);
        refreshRoads(pass, layers);
        FigureSet figures = drawnLevel.figures();
        Predicate<Layer> modelled = layer -> layers.shows(layer) && MODELLED.contains(layer);
        Set<FigureCells.Cell> moving =
                carried.isEmpty() ? Set.of() : new HashSet<>(carriedCells.inSight(figures, modelled, pass));
        List<TriangleBudget.Claim> claims = new ArrayList<>(cells.inSight(figures, modelled, pass));
        claims.addAll(moving);
        Stream.concat(lifted.stream(), returning.stream())
                .distinct()
                .filter(id -> !carried.contains(id))
                .flatMap(id -> figures.find(id).stream())
                .filter(figure -> modelled.test(figure.layer())
                        && isShown(figure)
                        && figure.box().maxY() <= filter.ceiling()
                        && pass.sees(figure.box())
                        && pass.distance(figure.box()) <= figure.reach().metres())
                .forEach(figure ->
                        claims.add(new Lifted(figure, figure.reach().remoteness(pass.distance(figure.box())))));
        DrawList still = new DrawList();
        DrawList dragged = new DrawList();
        instances.begin();
        loose.forEach(model -> instances.add(model, Detail.FINE, pass.distance(model.box()), still));
        Map<TriangleBudget.Claim, Detail> shares = TriangleBudget.share(claims);
        if (filledIn) {
            pass.renew();
        }
        shares.forEach((claim, detail) -> {
            if (claim instanceof FigureCells.Cell cell) {
                cell.draw(detail, pass, moving.contains(cell) ? dragged : still);
            }
        });
        if (!pass.isUnfinished()) {
            returning.clear();
        }
        shares.forEach((claim, detail) -> {
            if (claim instanceof Lifted one && (isLifted(one.figure) || !returning.isEmpty())) {
                instances.add(one.figure.placed(), detail, pass.distance(one.figure.box()), still);
            }
        });
        replacing &= pass.isUnfinished();
        filledIn |= !pass.isUnfinished() && !terrain.box().isEmpty();
        if (!replacing) {
            triangles = still.triangles() + dragged.triangles();
            Meshes.show(solids, still.of(Blend.OPAQUE));
            Meshes.showInOrder(cards, still.cards().of(Blend.TRANSLUCENT));
            Meshes.showInOrder(leaves, still.of(Blend.CUT_OUT));
            Meshes.showInOrder(glass, still.of(Blend.TRANSLUCENT));
            Meshes.showInOrder(
                    carriedGroup,
                    Stream.of(Blend.values())
                            .flatMap(blend -> dragged.of(blend).stream())
                            .toList());
        }
        // A volume's marker is drawn with its outline, since volumes are hidden by type.
        DrawList marks = new DrawList();
        markerCells
                .inSight(
                        figures,
                        layer -> layers.shows(layer) && !MODELLED.contains(layer) && layer != Layer.VOLUMES,
                        pass)
                .forEach(cell -> cell.draw(Detail.FINE, pass, marks));
        Meshes.show(markers, marks.of(Blend.OPAQUE));
    }

    private void refreshRoads(FrameBudget pass, Layers layers) {
        List<Node> shown = new ArrayList<>();
        for (RoadCurve road : drawnLevel.roads().values()) {
            if (layers.shows(Layer.ROAD_SURFACES)
                    && !road.box().isEmpty()
                    && pass.sees(road.box())
                    && (ribbons.containsKey(road) || pass.mayBuild())) {
                for (MeshView ribbon : ribbons.computeIfAbsent(
                        road,
                        curve ->
                                pass.spend(RoadMesh.of(curve, drawnLevel.level(), drawnLevel.models())).parts().stream()
                                        .map(part -> materials.view(part, Meshes.mesh(MeshData.of(part))))
                                        .toList())) {
                    ribbon.setTranslateY(lift(road, pass));
                    shown.add(ribbon);
                }
            }
        }
        Meshes.show(roads, shown);
    }

    /** Far ground is coarser, and would swallow a road that lay exactly on the true one. */
    static double lift(RoadCurve road, FrameBudget pass) {
        return Math.min(3, Math.rint(pass.distance(road.box()) / 40) * 0.08);
    }
}
