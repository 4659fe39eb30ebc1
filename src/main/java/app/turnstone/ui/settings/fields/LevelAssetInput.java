package app.turnstone.ui.settings.fields;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.LevelAsset;
import app.turnstone.base.Guid;
import app.turnstone.config.Host;
import app.turnstone.config.LevelConfig;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.form.Banner;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Picker.Choice;
import app.turnstone.ui.shell.Pickers;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Picks the level asset by name, and shows what the one that resolves gives the map. */
final class LevelAssetInput implements Panel {
    private final CurrentMap currentMap;
    private final GameData game;
    private final Button picker;
    private final Label note = Controls.wrapped("", "caution");
    private final GridPane facts = Controls.styled(new GridPane(), "facts");
    private final Banner noGame;
    private final VBox node;

    LevelAssetInput(CurrentMap currentMap, GameData game, Pickers pickers, FieldItem item, RefusalLabel notice) {
        this.currentMap = currentMap;
        this.game = game;
        noGame = Banner.noGame(game);
        picker = pickers.attach(
                Controls.smallButton("pick-level-asset", "", MaterialDesignM.MAGNIFY),
                "A level asset's name, or a GUID",
                LevelAssetInput::choices,
                notice,
                guid -> item.setValue(LevelConfig.assetReference(guid)));
        node = Controls.grow(new VBox(4, picker, note, noGame.node(), facts));
    }

    private static Stream<Choice<Guid>> choices(Catalogue catalogue, String query) {
        Stream<Choice<Guid>> typed = Guid.parse(query)
                .filter(guid -> catalogue.find(guid).isEmpty())
                .map(guid -> new Choice<>(guid.toString(), "not installed", guid))
                .stream();
        return Stream.concat(
                typed,
                catalogue.search(query).stream()
                        .filter(asset -> asset.is("Level") && !asset.guid().isNone())
                        .map(asset -> new Choice<>(asset.name(), asset.source().label(), asset.guid())));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        Guid wanted = currentMap.config().levelAsset();
        LevelAsset level = LevelAsset.resolve(wanted, game.catalogue());
        picker.setText(
                wanted.isNone()
                        ? "Choose…"
                        : game.catalogue().find(wanted).map(Asset::name).orElse(wanted.toString()));
        note.setText(level.note());
        Controls.show(note, !level.note().isEmpty());
        noGame.refresh();
        facts.getChildren().clear();
        fact(
                "In force",
                List.of(level.asset()
                        .map(asset -> asset.name() + ", from " + asset.source().label())
                        .orElse("the game's default")));
        fact("Tags on a server", List.of(String.join(", ", level.tags(Host.SERVER))));
        fact("In singleplayer", List.of(String.join(", ", level.tags(Host.SINGLEPLAYER))));
        fact("Blacklists", level.blacklists());
        fact("Weather", level.weather());
        fact("Music", level.music());
    }

    private void fact(String name, List<String> lines) {
        Label label = Controls.rigid(Controls.hint(name));
        GridPane.setValignment(label, VPos.TOP);
        facts.addRow(facts.getRowCount(), label, Controls.wrapped(lines.isEmpty() ? "none" : String.join("\n", lines)));
    }
}
