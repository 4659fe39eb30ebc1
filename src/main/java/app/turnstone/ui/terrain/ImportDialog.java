package app.turnstone.ui.terrain;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.HeightmapImport;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import app.turnstone.render.Frame;
import app.turnstone.render.Satellite;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FileField;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.GridPane;

/** Brings a picture in as the ground's heights, or as one material's weights. */
final class ImportDialog {
    private static final int SIDE = 380;

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final GameData game;
    private final Dialogs dialogs;
    private final Pickers pickers;
    private final Level level;
    private final Catalogue catalogue;
    private final GridPane form = Controls.form();
    private final Preview<Level> preview;
    private final FileField file;
    private Runnable update = () -> {};

    ImportDialog(CurrentMap currentMap, MapEdits edits, GameData game, Tasks tasks, Dialogs dialogs, Pickers pickers) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.game = game;
        this.dialogs = dialogs;
        this.pickers = pickers;
        level = currentMap.level();
        catalogue = game.catalogue();
        preview = new Preview<>(tasks, SIDE);
        file = HeightmapFields.file(dialogs, () -> update.run());
        Controls.field(form, "File", file.node());
    }

    void heightmap() {
        HeightmapFields fields = new HeightmapFields(form, Heightmaps.Range.FULL, () -> update.run());
        CheckBox fillGaps = option("Create the tiles that are absent", false);
        CheckBox follow = option("Things follow the ground", true);
        ModelSource models = game.models().of(catalogue);
        MapState map = new MapState(currentMap.map().orElseThrow().stored(), level, () -> catalogue, () -> models);
        ask(HeightmapImport.TITLE, () -> {
            Operation operation = new HeightmapImport(
                    file.value(), fields.order(), fields.range(), fillGaps.isSelected(), follow.isSelected());
            return progress -> {
                Proposal proposal = operation.propose(map, progress);
                return shown(proposal.accept(), proposal.notices(), progress);
            };
        });
    }

    void mask() {
        MaterialButton material =
                new MaterialButton(currentMap, game, pickers, "mask-material", TerrainMaterials.named("PEI_Dirt_01"));
        material.setOnPick(guid -> {
            material.show(guid, 0);
            update.run();
        });
        Controls.field(form, "Material", material.node());
        Controls.field(form, "", Controls.hint("White is this material alone, and black is none of it."));
        ask("Import a material mask", () -> {
            Guid chosen = material.value();
            Path path = file.value();
            return progress -> {
                GreyImage image =
                        Heightmaps.read(DiskFile.at(path), path.toString(), ByteOrder.LITTLE_ENDIAN, level.ground());
                Level result = Heightmaps.applyMask(level, image, chosen, progress);
                return shown(
                        result,
                        Stream.concat(
                                        Stream.of(HeightmapImport.describeFit(image, result)),
                                        GroundEffects.notices(level, result).stream())
                                .toList(),
                        progress);
            };
        });
    }

    private Preview.Shown<Level> shown(Level result, List<String> remarks, Progress progress) {
        return new Preview.Shown<>(
                result,
                new Satellite(result, catalogue).terrain(Frame.around(result.ground(), SIDE), progress),
                remarks,
                true);
    }

    private void ask(String title, Supplier<Tasks.Job<Preview.Shown<Level>>> choices) {
        update = () -> preview.update(choices);
        preview.ask(dialogs, title, "Import", form, file.empty())
                .ifPresent(result -> edits.accept(title, level, result));
    }

    private CheckBox option(String text, boolean on) {
        CheckBox box = new CheckBox(text);
        box.setSelected(on);
        box.setOnAction(event -> update.run());
        Controls.field(form, "", box);
        return box;
    }
}
