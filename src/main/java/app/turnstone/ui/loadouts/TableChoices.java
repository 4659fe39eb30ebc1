package app.turnstone.ui.loadouts;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.LoadoutOdds;
import app.turnstone.assets.SpawnTables;
import app.turnstone.config.Loadout;
import app.turnstone.loot.Guns;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Picker.Choice;
import app.turnstone.ui.shell.Pickers;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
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

    /** Makes a button pick an item's id. {@code given} is asked off the JavaFX thread for the loadout that the item is for. */
    static Button ofItems(
            Pickers pickers,
            Button button,
            RefusalLabel notice,
            Supplier<List<Loadout>> given,
            Consumer<Integer> pick) {
        return pickers.attach(
                button,
                "An item's name or id",
                (catalogue, query) -> fittingFirst(
                        catalogue,
                        Picker.byId(catalogue, IdSpace.ITEM, query),
                        LoadoutOdds.of(given.get(), catalogue.spawnTables())),
                notice,
                pick);
    }

    /** The magazines of the loadout's guns come before all other magazines. */
    private static Stream<Choice<Integer>> fittingFirst(
            Catalogue catalogue, Stream<Choice<Integer>> found, LoadoutOdds loadout) {
        List<Asset> guns = loadout.items().stream()
                .flatMap(item -> catalogue.find(IdSpace.ITEM, item.id()).stream())
                .filter(asset -> asset.is("Gun"))
                .toList();
        Function<Choice<Integer>, Optional<Asset>> magazine =
                choice -> catalogue.find(IdSpace.ITEM, choice.value()).filter(asset -> asset.is("Magazine"));
        List<Choice<Integer>> all = found.toList();
        Stream<Choice<Integer>> fitting = all.stream()
                .filter(choice -> magazine.apply(choice)
                        .filter(asset -> guns.stream().anyMatch(gun -> Guns.fits(asset, gun)))
                        .isPresent());
        return Stream.of(all.stream().takeWhile(choice -> magazine.apply(choice).isEmpty()), fitting, all.stream())
                .flatMap(choices -> choices)
                .distinct();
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
