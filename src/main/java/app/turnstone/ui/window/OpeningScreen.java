package app.turnstone.ui.window;

import app.turnstone.store.find.UserSettings;
import java.util.Objects;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.Box;
import javafx.stage.Stage;

/** Shows the window at once, with only the icon in it, while its content is built. */
public final class OpeningScreen {
    private static final int SIDE = 96;

    private OpeningScreen() {}

    public static void show(Stage stage, UserSettings settings) {
        Image icon = new Image(Objects.requireNonNull(OpeningScreen.class.getResource("/icons/turnstone.png"))
                .toExternalForm());
        StackPane root = new StackPane();
        if (Platform.isSupported(ConditionalFeature.SCENE3D)) {
            root.getChildren().add(inThreeDimensions(icon));
        }
        // JavaFX would go on asking a 3D node under the mouse for its scene after it has been replaced.
        root.setMouseTransparent(true);
        Scene scene = new Scene(root);
        Theme.apply(scene, Theme.isDark(settings));
        stage.setScene(scene);
        stage.setTitle("Turnstone");
        stage.getIcons().setAll(icon);
        new WindowSize(stage, settings).show();
    }

    /** So that the renderer sets up 3D now, while it has nothing else to do, and not before a map's first picture. */
    private static Node inThreeDimensions(Image icon) {
        // Software OpenGL compiles other code for a texture whose side is no power of two, as the ground's is.
        Group root = new Group(square(icon, SIDE), square(new WritableImage(12, 12), 0), new AmbientLight());
        return new SubScene(root, SIDE, SIDE, true, SceneAntialiasing.DISABLED);
    }

    private static Node square(Image image, int side) {
        PhongMaterial material = new PhongMaterial();
        material.setDiffuseMap(image);
        Box box = new Box(side, side, 1);
        box.setMaterial(material);
        box.setTranslateX(SIDE / 2.0);
        box.setTranslateY(SIDE / 2.0);
        return box;
    }
}
