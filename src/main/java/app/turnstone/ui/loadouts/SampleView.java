package app.turnstone.ui.loadouts;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.loot.LoadoutFit;
import app.turnstone.loot.PlayerInventory;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Rolls the loadout for one player, and shows where each item ends up. */
final class SampleView {
    private final GameData game;
    private final VBox result = Controls.withId(new VBox(8), "sample-result");
    private final Latest<PlayerInventory> rolls;
    private final Node node;
    private Level level = Level.EMPTY;
    private String field = Loadout.SPAWN;
    private long seed = new Random().nextLong();

    SampleView(GameData game, Tasks tasks) {
        this.game = game;
        rolls = tasks.latest(this::showRoll);
        Button roll = Controls.withId(
                Controls.smallButton("Roll a sample player", MaterialDesignD.DICE_5_OUTLINE, () -> {
                    seed = new Random(seed).nextLong();
                    show(level, field);
                }),
                "roll-sample");
        node = Controls.scrolling(Controls.styled(
                new VBox(
                        12,
                        Controls.styled(roll, Styles.ACCENT),
                        result,
                        Controls.hint("The game's own starting kit is not counted.")),
                "page"));
    }

    Node node() {
        return node;
    }

    void show(Level next, String nextField) {
        level = next;
        field = nextField;
        Catalogue catalogue = game.catalogue();
        Random random = new Random(seed);
        rolls.request(
                List.of(next.config(), nextField, catalogue, seed),
                () -> LoadoutFit.roll(next, catalogue, nextField, random, (item, times) -> {}));
    }

    private void showRoll(PlayerInventory inventory) {
        result.getChildren()
                .setAll(inventory.pockets().stream()
                        .map(pocket -> card(
                                pocket.name()
                                        + (pocket.cells() == 0
                                                ? ""
                                                : ": " + pocket.used() + " of " + pocket.cells() + " cells"),
                                pocket.items(),
                                "hint"))
                        .toList());
        if (!inventory.dropped().isEmpty()) {
            result.getChildren()
                    .add(
                            0,
                            card(
                                    field.equals(Loadout.ARENA)
                                            ? "No room: drops at the player's feet"
                                            : "No room: lost",
                                    inventory.dropped(),
                                    "caution"));
        }
    }

    private static Node card(String title, List<Asset> items, String style) {
        String names = items.stream()
                .collect(Collectors.groupingBy(Asset::name, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(item -> item.getKey() + (item.getValue() > 1 ? " × " + item.getValue() : ""))
                .collect(Collectors.joining(", "));
        return Controls.styled(
                new VBox(
                        Controls.label(title, style),
                        Controls.wrapped(names.isEmpty() ? "Nothing" : names, Styles.TEXT_BOLD)),
                "card");
    }
}
