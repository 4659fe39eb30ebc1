package app.turnstone.ui.viewport;

import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.render.Scenery;
import app.turnstone.render.export.TriangleMap;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;

/** Tints the map's regions by their triangles, while that is switched on. */
final class TrianglePainter implements Painter, DrawnLevel.Listener {
    /** The width in pixels from which a region has room for its number. */
    private static final double LABELLED = 36;

    private final DrawnLevel drawnLevel;
    private final ObservableValue<Boolean> shown;
    private final Latest<TriangleMap> counts;
    private TriangleMap heat = TriangleMap.of(Stream.empty());
    private boolean stale = true;

    TrianglePainter(DrawnLevel drawnLevel, Tasks tasks, ObservableValue<Boolean> shown, Runnable repaint) {
        this.drawnLevel = drawnLevel;
        this.shown = shown;
        counts = tasks.latest(counted -> {
            heat = counted;
            repaint.run();
        });
        shown.addListener((property, before, after) -> repaint.run());
        drawnLevel.addListener(this);
    }

    @Override
    public void replaced() {
        stale = true;
    }

    @Override
    public void changed(DrawnLevel.Change change) {
        stale |= change.things().size() > 0;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        if (!shown.getValue() || !canvas.view().isFlat()) {
            return;
        }
        if (stale) {
            stale = false;
            Level level = drawnLevel.level();
            ModelSource models = drawnLevel.models();
            counts.request(() -> TriangleMap.of(Scenery.figures(level, models, thing -> true)));
        }
        for (TriangleMap.Region region : heat.regions()) {
            int argb = heat.colour(region);
            canvas.fill(
                    Outlines.rectangle(region.area(), 0),
                    WorldCanvas.colour(argb).deriveColor(0, 1, 1, (argb >>> 24) / 255.0));
        }
        canvas.caption(heat.summary());
        if (TriangleMap.SIDE / canvas.view().metresPerPixel(Vec3.ZERO) >= LABELLED) {
            heat.regions()
                    .forEach(region -> canvas.label(region.area().centre().withY(0), region.label(), Color.WHITE));
        }
    }
}
