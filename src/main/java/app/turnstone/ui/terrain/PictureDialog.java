package app.turnstone.ui.terrain;

import app.turnstone.base.Blob;
import app.turnstone.base.Images;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.model.ModelSource;
import app.turnstone.render.Frame;
import app.turnstone.render.export.MapPicture;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Exports;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.awt.image.BufferedImage;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Draws Map.png, Chart.png or Preview.png beside the one that the map has, and replaces it only on request. */
final class PictureDialog {
    private static final int SIDE = 360;

    private final MapEdits edits;
    private final Tasks tasks;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Exports exports;
    private final Level level;
    private final ModelSource models;
    private final ComboBox<MapPicture> which = Controls.choice(
            List.of(MapPicture.values()),
            MapPicture.SATELLITE,
            picture -> picture.file().name());
    private final TextField size = Controls.withId(new TextField(), "picture-size");
    private final Preview<Boolean> current;
    private final Preview<Integer> drawn;

    PictureDialog(
            CurrentMap currentMap,
            MapEdits edits,
            GameData game,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            Exports exports) {
        this.edits = edits;
        this.tasks = tasks;
        this.notices = notices;
        this.dialogs = dialogs;
        this.exports = exports;
        level = currentMap.level();
        models = game.models().of(game.catalogue());
        current = new Preview<>(tasks, SIDE);
        drawn = new Preview<>(tasks, SIDE);
        size.setPrefColumnCount(5);
        which.valueProperty().addListener((property, before, after) -> choose(after));
        size.textProperty().addListener((property, before, after) -> redraw());
    }

    void show() {
        choose(which.getValue());
        GridPane pair = new GridPane(18, 6);
        pair.addColumn(0, Controls.label("In the map now", Styles.TEXT_BOLD), current.picture(), current.remarks());
        pair.addColumn(1, Controls.label("Drawn by Turnstone", Styles.TEXT_BOLD), drawn.picture(), drawn.remarks());
        pair.getColumnConstraints().addAll(new ColumnConstraints(SIDE), new ColumnConstraints(SIDE));
        pair.setMinHeight(SIDE + 76);
        Button export = Controls.button(
                "Save to a file…",
                MaterialDesignE.EXPORT,
                () -> notices.attempt(() -> {
                    Tasks.Job<BufferedImage> job = render(side());
                    dialogs.chooseNewFile(
                                    "Save the picture", which.getValue().file().name(), "PNG", "*.png")
                            .ifPresent(file ->
                                    exports.write(file, progress -> Images.encode(job.run(progress), file.toString())));
                }));
        VBox content = new VBox(
                12,
                Controls.row(
                        Controls.withId(which, "picture-kind"),
                        new Label("Pixels on the longer side"),
                        size,
                        Controls.spacer(),
                        export),
                pair);
        drawn.ask(dialogs.form("Draw the map's pictures", content, "Use ours in the map"), new SimpleBooleanProperty())
                .ifPresent(side -> {
                    LevelFile<Blob> file = which.getValue().file();
                    Tasks.Job<BufferedImage> job = render(side);
                    tasks.run(
                            "Drawing " + file,
                            progress -> Images.png(job.run(progress)),
                            png -> edits.edit("Draw " + file, now -> now.with(file, png)));
                });
    }

    private void choose(MapPicture picture) {
        size.setText(Integer.toString(picture.usualSide(level)));
        redraw();
        current.update(() -> progress -> {
            if (!level.has(picture.file())) {
                return new Preview.Shown<>(
                        false,
                        new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB),
                        List.of("The map has no " + picture.file()),
                        true);
            }
            BufferedImage image = Images.decode(level.get(picture.file()), GreyImage.MAX_SIDE);
            return new Preview.Shown<>(
                    true,
                    Images.shrunk(image, 2 * SIDE),
                    List.of(image.getWidth() + " by " + image.getHeight() + " pixels"),
                    true);
        });
    }

    private void redraw() {
        MapPicture picture = which.getValue();
        drawn.update(() -> {
            int side = side();
            return progress -> new Preview.Shown<>(
                    side,
                    picture.render(level, models.waiting(progress), Math.min(side, 2 * SIDE), progress),
                    List.of("Close to what the game draws where the models are installed; anything else is a stand-in"),
                    true);
        });
    }

    private int side() {
        return (int) TypedInput.whole(size.getText(), 16, Frame.MAX_SIDE);
    }

    private Tasks.Job<BufferedImage> render(int side) {
        MapPicture picture = which.getValue();
        return progress -> picture.render(level, models.waiting(progress), side, progress);
    }
}
