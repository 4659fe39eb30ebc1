package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.GroundChanges;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.level.Level;
import app.turnstone.render.RoadMesh;
import app.turnstone.render.Triangles;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Layer;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;

/** What is solid in one level: its ground, its roads, and its figures as one mesh for each cell of their index. */
final class LevelNode implements DrawnLevel.Listener {
    private record Wanted(SpatialIndex.Cell<Figure> cell, boolean marker, double distance) {}

    private final DrawnLevel drawnLevel;
    private final TerrainNode terrain;
    private final PhongMaterial material = new PhongMaterial();
    private final Group solids = new Group();
    private final Group markers = new Group();
    private final Group roads = new Group();
    private final Group lit;
    private final Map<SpatialIndex.Cell<Figure>, MeshView> cells = new HashMap<>();
    private final Set<SpatialIndex.Cell<Figure>> stale = new HashSet<>();
    private final IdentityHashMap<RoadCurve, MeshView> ribbons = new IdentityHashMap<>();
    /** The meshes of a figure set that was replaced, on show until those of the new one are built. */
    private List<Node> outgoing = List.of();

    LevelNode(DrawnLevel drawnLevel, Image palette, ObservableValue<Color> tint) {
        this.drawnLevel = drawnLevel;
        terrain = new TerrainNode(tint);
        material.setDiffuseMap(palette);
        material.diffuseColorProperty().bind(tint);
        lit = new Group(solids, roads, terrain.node());
        terrain.show(drawnLevel.things(), List.of());
        drawnLevel.addListener(this);
    }

    /** What the level's own light falls on. */
    Group lit() {
        return lit;
    }

    /** What must stay visible by night. */
    Group markers() {
        return markers;
    }

    @Override
    public void replaced() {
        outgoing = drawnLevel.level() == Level.EMPTY ? List.of() : List.copyOf(solids.getChildren());
        cells.clear();
        stale.clear();
        ribbons.clear();
        terrain.show(
                drawnLevel.things(),
                GroundChanges.between(terrain.ground(), drawnLevel.level().ground()));
        if (drawnLevel.level() == Level.EMPTY) {
            Stream.of(solids, markers, roads, (Group) terrain.node())
                    .forEach(group -> group.getChildren().clear());
        }
    }

    @Override
    public void changed(DrawnLevel.Change change) {
        if (!change.ground().isEmpty() || change.movesWater()) {
            terrain.show(drawnLevel.things(), change.ground());
        }
        for (SpatialIndex.Cell<Figure> cell : change.figures().cells()) {
            if (cell.values().isEmpty()) {
                cells.remove(cell);
                stale.remove(cell);
            } else {
                stale.add(cell);
            }
        }
        change.roads().forEach(ribbons::remove);
    }

    void refresh(FrameBudget pass, Layers layers) {
        terrain.refresh(pass);
        refreshRoads(pass, layers);
        List<Wanted> wanted = new ArrayList<>();
        drawnLevel.figures().groups().forEach((group, index) -> {
            // A volume's marker is drawn with its outline, since volumes are hidden by type.
            if (layers.shows(group.layer()) && group.layer() != Layer.VOLUMES) {
                index.cells(
                        box -> pass.distance(box) <= group.reach().metres() && pass.sees(box),
                        cell -> wanted.add(new Wanted(
                                cell, cell.values().get(0).isMarker(), pass.distance(SpatialIndex.box(cell)))));
            }
        });
        wanted.sort(Comparator.comparingDouble(Wanted::distance));
        List<Node> shownSolids = new ArrayList<>();
        List<Node> shownMarkers = new ArrayList<>();
        for (Wanted next : wanted) {
            if ((!cells.containsKey(next.cell) || stale.contains(next.cell)) && pass.mayBuild()) {
                cells.put(
                        next.cell,
                        Meshes.view(
                                Meshes.mesh(pass.spend(
                                        Triangles.of(next.cell.values()).done())),
                                material));
                stale.remove(next.cell);
            }
            Optional.ofNullable(cells.get(next.cell)).ifPresent((next.marker ? shownMarkers : shownSolids)::add);
        }
        outgoing = pass.isUnfinished() ? outgoing : List.of();
        Meshes.show(solids, outgoing.isEmpty() ? shownSolids : outgoing);
        Meshes.show(markers, shownMarkers);
    }

    private void refreshRoads(FrameBudget pass, Layers layers) {
        List<Node> shown = new ArrayList<>();
        for (RoadCurve road : drawnLevel.roads().values()) {
            if (layers.shows(Layer.ROAD_SURFACES)
                    && !road.box().isEmpty()
                    && pass.sees(road.box())
                    && (ribbons.containsKey(road) || pass.mayBuild())) {
                MeshView ribbon = ribbons.computeIfAbsent(
                        road,
                        curve -> Meshes.view(
                                Meshes.mesh(pass.spend(RoadMesh.of(curve).done())), material));
                // Far ground is coarser, and would swallow a road that lay exactly on the true one.
                ribbon.setTranslateY(Math.min(3, Math.rint(pass.distance(road.box()) / 40) * 0.08));
                shown.add(ribbon);
            }
        }
        Meshes.show(roads, shown);
    }
}
