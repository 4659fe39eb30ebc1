package app.turnstone.ui.spawns;

import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.store.LevelLoader;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.EditableThings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Asks for another map, then for which of its tables to bring over. Its points stay behind. */
record TableImport(
        MapEdits edits, Tasks tasks, Notices notices, Dialogs dialogs, EditableThings editing, SpawnKind kind) {
    static Button button(
            MapEdits edits,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            Pickers pickers,
            EditableThings editing,
            Supplier<SpawnKind> kind) {
        Button button = Controls.smallButton("Import…", MaterialDesignI.IMPORT, () -> {});
        return pickers.attachMaps(
                button,
                "Import from which map?",
                "Another folder…",
                picked -> picked.or(() -> dialogs.chooseFolder("The map to import from", Optional.empty()))
                        .ifPresent(new TableImport(edits, tasks, notices, dialogs, editing, kind.get())::read));
    }

    private void read(Path folder) {
        LevelFile<?> file = kind == SpawnKind.ZOMBIE
                ? LevelFile.ZOMBIE_TABLES
                : kind.tablesFile().orElseThrow();
        tasks.run(
                "Reading the tables of " + folder.getFileName(),
                progress -> {
                    Level source = LevelLoader.load(
                                    folder,
                                    wanted -> wanted.equals(file) || wanted.equals(LevelFile.ITEM_TABLES),
                                    progress)
                            .level();
                    source.require(file);
                    return source;
                },
                source -> Platform.runLater(() -> choose(String.valueOf(folder.getFileName()), source)));
    }

    private void choose(String map, Level source) {
        String noun = kind.label().toLowerCase(Locale.ROOT) + " tables";
        List<CheckBox> boxes = TableSet.of(source, kind).numberedNames().stream()
                .map(CheckBox::new)
                .toList();
        if (boxes.isEmpty()) {
            notices.inform(map + " has no " + noun + ".");
            return;
        }
        CheckBox all = new CheckBox("All");
        boxes.forEach(box -> box.setMnemonicParsing(false));
        all.selectedProperty().addListener((property, before, ticked) -> boxes.forEach(box -> box.setSelected(ticked)));
        all.setSelected(true);
        ScrollPane scroll = Controls.scrolling(new VBox(6, boxes.toArray(Node[]::new)));
        scroll.setPrefSize(340, Math.min(300, 26.0 * boxes.size() + 6));
        if (Dialogs.confirmed(dialogs.form(
                "Import " + noun + " from " + map, new VBox(10, all, new Separator(), scroll), "Import"))) {
            List<Integer> indices = IntStream.range(0, boxes.size())
                    .filter(i -> boxes.get(i).isSelected())
                    .boxed()
                    .toList();
            int before = TableSet.of(editing.level(), kind).size();
            if (notices.attempt(() -> edits.edit(
                    "Import " + noun + " from " + map, level -> TableEdits.importFrom(level, source, kind, indices)))) {
                int added = TableSet.of(editing.level(), kind).size() - before;
                notices.inform("Tables imported: " + added
                        + (added < indices.size() ? ". The others are in this map already." : "."));
            }
        }
    }
}
