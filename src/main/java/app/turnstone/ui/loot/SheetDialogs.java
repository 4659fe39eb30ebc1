package app.turnstone.ui.loot;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.loot.sheet.SheetExport;
import app.turnstone.operation.MapState;
import app.turnstone.operation.TableSheetImport;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Exports;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Writes the map's tables as a spreadsheet, and reads one back after showing what differs. */
record SheetDialogs(
        CurrentMap currentMap,
        GameData game,
        Tasks tasks,
        Dialogs dialogs,
        Notices notices,
        MapEdits edits,
        Exports exports) {
    void export() {
        Level level = currentMap.committed();
        Catalogue catalogue = game.catalogueFor(level);
        dialogs.chooseNewFile("Export the tables", currentMap.name() + " tables.csv", "CSV", "*.csv")
                .ifPresent(file -> exports.write(file, progress -> SheetExport.csv(level, catalogue)));
    }

    void chooseAndImport() {
        dialogs.chooseFile("Import tables", "CSV", "*.csv", "*.tsv", "*.txt").ifPresent(this::read);
    }

    void read(Path file) {
        Level level = currentMap.committed();
        Catalogue catalogue = game.catalogueFor(level);
        MapState state = new MapState(currentMap.map().orElseThrow().stored(), level, () -> catalogue);
        TableSheetImport sheet = new TableSheetImport(file);
        tasks.run(
                sheet.title(),
                progress -> sheet.propose(state, progress),
                currentMap.unlessSwitched(proposal -> Platform.runLater(() -> notices.attempt(() -> {
                    if (proposal.accept() == level) {
                        notices.inform("The sheet says what the map's tables already are. Nothing changes");
                        return;
                    }
                    ScrollPane lines = Controls.scrolling(new VBox(
                            6,
                            proposal.notices().stream()
                                    .limit(2000)
                                    .map(Controls::wrapped)
                                    .toArray(Node[]::new)));
                    lines.setPrefSize(680, 360);
                    if (Dialogs.confirmed(
                            dialogs.form(sheet.title(), Controls.withId(lines, "sheet-differences"), "Import"))) {
                        edits.accept(sheet.title(), level, proposal.level());
                    }
                }))));
    }
}
