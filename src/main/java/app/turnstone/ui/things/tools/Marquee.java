package app.turnstone.ui.things.tools;

import app.turnstone.things.ThingId;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Selection;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;

/** A box or a lasso that is being drawn around things. */
final class Marquee {
    private final Viewport view;
    private final boolean lasso;
    private final List<Point2D> trail = new ArrayList<>();

    Marquee(Pointer start, boolean lasso) {
        view = start.view();
        this.lasso = lasso;
        trail.add(start.pixel());
    }

    void extend(Pointer to) {
        trail.add(to.pixel());
    }

    private List<Point2D> outline() {
        Point2D from = trail.get(0);
        Point2D to = trail.get(trail.size() - 1);
        return lasso
                ? trail
                : List.of(from, new Point2D(to.getX(), from.getY()), to, new Point2D(from.getX(), to.getY()));
    }

    /** Selects what is inside. Shift adds it to the selection, and Ctrl takes it out. */
    void select(Views views, Pointer end) {
        extend(end);
        Path2D.Double path = new Path2D.Double();
        path.moveTo(trail.get(0).getX(), trail.get(0).getY());
        outline().forEach(point -> path.lineTo(point.getX(), point.getY()));
        List<ThingId> inside = views.picking().within(view, pixel -> path.contains(pixel.getX(), pixel.getY()));
        Selection selection = views.editing().selection();
        if (end.control()) {
            selection.remove(inside);
        } else if (end.shift()) {
            selection.add(inside);
        } else {
            selection.set(inside);
        }
    }

    void paint(WorldCanvas canvas) {
        if (canvas.view() == view) {
            double[] xs = outline().stream()
                    .mapToDouble(point -> Math.rint(point.getX()) + 0.5)
                    .toArray();
            double[] ys = outline().stream()
                    .mapToDouble(point -> Math.rint(point.getY()) + 0.5)
                    .toArray();
            canvas.pen(Color.WHITE, 1).graphics().setFill(Color.gray(1, 0.12));
            canvas.graphics().fillPolygon(xs, ys, xs.length);
            canvas.graphics().strokePolygon(xs, ys, xs.length);
        }
    }
}
