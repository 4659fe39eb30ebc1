package app.turnstone.ui.loadouts;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnTables;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Picker.Choice;
import app.turnstone.ui.shell.Pickers;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;

/** The pickers of spawn tables and of items. */
final class TableChoices {
    static final String PROMPT = "A table's name or id, or an item in it";

    private static final int MAX_ITEMS = 12;

    private TableChoices() {}

    /** Makes a button pick a table's id. */
    static Button ofTables(Pickers pickers, Button button, RefusalLabel notice, Consumer<Integer> pick) {
        return pickers.attach(button, PROMPT, TableChoices::search, notice, pick);
    }

    /** Makes a button pick an item's id. */
    static Button ofItems(Pickers pickers, Button button, RefusalLabel notice, Consumer<Integer> pick) {
        return pickers.attach(
                button,
                "An item's name or id",
                (catalogue, query) -> Picker.byId(catalogue, IdSpace.ITEM, query),
                notice,
                pick);
    }

    static String label(Catalogue catalogue, int tableId) {
        return catalogue
                .spawnTables()
                .table(tableId)
                .map(table -> table.label().replace('_', ' '))
                .orElse("Unknown table " + tableId);
    }

    /** Tables by name, the map's own first; then those that can give an item of that name, the likeliest first. */
    static Stream<Choice<Integer>> search(Catalogue catalogue, String query) {
        SpawnTables tables = catalogue.spawnTables();
        Stream<Choice<Integer>> named = Picker.byId(catalogue, IdSpace.SPAWN, query);
        if (query.isEmpty()) {
            return named.sorted(Comparator.comparing(choice ->
                    tables.table(choice.value()).filter(catalogue::isInOpenMap).isEmpty()));
        }
        Stream<Choice<Integer>> byItem = Picker.byId(catalogue, IdSpace.ITEM, query)
                .limit(MAX_ITEMS)
                .flatMap(item -> giving(catalogue, item.value()));
        return Stream.concat(named, byItem)
                .sorted(Comparator.comparing(choice -> !tables.table(choice.value())
                        .map(catalogue::reachesPlayers)
                        .orElse(true)));
    }

    private static Stream<Choice<Integer>> giving(Catalogue catalogue, int itemId) {
        SpawnTables tables = catalogue.spawnTables();
        return tables.giving(itemId).entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .map(table -> new Choice<>(
                        label(catalogue, table.getKey()),
                        tables.itemName(itemId) + " " + Chances.percent(table.getValue())
                                + tables.table(table.getKey())
                                        .map(asset -> ", " + asset.source().label())
                                        .orElse(""),
                        table.getKey()));
    }
}
