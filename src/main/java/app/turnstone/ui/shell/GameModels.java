package app.turnstone.ui.shell;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.store.find.UserSettings;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** The window's models: read in the background as the views ask for them, while stand-ins show. */
public final class GameModels {
    private static final String SHOWN = "realModels";

    private final ModelLibrary library;
    private final Tasks tasks;
    private final Notices notices;
    private final BooleanProperty enabled;
    private final ReadOnlyIntegerWrapper arrivals = new ReadOnlyIntegerWrapper();
    private final ReadOnlyBooleanWrapper heldBack = new ReadOnlyBooleanWrapper();
    private final AtomicBoolean asked = new AtomicBoolean();
    private @Nullable ModelSource current;
    private boolean busy;

    GameModels(ModelLibrary library, UserSettings settings, Tasks tasks, Notices notices) {
        this.library = library;
        this.tasks = tasks;
        this.notices = notices;
        enabled = new SimpleBooleanProperty(settings.get(SHOWN, Boolean.class, true));
        enabled.addListener((property, before, after) -> {
            settings.put(SHOWN, after);
            renew();
        });
    }

    /** For the catalogue in use. It never waits; call {@link ModelSource#waiting} on it in the background. */
    public ModelSource of(Catalogue catalogue) {
        if (current == null || current.catalogue() != catalogue) {
            current = enabled.get()
                    ? ModelSource.of(library, catalogue, this::onWanted)
                    : ModelSource.standIns(catalogue);
        }
        return current;
    }

    /** For another map's catalogue. It waits for its bundles, so ask it first in the background. */
    public ModelSource ofOther(Catalogue catalogue) {
        return enabled.get() ? fresh(catalogue) : ModelSource.standIns(catalogue);
    }

    /** For work that must not take stand-ins for the real thing, even while those are shown. */
    public ModelSource real(Catalogue catalogue) {
        return (enabled.get() && current != null && current.catalogue() == catalogue) ? current : fresh(catalogue);
    }

    /** The same for a map that is not open. For any thread. */
    public ModelSource fresh(Catalogue catalogue) {
        return ModelSource.of(library, catalogue, Progress.NONE);
    }

    /** Off, everything is a stand-in and no bundle is read. */
    public BooleanProperty enabled() {
        return enabled;
    }

    /** Changes whenever there may be other answers than before. */
    public ReadOnlyIntegerProperty arrivals() {
        return arrivals.getReadOnlyProperty();
    }

    /** Whether anything that was asked for is still to come. */
    public boolean isLoading() {
        return busy || (current != null && current.isLoading());
    }

    /** While they are held back, what is asked for is only noted. */
    public void holdBack(boolean hold) {
        heldBack.set(hold);
        load();
    }

    /** True until a map's first picture is drawn. Other heavy work waits for that too. */
    public ReadOnlyBooleanProperty heldBack() {
        return heldBack.getReadOnlyProperty();
    }

    /** Runs once they are no longer held back, or after a few seconds, since the map may never open. */
    public void afterFirstPicture(Runnable work) {
        CompletableFuture<Boolean> drawn =
                new CompletableFuture<Boolean>().completeOnTimeout(false, 3, TimeUnit.SECONDS);
        heldBack.addListener((property, before, held) -> {
            if (!held) {
                drawn.complete(true);
            }
        });
        tasks.then(drawn.thenRunAsync(work, Platform::runLater), unused -> {});
    }

    public void clearCache() {
        tasks.run(
                "Clearing the model cache",
                progress -> {
                    long bytes = library.cache().bytes();
                    library.clear();
                    return bytes - library.cache().bytes();
                },
                freed -> {
                    notices.succeed("Freed " + FileUtils.byteCountToDisplaySize(freed)
                            + ". What the open map needs is read again");
                    renew();
                });
    }

    private void renew() {
        current = null;
        arrivals.set(arrivals.get() + 1);
    }

    private void onWanted() {
        if (!asked.getAndSet(true)) {
            Platform.runLater(() -> {
                asked.set(false);
                load();
            });
        }
    }

    private void load() {
        ModelSource source = current;
        if (busy || heldBack.get() || source == null || !source.isLoading()) {
            return;
        }
        busy = true;
        tasks.then(
                tasks.track("Reading models", progress -> tasks.quietly(() -> read(source, progress)))
                        .whenComplete((finished, failure) -> busy = false),
                finished -> {
                    if (finished) {
                        arrivals.set(arrivals.get() + 1);
                        load();
                    } else if (current != null) {
                        enabled.set(false);
                        notices.inform(
                                "Stand-ins are shown. To read the models after all, choose View > Show the game's models");
                    }
                });
    }

    private static boolean read(ModelSource source, Progress progress) {
        try {
            source.loadWanted(progress);
            return true;
        } catch (CancellationException e) {
            return false;
        }
    }

    void close() {
        // Closing the window cancels the reading, which is not the user's wish to do without models.
        current = null;
        library.close();
    }
}
