package app.turnstone.ui.viewport;

import app.turnstone.ui.shell.GameModels;

/** Keeps the reading of models from holding up a map's first picture, which is drawn with stand-ins. */
final class FirstPicture {
    /** A view whose camera keeps moving is never finished. */
    private static final long PATIENCE_NANOS = 10_000_000_000L;

    private final GameModels models;
    private boolean waiting;
    private long since;

    FirstPicture(GameModels models) {
        this.models = models;
    }

    /** After a switch of map, with whether a view shows it. */
    void expect(boolean shown) {
        waiting = shown;
        since = System.nanoTime();
        models.holdBack(shown);
    }

    /** After each frame. */
    void drawn(boolean whole) {
        if (waiting && (whole || System.nanoTime() - since > PATIENCE_NANOS)) {
            waiting = false;
            models.holdBack(false);
        }
    }
}
