package app.turnstone.ui.viewport;

import app.turnstone.ui.controls.Frames;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.GameModels;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Orders the work for a map's first picture: its assets come before it, and its models after, so it is drawn once, with stand-ins. */
final class FirstPicture {
    /** A view whose camera keeps moving is never finished. */
    private static final long PATIENCE_NANOS = 10_000_000_000L;

    private final GameData game;
    private final GameModels models;
    private boolean waiting;
    private long since;
    private Optional<AnimationTimer> untilOnScreen = Optional.empty();

    /** Assets that take longer, as from a cold disk, arrive in a map that is already drawn. */
    private final PauseTransition forAssets = new PauseTransition(Duration.seconds(1.5));

    /** {@code draw} is run when {@link #waitsForAssets} may have ended. */
    FirstPicture(GameData game, Runnable draw) {
        this.game = game;
        models = game.models();
        forAssets.setOnFinished(event -> draw.run());
        game.awaitedProperty().addListener((property, before, awaited) -> {
            if (!awaited) {
                forAssets.stop();
                draw.run();
            }
        });
    }

    /** Before a switch of map. */
    void begin() {
        forAssets.playFromStart();
        expect(true);
    }

    boolean waitsForAssets() {
        return game.awaitedProperty().get() && forAssets.getStatus() == Animation.Status.RUNNING;
    }

    /** After a switch of map, with whether a view shows it. */
    void expect(boolean shown) {
        untilOnScreen.ifPresent(AnimationTimer::stop);
        waiting = shown;
        since = System.nanoTime();
        models.holdBack(shown);
    }

    /** After each frame. */
    void drawn(boolean whole) {
        if (waiting && (whole || System.nanoTime() - since > PATIENCE_NANOS)) {
            waiting = false;
            untilOnScreen = Optional.of(Frames.onceOnScreen(() -> models.holdBack(false)));
        }
    }
}
