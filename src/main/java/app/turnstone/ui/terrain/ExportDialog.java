package app.turnstone.ui.terrain;

import app.turnstone.base.Images;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.level.Level;
import app.turnstone.operation.HeightmapExport;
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
import java.util.Optional;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Writes the ground out as one 16-bit picture. */
final class ExportDialog {
    private static final int SIDE = 380;

    private final Dialogs dialogs;
    private final Exports exports;
    private final Level level;
    private final GridPane form = Controls.form();
    private final Preview<GreyImage> preview;
    private final FileField file;
    private final HeightmapFields fields;
    private final TextField size = new TextField();

    ExportDialog(CurrentMap currentMap, Tasks tasks, Dialogs dialogs, Exports exports) {
        this.dialogs = dialogs;
        this.exports = exports;
        level = currentMap.level();
        preview = new Preview<>(tasks, SIDE);
        String name = currentMap.map().map(OpenMap::name).orElse("") + " heights.png";
        file = new FileField(
                "heightmap-file",
                () -> dialogs.chooseNewFile(
                        "Export the heightmap", name, "16-bit PNG, TIFF or RAW", "*.png", "*.tif", "*.raw", "*.r16"),
                this::update);
        Controls.field(form, "File (.png, .tif or .raw)", file.node());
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
                                        progress -> Heightmaps.Range.around(level.ground()),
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
                    exports.write(path, progress -> image.encode(path.toString(), order));
                });
    }

    private void update() {
        preview.update(() -> {
            Heightmaps.Range range = fields.range();
            Optional<Integer> side = Optional.of(size.getText())
                    .filter(text -> !text.isBlank())
                    .map(text -> (int) TypedInput.whole(text, 2, GreyImage.MAX_SIDE));
            String name = file.empty().get() ? "" : file.value().toString();
            return progress -> {
                HeightmapExport export = HeightmapExport.of(level, range, side, name);
                return new Preview.Shown<>(
                        export.image(), Images.shrunk(export.image().toImage(), SIDE), export.notices(), true);
            };
        });
    }
}
