package app.turnstone.ui.loadouts;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.LoadoutOdds;
import app.turnstone.assets.SpawnTables;
import app.turnstone.config.Loadout;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Rolls the loadout for one player. */
final class SampleView {
    private final GameData game;
    private final VBox result = Controls.withId(new VBox(8), "sample-result");
    private final Latest<List<Map.Entry<String, String>>> rolls;
    private final Node node;
    private List<Loadout> loadouts = List.of();
    private long seed = new Random().nextLong();

    SampleView(GameData game, Tasks tasks) {
        this.game = game;
        rolls = tasks.latest(this::showRoll);
        Button roll = Controls.withId(
                Controls.smallButton("Roll a sample player", MaterialDesignD.DICE_5_OUTLINE, () -> {
                    seed = new Random(seed).nextLong();
                    show(loadouts);
                }),
                "roll-sample");
        node = Controls.scrolling(Controls.styled(new VBox(12, Controls.styled(roll, Styles.ACCENT), result), "page"));
    }

    Node node() {
        return node;
    }

    void show(List<Loadout> next) {
        loadouts = next;
        Catalogue catalogue = game.catalogue();
        Random random = new Random(seed);
        rolls.request(
                List.of(next, catalogue, seed),
                () -> next.stream()
                        .limit(200)
                        .map(loadout -> Map.entry(
                                loadout.amount() + " × " + TableChoices.label(catalogue, loadout.tableId()),
                                roll(loadout, catalogue.spawnTables(), random)))
                        .toList());
    }

    private static String roll(Loadout loadout, SpawnTables tables, Random random) {
        return LoadoutOdds.sample(loadout, tables, random).entrySet().stream()
                .map(item -> (item.getKey() == 0 ? "Nothing" : tables.itemName(item.getKey()))
                        + (item.getValue() > 1 ? " × " + item.getValue() : ""))
                .collect(Collectors.joining(", "));
    }

    private void showRoll(List<Map.Entry<String, String>> lines) {
        result.getChildren()
                .setAll(lines.stream()
                        .map(line -> Controls.styled(
                                new VBox(
                                        Controls.heading(line.getValue().isEmpty() ? "Nothing" : line.getValue()),
                                        Controls.hint("from " + line.getKey())),
                                "card"))
                        .toList());
        if (lines.isEmpty()) {
            result.getChildren().add(Controls.hint("The loadout is empty."));
        }
    }
}
