package app.turnstone.render.light;

import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.model.RoadMesh;
import app.turnstone.model.shape.Shape;
import app.turnstone.render.figure.Figure;
import java.util.List;

/** What a view shows of a level, or of a part of it: all that its light is worked out from. */
public record Surround(Level level, ModelSource models, List<RoadCurve> roads, List<Figure> figures) {
    /** One for each road. */
    public List<Shape> ribbons() {
        return roads.stream().map(road -> RoadMesh.of(road, level, models)).toList();
    }
}
