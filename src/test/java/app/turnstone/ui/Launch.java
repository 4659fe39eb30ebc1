package app.turnstone.ui;

import app.turnstone.cli.Cli;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.controls.Frames;
import app.turnstone.ui.viewport.world.WorldView;
import app.turnstone.ui.window.Theme;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Opens a map as the command line does, or with no arguments an empty window with our theme, and prints a line once it is drawn. */
public final class Launch {
    private Launch() {}

    public static void main(String[] args) {
        if (args.length == 0) {
            Platform.startup(Launch::empty);
        } else {
            Cli.run(args, UserData::locate, new WindowStart(UserData::locate, Launch::watch));
        }
    }

    private static void empty() {
        Stage stage = new Stage();
        stage.setScene(new Scene(new StackPane(), 1280, 720));
        Theme.apply(stage.getScene(), true);
        stage.show();
        Frames.onceOnScreen(Launch::report);
    }

    /** The models are held back until the first picture is on the screen. */
    private static void watch(TurnstoneApp app) {
        WorldView world = app.views().world().orElseThrow();
        ReadOnlyBooleanProperty heldBack = app.shell().game().models().heldBack();
        heldBack.addListener(changed -> {
            if (!heldBack.get()) {
                if (world.triangles() == 0) {
                    System.exit(1);
                }
                report();
            }
        });
    }

    private static void report() {
        System.out.println("drawn");
        new Thread(() -> System.exit(0)).start();
    }
}
