package app.turnstone.ui.shell;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Finds the game and reads its assets while JavaFX starts and the window is built. */
public final class HeadStart {
    final UserData data;
    final UserSettings settings;
    final CompletableFuture<Installation> installation;
    private final CompletableFuture<Catalogue> catalogue;
    private volatile Progress shown = Progress.NONE;

    /** {@code given} overrides the search for the game. */
    public HeadStart(UserData data, Optional<Installation> given) {
        this.data = data;
        settings = new UserSettings(data);
        installation = Tasks.beforeWindow(() -> given.orElseGet(() -> Installation.remembered(settings)));
        catalogue = installation.thenCompose(found -> Tasks.beforeWindow(() -> GameData.read(found, new Progress() {
            @Override
            public void report(String what, long done, long total) {
                shown.report(what, done, total);
            }

            @Override
            public boolean cancelled() {
                return shown.cancelled();
            }
        })));
    }

    /** Waits for the assets, and reports the rest of the reading. */
    Catalogue catalogue(Progress progress) {
        shown = progress;
        return catalogue.join();
    }
}
