package app.turnstone.ui;

import app.turnstone.cli.Cli;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.controls.Frames;
import app.turnstone.ui.viewport.world.WorldView;
import app.turnstone.ui.window.Theme;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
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
            Cli.run(
                    args,
                    UserData::locate,
                    (map, readOnly, installation) -> TurnstoneApp.open(map, readOnly, installation, Launch::watch));
        }
    }

    private static void empty() {
        Stage stage = new Stage();
        stage.setScene(new Scene(new StackPane(), 1280, 720));
        Theme.apply(stage.getScene(), true);
        stage.show();
        exitOnceOnScreen(() -> true);
    }

    private static void watch(TurnstoneApp app) {
        WorldView world = app.views().world().orElseThrow();
        exitOnceOnScreen(() -> app.shell().currentMap().ready().get() && world.triangles() > 0 && world.isSettled());
    }

    private static void exitOnceOnScreen(BooleanSupplier drawn) {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (drawn.getAsBoolean()) {
                    stop();
                    Frames.onceOnScreen(() -> {
                        System.out.println("drawn");
                        new Thread(() -> System.exit(0)).start();
                    });
                }
            }
        }.start();
    }
}
