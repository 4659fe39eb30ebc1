package app.turnstone;

import app.turnstone.cli.Cli;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.TurnstoneApp;

/** Starts the command line, which opens the window where it is given no command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Both must be set before JavaFX or Java2D starts. Without the first, software OpenGL gives no 3D.
        System.getProperties().putIfAbsent("prism.forceGPU", "true");
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        // A lambda, not a method reference, so that a command never loads a JavaFX class.
        System.exit(Cli.run(
                args,
                UserData::locate,
                (map, readOnly, installation) -> TurnstoneApp.open(map, readOnly, installation)));
    }
}
