package app.turnstone.ui;

import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.shell.HeadStart;
import app.turnstone.ui.viewport.world.WorldView;
import app.turnstone.ui.window.Theme;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Opens a map in the window, or with no arguments an empty window with our theme, and prints a line once it is drawn. */
public final class Launch {
    private Launch() {}

    /** Takes the Steam folder and the map's. */
    public static void main(String[] args) {
        Optional<HeadStart> start = args.length == 0 ? Optional.empty() : Optional.of(headStart(Path.of(args[0])));
        Platform.startup(() -> {
            Stage stage = new Stage();
            BooleanSupplier drawn =
                    start.map(ready -> map(stage, ready, Path.of(args[1]))).orElseGet(() -> empty(stage));
            new AnimationTimer() {
                private int frames;

                @Override
                public void handle(long now) {
                    // A frame starts only once the one before the last is on the screen.
                    if ((frames > 0 || drawn.getAsBoolean()) && ++frames == 3) {
                        System.out.println("drawn");
                        new Thread(() -> System.exit(0)).start();
                    }
                }
            }.start();
        });
    }

    private static BooleanSupplier empty(Stage stage) {
        stage.setScene(new Scene(new StackPane(), 1280, 720));
        Theme.apply(stage.getScene(), true);
        stage.show();
        return () -> true;
    }

    private static HeadStart headStart(Path steam) {
        return new HeadStart(UserData.locate(), Optional.of(Installation.find(Optional.of(steam), Optional.empty())), true);
    }

    private static BooleanSupplier map(Stage stage, HeadStart start, Path folder) {
        TurnstoneApp app = new TurnstoneApp(stage, start, Optional.of(new TurnstoneApp.FirstMap(folder, true)));
        WorldView world = app.views().world().orElseThrow();
        return () -> app.shell().currentMap().ready().get() && world.triangles() > 0 && world.isSettled();
    }
}
