package app.turnstone.ui.lighting;

import app.turnstone.base.Images;
import app.turnstone.config.TypedInput;
import app.turnstone.render.Frame;
import app.turnstone.render.export.ViewPicture;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Exports;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.world.TrueLight;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Saves the 3D view in its true light, at any size. */
final class PhotoDialog {
    private static final int SIDE = 640;

    private record Size(int width, int height) {}

    private final Dialogs dialogs;
    private final Exports exports;
    private final TrueLight.Still still;
    private final Preview<Size> preview;
    private final TextField width = Controls.withId(new TextField("1920"), "photo-width");
    private final TextField height = Controls.withId(new TextField("1080"), "photo-height");

    PhotoDialog(Tasks tasks, Dialogs dialogs, Exports exports, TrueLight.Still still) {
        this.dialogs = dialogs;
        this.exports = exports;
        this.still = still;
        preview = new Preview<>(tasks, SIDE, SIDE * 9 / 16.0);
    }

    void show() {
        for (TextField side : List.of(width, height)) {
            side.setPrefColumnCount(5);
            side.textProperty().addListener((property, before, now) -> update());
        }
        update();
        VBox content = new VBox(
                10,
                preview.picture(),
                Controls.row(
                        new Label("Pixels"),
                        width,
                        new Label("×"),
                        height,
                        Controls.hint("A wider picture shows more at the sides.")),
                preview.remarks());
        preview.ask(dialogs.form("Take a photo", content, "Save…"), new SimpleBooleanProperty())
                .ifPresent(size -> dialogs.chooseNewFile("Save the photo", "Photo.png", "Pictures", "*.png", "*.jpg")
                        .ifPresent(file -> exports.write(
                                file,
                                progress -> Images.encode(
                                        still.draw(size.width, size.height, ViewPicture.Quality.FULL, progress),
                                        file.toString()))));
    }

    private void update() {
        preview.update(() -> {
            Size size = new Size((int) TypedInput.whole(width.getText(), 16, Frame.MAX_SIDE), (int)
                    TypedInput.whole(height.getText(), 16, Frame.MAX_SIDE));
            double scale = 1.5 * SIDE / Math.max(size.width, size.height);
            return progress -> new Preview.Shown<>(
                    size,
                    still.draw(
                            (int) Math.ceil(scale * size.width),
                            (int) Math.ceil(scale * size.height),
                            ViewPicture.Quality.DRAFT,
                            progress),
                    List.of(),
                    true);
        });
    }
}
