package app.turnstone.ui.viewport.world;

import app.turnstone.level.Level;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

/** Keeps a level out of sight until its first picture is whole. Without a graphics card, each partial picture would cost as much. */
final class Reveal {
    /** A level that takes longer fills in before the user's eyes. */
    private static final long PATIENCE_NANOS = 1_500_000_000;

    private final BooleanProperty shown = new SimpleBooleanProperty();
    private long since;
    private boolean hurried;

    ObservableValue<Boolean> shown() {
        return shown;
    }

    /** It lasts until the level is shown. */
    void hurry(boolean on) {
        hurried = on;
    }

    boolean isHurried() {
        return hurried;
    }

    /** After each frame. */
    void follow(DrawnLevel drawnLevel, FrameBudget pass) {
        if (drawnLevel.level() == Level.EMPTY) {
            since = 0;
            shown.set(false);
        } else if (!shown.get()) {
            since = since == 0 ? System.nanoTime() : since;
            shown.set(!pass.isUnfinished() || System.nanoTime() - since > PATIENCE_NANOS);
            hurried &= !shown.get();
        }
    }
}
