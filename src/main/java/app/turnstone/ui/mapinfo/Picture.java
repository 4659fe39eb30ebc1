package app.turnstone.ui.mapinfo;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.edit.mapinfo.MapImages;
import app.turnstone.level.Level;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;

/** One of the map's pictures at a fixed size, decoded off the JavaFX thread, or a word on why there is none. */
final class Picture extends StackPane {
    private record Decoded(Optional<Image> image, String note) {}

    private final ImageView view = new ImageView();
    private final Label note = Controls.hint("");
    private final Latest<Decoded> decoded;
    private final String whenAbsent;

    Picture(Tasks tasks, double width, double height, String whenAbsent) {
        this.whenAbsent = whenAbsent;
        decoded = tasks.latest(this::show);
        getStyleClass().add("picture");
        setMinSize(width, height);
        setMaxSize(width, height);
        view.setFitWidth(width);
        view.setFitHeight(height);
        getChildren().addAll(view, note);
    }

    void show(Optional<Blob> content) {
        double width = 2 * view.getFitWidth();
        double height = 2 * view.getFitHeight();
        decoded.request(
                List.of(content),
                () -> content.map(blob -> decode(blob, width, height))
                        .orElse(new Decoded(Optional.empty(), whenAbsent)));
    }

    static Optional<Blob> of(Level level, MapImages.Slot slot) {
        return level.has(slot.file()) ? Optional.of(level.get(slot.file())) : Optional.empty();
    }

    private static Decoded decode(Blob content, double width, double height) {
        try {
            Bytes bytes = content.read(MapImages.MAX_BYTES);
            MapImages.format(bytes, "It");
            Image image = new Image(bytes.open(), width, height, false, true);
            return image.isError() ? new Decoded(Optional.empty(), "Damaged") : new Decoded(Optional.of(image), "");
        } catch (Refusal | UncheckedIOException unreadable) {
            return new Decoded(Optional.empty(), "Cannot be shown");
        }
    }

    private void show(Decoded result) {
        view.setImage(result.image().orElse(null));
        note.setText(result.note());
    }
}
