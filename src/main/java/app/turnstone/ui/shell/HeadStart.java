package app.turnstone.ui.shell;

import app.turnstone.assets.AssetCache;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.LateProgress;
import app.turnstone.base.Progress;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Finds the game and reads its assets while JavaFX starts and the window is built. */
public final class HeadStart {
    /** The installed assets. Those that are not {@code confirmed} are the last run's, and have yet to be compared with the disk. */
    record Assets(Catalogue catalogue, boolean confirmed) {}

    /** Held here because the logging system forgets a logger that nobody refers to. */
    @SuppressWarnings("UnusedVariable")
    private static @Nullable Logger javafxLog;

    final UserData data;
    private final CompletableFuture<UserSettings> settings;
    final AssetCache cache;
    final CompletableFuture<Installation> installation;
    private final CompletableFuture<Assets> assets;
    private final LateProgress reading = new LateProgress();

    /** {@code given} overrides the search for the game. Where a map is opened at once, the last run's assets do for its first picture. */
    public HeadStart(UserData data, Optional<Installation> given, boolean opensMap) {
        this.data = data;
        settings = Tasks.beforeWindow(() -> new UserSettings(data));
        cache = new AssetCache(data.assetCache());
        installation = Tasks.beforeWindow(() -> given.orElseGet(() -> Installation.remembered(settings())));
        assets = installation.thenCompose(found -> Tasks.beforeWindow(
                () -> (opensMap ? cache.remembered(found.assetSources()) : Optional.<Catalogue>empty())
                        .map(last -> new Assets(last, false))
                        .orElseGet(() -> GameData.read(cache, found, reading))));
    }

    /** Starts JavaFX on another thread. The result is false where there is no display. */
    public static CompletableFuture<Boolean> toolkit() {
        return Tasks.beforeWindow(() -> {
            // JavaFX warns that it is on the class path, which is where a single jar has it.
            Logger log = Logger.getLogger("javafx");
            log.setLevel(Level.SEVERE);
            javafxLog = log;
            try {
                Platform.startup(() -> {});
                return true;
            } catch (UnsupportedOperationException noDisplay) {
                return false;
            }
        });
    }

    public UserSettings settings() {
        return settings.join();
    }

    /** Waits for the assets, and reports the rest of the reading. */
    Assets assets(Progress progress) {
        reading.showIn(progress);
        return assets.join();
    }
}
