package app.turnstone.ui.populate;

import app.turnstone.base.Words;
import app.turnstone.store.find.MapLocation;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.ChosenExamples;
import app.turnstone.ui.shell.GameData;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** The choice of example maps, which every form that learns from them shares. */
public final class ExampleFields {
    private ExampleFields() {}

    public static Node of(GameData game) {
        ChosenExamples chosen = game.examples();
        MenuButton maps = Controls.withId(Controls.grow(new MenuButton()), "example-maps");
        maps.setMnemonicParsing(false);
        maps.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> chosen.like.isEmpty()
                                ? "The game's own maps"
                                : Words.some(
                                        chosen.like.stream()
                                                .map(Path::getFileName)
                                                .toList(),
                                        2),
                        chosen.like));
        maps.setOnShowing(event -> maps.getItems()
                .setAll(game.maps().stream()
                        .map(map -> item(map.location(), chosen.like))
                        .toList()));
        maps.getItems().add(new MenuItem("No maps were found"));
        return OptionRows.of(
                Controls.row(Controls.rigid(new Label("Like")), maps),
                OptionRows.when(
                        Bindings.isNotEmpty(chosen.like),
                        OptionRows.check("Use their mods, and require them", chosen.requiresMods)));
    }

    private static MenuItem item(MapLocation map, List<Path> like) {
        CheckMenuItem item = new CheckMenuItem(map.name());
        item.setMnemonicParsing(false);
        item.setSelected(like.contains(map.folder()));
        item.setOnAction(event -> {
            if (!like.remove(map.folder())) {
                like.add(map.folder());
            }
        });
        return item;
    }
}
