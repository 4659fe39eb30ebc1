package app.turnstone.ui.terrain;

import app.turnstone.base.Images;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.level.terrain.Ground;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FileField;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Exports;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.workspace.OpenMap;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Writes the ground out as one 16-bit picture. */
final class ExportDialog {
    private static final int SIDE = 380;

    private final Dialogs dialogs;
    private final Exports exports;
    private final Ground ground;
    private final GridPane form = Controls.form();
    private final Preview<GreyImage> preview;
    private final FileField file;
    private final HeightmapFields fields;
    private final TextField size = new TextField();

    ExportDialog(CurrentMap currentMap, Tasks tasks, Dialogs dialogs, Exports exports) {
        this.dialogs = dialogs;
        this.exports = exports;
        ground = currentMap.level().ground();
        preview = new Preview<>(tasks, SIDE);
        String name = currentMap.map().map(OpenMap::name).orElse("") + " heights.png";
        file = new FileField(
                "heightmap-file",
                () -> dialogs.chooseNewFile(
                        "Export the heightmap", name, "16-bit PNG or RAW", "*.png", "*.raw", "*.r16"),
                () -> {});
        Controls.field(form, "File (.png or .raw)", file.node());
        fields = new HeightmapFields(form, Heightmaps.Range.FULL, this::update);
        size.setPromptText("One pixel for each 4 m sample");
        size.textProperty().addListener((property, before, after) -> update());
        Controls.field(form, "Pixels a side", size);
        Controls.field(
                form,
                "Range",
                Controls.row(
                        Controls.smallButton(
                                "Fit the ground",
                                MaterialDesignA.ARROW_COLLAPSE_VERTICAL,
                                () -> tasks.run(
                                        "Measuring the ground",
                                        progress -> Heightmaps.Range.around(ground),
                                        fields::set)),
                        Controls.smallButton(
                                "Full, without loss",
                                MaterialDesignA.ARROW_EXPAND_VERTICAL,
                                () -> fields.set(Heightmaps.Range.FULL))));
    }

    void show() {
        update();
        preview.ask(dialogs, "Export the heightmap", "Export", form, file.empty())
                .ifPresent(image -> {
                    Path path = file.value();
                    ByteOrder order = fields.order();
                    exports.write(
                            path, progress -> GreyImage.isRaw(path.toString()) ? image.toRaw(order) : image.toPng());
                });
    }

    private void update() {
        preview.update(() -> {
            Heightmaps.Range range = fields.range();
            int side = size.getText().isBlank() ? 0 : (int) TypedInput.whole(size.getText(), 2, GreyImage.MAX_SIDE);
            return progress -> {
                GreyImage full = Heightmaps.export(ground, range);
                GreyImage image = side == 0 ? full : Heightmaps.resampled(full, side);
                return new Preview.Shown<>(
                        image,
                        Images.shrunk(image.toImage(), SIDE),
                        List.of(Words.format(
                                "%d by %d pixels, north up. Import it again with the same two heights",
                                image.width(), image.height())),
                        true);
            };
        });
    }
}
