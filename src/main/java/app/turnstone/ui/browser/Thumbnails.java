package app.turnstone.ui.browser;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundImage;
import javafx.scene.layout.BackgroundPosition;
import javafx.scene.layout.BackgroundRepeat;
import javafx.scene.layout.BackgroundSize;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Small pictures of maps, each decoded once, in the background, and cropped to fit. */
final class Thumbnails {
    private static final int WIDTH = 80;
    private static final int HEIGHT = 45;

    private final Map<Path, Image> images = new HashMap<>();

    Node of(Optional<Path> picture) {
        StackPane frame = new StackPane(new FontIcon(MaterialDesignM.MAP_OUTLINE));
        frame.getStyleClass().add("thumbnail");
        frame.setMinSize(WIDTH, HEIGHT);
        frame.setMaxSize(WIDTH, HEIGHT);
        picture.ifPresent(file -> {
            Region cover = new Region();
            Image image = images.computeIfAbsent(
                    file, path -> new Image(path.toUri().toString(), 0, 4 * HEIGHT, true, true, true));
            cover.backgroundProperty()
                    .bind(image.progressProperty()
                            .map(done -> done.doubleValue() < 1 || image.isError() ? null : covering(image)));
            frame.getChildren().add(cover);
        });
        return frame;
    }

    private static Background covering(Image image) {
        return new Background(new BackgroundImage(
                image,
                BackgroundRepeat.NO_REPEAT,
                BackgroundRepeat.NO_REPEAT,
                BackgroundPosition.CENTER,
                new BackgroundSize(BackgroundSize.AUTO, BackgroundSize.AUTO, false, false, false, true)));
    }
}
