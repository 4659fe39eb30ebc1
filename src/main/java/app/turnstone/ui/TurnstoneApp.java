package app.turnstone.ui;

import app.turnstone.base.Refusal;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.browser.BrowserFeature;
import app.turnstone.ui.designer.DesignerFeature;
import app.turnstone.ui.editor.EditorFeature;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.window.MainWindow;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The JavaFX application: one window, with every feature installed. */
public final class TurnstoneApp {
    /** Held here because the logging system forgets a logger that nobody refers to. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private TurnstoneApp() {}

    /** Opens the window, and returns once it has closed. */
    public static void open(Optional<Path> map, boolean readOnly, Optional<Installation> installation) {
        // JavaFX warns that it is on the class path, which is where a single jar has it.
        JAVAFX_LOG.setLevel(java.util.logging.Level.SEVERE);
        CompletableFuture<Shell> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                try {
                    Stage stage = new Stage();
                    Shell shell = start(stage, UserData.locate(), installation, map, readOnly);
                    Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> shell.report(failure));
                    stage.setOnHidden(event -> closed.complete(shell));
                } catch (RuntimeException | Error e) {
                    closed.completeExceptionally(e);
                }
            });
        } catch (UnsupportedOperationException e) {
            throw new Refusal(
                    "There is no display to open the window on. Commands work without one: see turnstone --help", e);
        }
        closed.join().close();
    }

    /** Fills a stage and shows it. */
    public static Shell start(
            Stage stage, UserData data, Optional<Installation> installation, Optional<Path> map, boolean readOnly) {
        Shell shell = new Shell(stage, data, installation);
        MainWindow window = new MainWindow(shell);
        BrowserFeature browser = new BrowserFeature(shell, window.lifecycle());
        EditorFeature.install(shell);
        DesignerFeature.install(shell);
        window.show(browser.welcome());
        map.ifPresent(folder -> window.lifecycle().open(folder, readOnly));
        return shell;
    }
}
