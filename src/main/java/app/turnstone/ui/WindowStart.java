package app.turnstone.ui;

import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.cli.Cli;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.controls.Frames;
import app.turnstone.ui.shell.HeadStart;
import app.turnstone.ui.window.OpeningScreen;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX and opens the window, once in a process. Making one loads nothing of JavaFX. */
public final class WindowStart implements Cli.WindowOpener {
    private final Supplier<UserData> data;
    private final Consumer<TurnstoneApp> built;
    private final Lazy<CompletableFuture<Boolean>> toolkit = new Lazy<>(() -> HeadStart.toolkit());

    public WindowStart(Supplier<UserData> data) {
        this(data, app -> {});
    }

    /** {@code built} gets the application on the JavaFX thread, before its first frame. */
    WindowStart(Supplier<UserData> data, Consumer<TurnstoneApp> built) {
        this.data = data;
        this.built = built;
    }

    /** One that closes the window again a moment after a map's first picture. */
    public static WindowStart brief(UserData data) {
        return new WindowStart(() -> data, TurnstoneApp::closeSoonAfterFirstPicture);
    }

    @Override
    public void expect() {
        CompletableFuture<Boolean> unused = toolkit.get();
    }

    @Override
    public void open(Optional<Path> map, boolean readOnly, Optional<Installation> installation) {
        HeadStart start = new HeadStart(data.get(), installation, map.isPresent());
        if (!toolkit.get().join()) {
            throw new Refusal(
                    "There is no display to open the window on. Commands work without one: see turnstone --help");
        }
        CompletableFuture<TurnstoneApp> closed = new CompletableFuture<>();
        Platform.runLater(orFail(closed, () -> {
            Stage stage = new Stage();
            OpeningScreen.show(stage, start.settings());
            Frames.afterNextPulse(orFail(closed, () -> {
                TurnstoneApp app =
                        new TurnstoneApp(stage, start, map.map(folder -> new TurnstoneApp.FirstMap(folder, readOnly)));
                Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> app.report(failure));
                stage.setOnHidden(event -> closed.complete(app));
                built.accept(app);
            }));
        }));
        closed.join().close();
    }

    private static Runnable orFail(CompletableFuture<?> outcome, Runnable step) {
        return () -> {
            try {
                step.run();
            } catch (RuntimeException | Error e) {
                outcome.completeExceptionally(e);
            }
        };
    }
}
