package app.turnstone.ui.terrain;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.render.Frame;
import app.turnstone.render.Satellite;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FileField;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.shell.Tasks;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.GridPane;

/** Brings a picture in as the ground's heights, or as one material's weights. */
final class ImportDialog {
    private static final int SIDE = 380;

    private final Shell shell;
    private final Level level;
    private final Catalogue catalogue;
    private final GridPane form = Controls.form();
    private final Preview<Level> preview;
    private final FileField file;
    private Runnable update = () -> {};

    ImportDialog(Shell shell) {
        this.shell = shell;
        level = shell.level();
        catalogue = shell.game().catalogue();
        preview = new Preview<>(shell, SIDE);
        file = HeightmapFields.file(shell, () -> update.run());
        Controls.field(form, "File", file.node());
    }

    void heightmap() {
        HeightmapFields fields = new HeightmapFields(form, Heightmaps.Range.FULL, () -> update.run());
        CheckBox fillGaps = option("Create the tiles that are absent", false);
        CheckBox follow = option("Things follow the ground", true);
        ask("Import a heightmap", () -> {
            Heightmaps.Range range = fields.range();
            boolean fills = fillGaps.isSelected();
            boolean follows = follow.isSelected();
            return job(
                    fields.order(),
                    (image, progress) -> {
                        Level shaped = Heightmaps.apply(level, image, range, fills, progress);
                        return follows
                                ? GroundEffects.followed(new Things(shaped, catalogue), level.ground(), shaped.ground())
                                : shaped;
                    },
                    true);
        });
    }

    void mask() {
        MaterialButton material = new MaterialButton(shell, "mask-material", TerrainMaterials.named("PEI_Dirt_01"));
        material.setOnPick(guid -> {
            material.show(guid, 0);
            update.run();
        });
        Controls.field(form, "Material", material.node());
        Controls.field(form, "", Controls.hint("White is this material alone, and black is none of it."));
        ask("Import a material mask", () -> {
            Guid chosen = material.value();
            return job(
                    ByteOrder.LITTLE_ENDIAN,
                    (image, progress) -> Heightmaps.applyMask(level, image, chosen, progress),
                    false);
        });
    }

    private Tasks.Job<Preview.Shown<Level>> job(
            ByteOrder order, BiFunction<GreyImage, Progress, Level> apply, boolean heights) {
        Path path = file.value();
        return progress -> {
            GreyImage image = Heightmaps.read(DiskFile.at(path), path.toString(), order, level.ground());
            Level result = apply.apply(image, progress);
            Heightmaps.Extent extent = Heightmaps.Extent.of(result.ground());
            List<String> remarks = new ArrayList<>(List.of(Words.format(
                    "%d by %d pixels, stretched over the map's %d by %d samples, north up",
                    image.width(), image.height(), extent.width(), extent.height())));
            image.warning().filter(warning -> heights).ifPresent(remarks::add);
            return new Preview.Shown<>(
                    result,
                    new Satellite(result, catalogue).terrain(Frame.around(result.ground(), SIDE), progress),
                    remarks,
                    true);
        };
    }

    private void ask(String title, Supplier<Tasks.Job<Preview.Shown<Level>>> choices) {
        update = () -> preview.update(choices);
        preview.ask(shell.dialogs(), title, "Import", form, file.empty())
                .ifPresent(result -> shell.replace(title, level, result));
    }

    private CheckBox option(String text, boolean on) {
        CheckBox box = new CheckBox(text);
        box.setSelected(on);
        box.setOnAction(event -> update.run());
        Controls.field(form, "", box);
        return box;
    }
}
