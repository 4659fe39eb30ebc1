package app.turnstone.ui.viewport;

import app.turnstone.level.value.Vec3;
import app.turnstone.ui.viewport.scene.Viewport;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A tool for which the user clicks some points, and then presses Enter. */
public abstract class PointsTool implements Tool {
    protected final Views views;
    protected final List<Vec3> points = new ArrayList<>();

    protected PointsTool(Views views) {
        this.views = views;
    }

    /** A point has come or gone. */
    protected void changed() {}

    protected abstract void finish();

    protected final boolean isOnLastPoint(Pointer pointer) {
        return !points.isEmpty() && pointer.distanceTo(points.get(points.size() - 1)) < Viewport.LEEWAY;
    }

    @Override
    public void hover(Pointer pointer) {
        if (!points.isEmpty()) {
            views.repaint();
        }
    }

    /** A second click on the last point is as good as Enter. */
    @Override
    public void press(Pointer pointer) {
        if (isOnLastPoint(pointer)) {
            finish();
        } else {
            pointer.floor().ifPresent(points::add);
            changed();
        }
    }

    @Override
    public boolean typed(KeyEvent key) {
        boolean takesBack = key.getCode() == KeyCode.BACK_SPACE || (key.getCode() == KeyCode.Z && key.isShortcutDown());
        if (points.isEmpty() || (!takesBack && key.getCode() != KeyCode.ENTER)) {
            return false;
        }
        if (takesBack) {
            points.remove(points.size() - 1);
            changed();
        } else {
            finish();
        }
        return true;
    }

    @Override
    public boolean cancel() {
        boolean busy = !points.isEmpty();
        points.clear();
        changed();
        return busy;
    }
}
