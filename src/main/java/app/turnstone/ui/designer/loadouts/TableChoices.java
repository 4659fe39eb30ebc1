package app.turnstone.ui.designer.loadouts;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnTables;
import app.turnstone.ui.designer.form.Picker;
import app.turnstone.ui.designer.form.Picker.Choice;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/** Finds spawn tables for a picker. */
final class TableChoices {
    static final String PROMPT = "A table's name or id, or an item in it";

    private static final int MAX_ITEMS = 12;

    private TableChoices() {}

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
        return Stream.concat(
                named,
                Picker.byId(catalogue, IdSpace.ITEM, query)
                        .limit(MAX_ITEMS)
                        .flatMap(item -> tables.giving(item.value()).entrySet().stream()
                                .sorted(Map.Entry.<Integer, Double>comparingByValue()
                                        .reversed())
                                .map(table -> new Choice<>(
                                        label(catalogue, table.getKey()),
                                        "gives " + tables.itemName(item.value()) + " "
                                                + Chances.percent(table.getValue()),
                                        table.getKey()))));
    }
}
