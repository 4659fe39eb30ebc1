package app.turnstone.ui.overlays;

import app.turnstone.geometry.Ray;
import app.turnstone.things.Thing;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Copies an overlay's things into the map, at the place where they are shown: one by a click, or all in a box. */
final class CopyTool implements Tool {
    private final Views views;
    private final List<Overlay> overlays;
    private @Nullable Point2D from;
    private Point2D to = Point2D.ZERO;

    CopyTool(Views views, List<Overlay> overlays) {
        this.views = views;
        this.overlays = overlays;
    }

    @Override
    public String name() {
        return "Copy from an overlay";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignC.CONTENT_COPY;
    }

    @Override
    public String hint() {
        return "Click a thing of an overlay, or drag a box, to copy it into the map · Esc ends";
    }

    @Override
    public void press(Pointer pointer) {
        from = pointer.pixel();
        to = from;
    }

    @Override
    public void drag(Pointer pointer) {
        to = pointer.pixel();
    }

    @Override
    public void release(Pointer pointer) {
        if (from != null) {
            boolean click = from.distance(to) < Viewport.LEEWAY;
            Rectangle2D box = box(from);
            List<Thing> copies = overlays.stream()
                    .flatMap(overlay -> (click ? under(pointer, overlay) : within(box, pointer.view(), overlay))
                            .map(thing -> thing.movedTo(thing.position().plus(overlay.offset()))))
                    .limit(click ? 1 : Long.MAX_VALUE)
                    .toList();
            if (!copies.isEmpty()) {
                views.editing().add("Copy", copies.size(), things -> copies);
            }
        }
        from = null;
    }

    @Override
    public boolean cancel() {
        boolean busy = from != null;
        from = null;
        return busy;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        if (from != null) {
            Rectangle2D box = box(from);
            canvas.pen(Color.WHITE, 1)
                    .graphics()
                    .strokeRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        }
    }

    /** Only on the layers that are switched on. */
    private Stream<Thing> within(Rectangle2D box, Viewport view, Overlay overlay) {
        return overlay.things()
                .all()
                .filter(this::isShown)
                .filter(thing -> Optional.ofNullable(
                                view.project(thing.position().plus(overlay.offset())))
                        .filter(box::contains)
                        .isPresent());
    }

    private Stream<Thing> under(Pointer pointer, Overlay overlay) {
        Ray ray = pointer.ray();
        Ray inOverlay = new Ray(
                ray.origin().sub(overlay.offset().toVector(), new Vector3d()),
                ray.direction(),
                ray.slack(),
                ray.spread());
        return overlay
                .seeThrough()
                .drawnLevel()
                .figures()
                .pick(inOverlay, Ray.MISS, figure -> isShown(figure.thing()))
                .stream()
                .map(hit -> hit.value().thing());
    }

    private boolean isShown(Thing thing) {
        return views.settings().layers().get().shows(thing);
    }

    private Rectangle2D box(Point2D corner) {
        return new Rectangle2D(
                Math.min(corner.getX(), to.getX()),
                Math.min(corner.getY(), to.getY()),
                Math.abs(corner.getX() - to.getX()),
                Math.abs(corner.getY() - to.getY()));
    }
}
