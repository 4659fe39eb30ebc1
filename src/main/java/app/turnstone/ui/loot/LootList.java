package app.turnstone.ui.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.LootKind;
import app.turnstone.loot.LootSearch;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.story.finish.Means;
import app.turnstone.story.finish.StoryAnalysis;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The things to choose from: what spawns, what does not, guns without ammunition, or what an unsaved edit changes. */
final class LootList {
    private enum Filter {
        SPAWNING("What spawns"),
        OTHERWISE("Had only in other ways"),
        NEVER("What cannot be had"),
        UNFED("Guns without ammunition"),
        CHANGED("Changed since the last save"),
        ALL("Everything");

        private final String label;

        Filter(String label) {
            this.label = label;
        }
    }

    /** With the figure of its first source, or of the first that has changed. */
    private record Row(Spawnable thing, String name, double expected, String figure) {}

    private final LootModel model;
    private final TextField search = SearchFields.create("loot-search", "Name, id, type or description", this::update);
    private final ComboBox<Filter> filter = Controls.withId(
            Controls.choice(List.of(Filter.values()), Filter.SPAWNING, each -> each.label), "loot-filter");
    private final ComboBox<Optional<LootKind>> kind = Controls.withId(
            Controls.choice(
                    Stream.concat(
                                    Stream.of(Optional.<LootKind>empty()),
                                    Stream.of(LootKind.values()).map(Optional::of))
                            .toList(),
                    Optional.empty(),
                    each -> each.map(LootKind::label).orElse("Any kind")),
            "loot-kind");
    private final TableView<Row> table = Controls.withId(Lists.table("", List.of()), "loot-list");
    private final Label count = Controls.hint("");
    private final Latest<List<Row>> rows;
    private final VBox root;
    private boolean showing;

    LootList(Tasks tasks, LootModel model) {
        this.model = model;
        rows = tasks.latest(this::show);
        TableColumn<Row, Row> figures = Lists.column("Expected", 100, row -> row, Row::figure);
        figures.setComparator(Comparator.comparingDouble(Row::expected));
        figures.setMaxWidth(124);
        figures.setMinWidth(124);
        table.getColumns().add(Lists.column("Name", 190, Row::name, name -> name));
        table.getColumns().add(figures);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel().getSelectedItems().addListener((InvalidationListener) selected -> {
            LootModel.Stocks stocks = model.stocks.get();
            if (!showing && stocks != null && !table.getSelectionModel().isEmpty()) {
                model.choice.set(Optional.of(LootChoice.of(
                        table.getSelectionModel().getSelectedItems().stream()
                                .map(Row::thing)
                                .toList(),
                        stocks.now(Difficulty.NORMAL).map().catalogue())));
            }
        });
        kind.valueProperty().addListener((property, before, after) -> {
            search.clear();
            Optional.ofNullable(model.stocks.get())
                    .ifPresent(stocks -> model.choice.set(after.map(each ->
                            each.things(stocks.now(Difficulty.NORMAL).map().catalogue()))));
            update();
        });
        SearchFields.onDown(search, () -> true, () -> {
            table.requestFocus();
            if (table.getSelectionModel().isEmpty()) {
                table.getSelectionModel().selectFirst();
            }
        });
        search.setOnAction(event -> table.getSelectionModel().selectFirst());
        filter.setMaxWidth(Double.MAX_VALUE);
        filter.setMinWidth(0);
        kind.setPrefWidth(128);
        // That list is asked for to see what else has moved.
        filter.valueProperty().addListener((property, before, after) -> {
            if (after == Filter.CHANGED) {
                search.clear();
            }
        });
        Stream.of(filter.valueProperty(), model.stocks, model.difficulty)
                .forEach(input -> input.addListener((property, before, after) -> update()));
        root = new VBox(
                6, search, Controls.row(Controls.grow(filter), Controls.rigid(kind)), Controls.grow(table), count);
        update();
    }

    Region node() {
        return root;
    }

    /** Chooses a thing that the list may be hiding. */
    void reveal(Asset asset) {
        kind.setValue(Optional.empty());
        filter.setValue(Filter.ALL);
        search.setText(asset.name());
        model.choice.set(Optional.of(new LootChoice(asset.label(), Set.of(Spawnable.of(asset)))));
    }

    private void update() {
        LootModel.Stocks stocks = model.stocks.get();
        Difficulty difficulty = model.difficulty.get();
        Filter chosen = filter.getValue();
        String query = search.getText();
        Optional<LootKind> wanted = kind.getValue();
        rows.request(() -> stocks == null
                ? List.of()
                : find(stocks, difficulty, chosen, query).stream()
                        .filter(row -> wanted.isEmpty()
                                || LootKind.ofAll(stocks.now(difficulty).map().catalogue())
                                                .get(row.thing)
                                        == wanted.get())
                        .toList());
    }

    private static List<Row> find(LootModel.Stocks stocks, Difficulty difficulty, Filter filter, String query) {
        Stock stock = stocks.now(difficulty);
        Catalogue catalogue = stock.map().catalogue();
        Stream<Spawnable> spawning = Stream.of(stock, stocks.saved(difficulty))
                .flatMap(each -> Stock.Channel.ALL.stream().flatMap(channel -> each.totals(channel).keySet().stream()))
                .distinct()
                .sorted(Comparator.comparing(thing -> thing.label(catalogue), String.CASE_INSENSITIVE_ORDER));
        Stream<Spawnable> things = switch (filter) {
            case SPAWNING -> spawning.filter(stock::spawns);
            case OTHERWISE ->
                stock.neverSpawning().stream().map(Spawnable::of).filter(stocks.story(difficulty)::canBeHad);
            case NEVER -> stocks.story(difficulty).unobtainable().stream().map(Spawnable::of);
            case UNFED ->
                stocks.story(difficulty).gunsWithoutAmmunition().stream().map(unfed -> Spawnable.of(unfed.gun()));
            case CHANGED ->
                spawning.filter(thing ->
                        Stock.Channel.ALL.stream().anyMatch(channel -> stocks.changed(difficulty, channel, thing)));
            case ALL -> LootSearch.find(catalogue, query).map(Spawnable::of);
        };
        Predicate<Spawnable> byName = thing -> SearchFields.matches(
                query,
                thing.label(catalogue) + " "
                        + thing.asset(catalogue).map(Asset::type).orElse(""));
        return things.filter(byName.or(thing -> filter == Filter.ALL
                        || thing.asset(catalogue)
                                .filter(asset -> SearchFields.matches(query, LootSearch.text(asset, catalogue)))
                                .isPresent()))
                .sorted(Comparator.comparing(thing -> !byName.test(thing)))
                .map(thing -> Stock.Channel.ALL.stream()
                        .filter(channel -> stocks.changed(difficulty, channel, thing)
                                || (filter != Filter.CHANGED && stock.expected(channel, thing) > 0))
                        .findFirst()
                        .map(channel -> new Row(
                                thing,
                                thing.label(catalogue),
                                stock.expected(channel, thing),
                                stocks.figure(difficulty, channel, thing)
                                        + (channel.equals(Stock.Channel.ALL.get(0)) ? "" : " *")))
                        .orElseGet(() -> new Row(
                                thing,
                                thing.label(catalogue),
                                0,
                                stocks.story(difficulty).canBeHad(thing)
                                        ? stocks.story(difficulty).origins(thing).stream()
                                                .findFirst()
                                                .map(origin -> origin.means())
                                                .orElse(Means.PART)
                                                .label()
                                                .toLowerCase(Locale.ROOT)
                                        : "cannot be had")))
                .toList();
    }

    private String whyEmpty() {
        LootModel.Stocks stocks = model.stocks.get();
        if (stocks == null) {
            return "";
        }
        if (filter.getValue() == Filter.UNFED
                && !stocks.now(Difficulty.NORMAL).map().catalogue().hasGame()) {
            return "Without the game, guns cannot be told from other items.";
        }
        return search.getText().isBlank()
                ? "This list is empty."
                : "Nothing here. Clear the search, or choose another list.";
    }

    private void show(List<Row> found) {
        table.setPlaceholder(Controls.hint(whyEmpty()));
        showing = true;
        if (!Set.copyOf(found).equals(Set.copyOf(table.getItems()))) {
            table.getItems().setAll(found);
            table.sort();
        }
        table.getSelectionModel().clearSelection();
        // A whole kind is chosen in its box, which leaves the list free for choosing within it.
        Set<Spawnable> chosen = model.choice
                .get()
                .filter(choice -> kind.getValue()
                        .filter(each -> each.label().equals(choice.label()))
                        .isEmpty())
                .map(LootChoice::things)
                .orElse(Set.of());
        IntStream.range(0, table.getItems().size())
                .filter(row -> chosen.contains(table.getItems().get(row).thing))
                .forEach(table.getSelectionModel()::select);
        showing = false;
        count.setText(Words.count(found.size(), "thing")
                + (filter.getValue() == Filter.NEVER
                        ? ". " + StoryAnalysis.NOT_COVERED
                        : ". Figures are of item points; with * of another source. Ctrl or Shift chooses several."));
    }
}
