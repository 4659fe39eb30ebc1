package app.turnstone.ui.controls;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;

/** Tells when a frame has reached the screen, which without a graphics card is long after its pulse. */
public final class Frames {
    private Frames() {}

    /** Runs {@code next} once what has changed so far is with the renderer, which then draws it meanwhile. */
    public static void afterNextPulse(Runnable next) {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(next);
            }
        }.start();
    }

    /** Runs {@code next} once all that has changed so far is drawn. Stop the result to call that off. */
    public static AnimationTimer onceOnScreen(Runnable next) {
        AnimationTimer timer = new AnimationTimer() {
            private boolean handedOver;

            @Override
            public void handle(long now) {
                if (handedOver) {
                    stop();
                    // The renderer takes a snapshot only after the frames before it.
                    new Group().snapshot(null, null);
                    next.run();
                }
                handedOver = true;
            }
        };
        timer.start();
        return timer;
    }
}
