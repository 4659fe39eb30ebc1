package app.turnstone.ui.mapinfo;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.edit.mapinfo.MapImages;
import app.turnstone.edit.mapinfo.MapImages.Slot;
import app.turnstone.level.LevelFile;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.RowList;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Tasks;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.apache.commons.io.FilenameUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Chooses, drops in and removes the map's icon, preview, loading image and screenshots. */
final class ImageForm implements Panel {
    private record Chosen(String name, Bytes content) {}

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final Tasks tasks;
    private final RefusalLabel notice = new RefusalLabel();
    private final List<Runnable> updates = new ArrayList<>();
    private final VBox node = new VBox(8, Controls.heading("Pictures"));

    ImageForm(CurrentMap currentMap, MapEdits edits, Tasks tasks) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.tasks = tasks;
        for (Slot slot : Slot.values()) {
            node.getChildren().add(slotRow(slot));
        }
        RowList<Map.Entry<String, Blob>> shots = new RowList<Map.Entry<String, Blob>>(
                        notice, list -> {}, slot -> screenshotRow())
                .unordered()
                .removingBy(index -> edits.edit(
                        "Remove a screenshot",
                        level -> level.without(LevelFile.carried(
                                List.copyOf(MapImages.screenshots(level).keySet())
                                        .get(index)))));
        updates.add(() ->
                shots.show(List.copyOf(MapImages.screenshots(currentMap.level()).entrySet())));
        Consumer<Chosen> add = file ->
                edits.edit("Add a screenshot", level -> MapImages.addScreenshot(level, file.name, file.content));
        VBox screenshots = new VBox(
                4,
                Controls.heading("Screenshots"),
                Controls.hint("The loading screen picks one at random."),
                shots,
                Controls.withId(
                        Controls.smallButton(
                                "Add screenshots…", MaterialDesignI.IMAGE_PLUS, () -> take(choose(true), add)),
                        "add-screenshots"));
        acceptDrops(screenshots, add);
        node.getChildren().addAll(screenshots, notice);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        updates.forEach(Runnable::run);
    }

    private Node slotRow(Slot slot) {
        Picture picture = new Picture(tasks, 96, slot == Slot.ICON ? 20 : 54, "None");
        Consumer<Chosen> set =
                file -> edits.edit("Change " + slot.file(), level -> level.with(slot.file(), file.content));
        Button choose = Controls.withId(
                Controls.iconButton(
                        MaterialDesignF.FOLDER_OPEN_OUTLINE, "Choose a picture…", () -> take(choose(false), set)),
                "choose-" + slot);
        Button remove = Controls.withId(
                Controls.iconButton(
                        MaterialDesignC.CLOSE,
                        "Remove",
                        () -> notice.attempt(
                                () -> edits.edit("Remove " + slot.file(), level -> level.without(slot.file())))),
                "remove-" + slot);
        updates.add(() -> {
            picture.show(Picture.of(currentMap.level(), slot));
            remove.setDisable(!currentMap.level().has(slot.file()));
        });
        HBox row = Controls.row(
                picture, Controls.grow(new VBox(new Label(slot.label()), Controls.hint(slot.use()))), choose, remove);
        acceptDrops(row, set);
        return row;
    }

    private RowList.Row<Map.Entry<String, Blob>> screenshotRow() {
        Picture picture = new Picture(tasks, 96, 54, "");
        Label name = new Label();
        Label problem = Controls.wrapped("", "caution");
        VBox words = new VBox(name, problem);
        words.setAlignment(Pos.CENTER_LEFT);
        return new RowList.Row<>(Controls.row(picture, words), shot -> {
            picture.show(Optional.of(shot.getValue()));
            name.setText(FilenameUtils.getName(shot.getKey()));
            problem.setText(MapImages.objection(shot.getKey(), shot.getValue())
                    .map(why -> "Never shown: " + why)
                    .orElse(""));
            Controls.show(problem, !problem.getText().isEmpty());
        });
    }

    private List<File> choose(boolean many) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Choose a picture");
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        "PNG and JPEG pictures", "*.png", "*.jpg", "*.jpeg", "*.PNG", "*.JPG"));
        Window window = node.getScene().getWindow();
        return many
                ? Objects.requireNonNullElse(chooser.showOpenMultipleDialog(window), List.of())
                : Stream.ofNullable(chooser.showOpenDialog(window)).toList();
    }

    private void acceptDrops(Node target, Consumer<Chosen> edit) {
        target.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
                drag.consume();
            }
        });
        target.setOnDragDropped(drop -> {
            take(drop.getDragboard().getFiles(), edit);
            drop.setDropCompleted(true);
            drop.consume();
        });
    }

    /** Reads the files off the JavaFX thread, then makes an edit of each, stopping at the first that is refused. */
    private void take(List<File> files, Consumer<Chosen> edit) {
        tasks.<Runnable>latest(notice::attempt).request(files, () -> {
            try {
                List<Chosen> read = new ArrayList<>();
                for (File file : files) {
                    read.add(new Chosen(file.getName(), MapImages.read(file.toPath())));
                }
                return () -> read.forEach(edit);
            } catch (IOException | Refusal failure) {
                return () -> {
                    throw new Refusal(Refusal.describe(failure), failure);
                };
            }
        });
    }
}
