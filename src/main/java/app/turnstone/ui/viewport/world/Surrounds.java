package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.render.Scenery;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Layer;
import app.turnstone.render.light.Surround;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Hands what the 3D view shows to work in the background. */
final class Surrounds {
    private Surrounds() {}

    /** With the roads and figures whose boxes are wanted. Call it on the JavaFX thread, and the result on any. */
    static Supplier<Surround> gather(DrawnLevel drawnLevel, Layers layers, Predicate<Box> wanted) {
        Level level = drawnLevel.level();
        ModelSource models = drawnLevel.models();
        List<RoadCurve> roads = drawnLevel.roads().values().stream()
                .filter(road -> layers.shows(Layer.ROAD_SURFACES) && !road.box().isEmpty() && wanted.test(road.box()))
                .toList();
        List<Figure> figures = new ArrayList<>();
        drawnLevel
                .figures()
                .groups()
                .forEach((group, index) -> index.cells(
                        box -> group.layer().isSeenByPlayers() && wanted.test(box),
                        cell -> figures.addAll(cell.values())));
        return () -> new Surround(
                level,
                models,
                roads,
                figures.stream()
                        .filter(figure ->
                                wanted.test(figure.box()) && layers.shows(figure) && Scenery.shows(figure.thing()))
                        .map(figure -> figure.cutAt(layers.ceiling()))
                        .toList());
    }
}
