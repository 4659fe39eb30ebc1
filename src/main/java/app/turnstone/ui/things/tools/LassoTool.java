package app.turnstone.ui.things.tools;

import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Selects what a free outline is drawn around. */
final class LassoTool implements Tool {
    private final Views views;
    private @Nullable Marquee lasso;

    LassoTool(Views views) {
        this.views = views;
    }

    @Override
    public String name() {
        return "Lasso";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignL.LASSO;
    }

    @Override
    public String hint() {
        return "Drag around things · Shift adds · Ctrl takes out";
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(KeyCode.K);
    }

    @Override
    public void press(Pointer pointer) {
        lasso = new Marquee(pointer, true);
    }

    @Override
    public void drag(Pointer pointer) {
        if (lasso != null) {
            lasso.extend(pointer);
        }
    }

    @Override
    public void release(Pointer pointer) {
        if (lasso != null) {
            lasso.select(views, pointer);
        }
        lasso = null;
    }

    @Override
    public boolean cancel() {
        boolean busy = lasso != null;
        lasso = null;
        return busy;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        if (lasso != null) {
            lasso.paint(canvas);
        }
    }
}
