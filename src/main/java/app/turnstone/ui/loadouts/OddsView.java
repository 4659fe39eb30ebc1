package app.turnstone.ui.loadouts;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.LoadoutOdds;
import app.turnstone.assets.LoadoutOdds.Item;
import app.turnstone.base.Words;
import app.turnstone.config.Loadout;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FindingList;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The exact odds of a whole loadout, as a chart of the likeliest items and a table of all. */
final class OddsView {
    private static final int CHARTED = 8;

    private final GameData game;
    private final Label summary = Controls.withId(Controls.wrapped("", "tools"), "odds-summary");
    private final FindingList problems = new FindingList("odds-problems");
    private final GridPane chart = Controls.withId(Controls.styled(new GridPane(), "odds-chart"), "odds-chart");
    private final TableView<Item> items = Controls.withId(
            Lists.table("Add a table or give an item, and its odds appear here.", List.of()), "odds-items");
    private final Latest<LoadoutOdds> odds;
    private final VBox node = new VBox(summary, problems.node(), chart, Controls.grow(items));

    OddsView(GameData game, Tasks tasks) {
        this.game = game;
        odds = tasks.latest(this::show);
        items.getColumns().add(Lists.column("Item", 170, Item::name, name -> name));
        items.getColumns().add(Lists.column("Id", 60, Item::id, String::valueOf));
        items.getColumns().add(Lists.column("Expected", 90, Item::expected, Words::amount));
        items.getColumns().add(Lists.column("At least one", 110, Item::atLeastOne, Chances::percent));

        ColumnConstraints names = new ColumnConstraints(60, Region.USE_COMPUTED_SIZE, 170);
        ColumnConstraints bars = new ColumnConstraints(40, 40, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        chart.getColumnConstraints().addAll(names, bars);
        chart.setMinHeight(Region.USE_PREF_SIZE);
    }

    Node node() {
        return node;
    }

    void show(List<Loadout> loadouts) {
        Catalogue catalogue = game.catalogue();
        odds.request(List.of(loadouts, catalogue), () -> LoadoutOdds.of(loadouts, catalogue.spawnTables()));
    }

    private void show(LoadoutOdds result) {
        boolean partial = !game.catalogue().hasGame() && !result.problems().isEmpty();
        summary.setText((partial ? "Counting only the tables that are loaded. " : "") + "Items for each player: "
                + Words.amount(result.expectedItems()) + " on average. Chance of nothing: "
                + Chances.percent(result.nothing()) + ".");
        Controls.show(summary, !result.items().isEmpty() || !result.problems().isEmpty());
        int count = result.problems().size();
        problems.show(
                count + (count == 1 ? " problem" : " problems"),
                true,
                result.problems(),
                text -> new FindingList.Finding(text, List.of()));
        items.getItems().setAll(result.items());
        items.sort();
        chart.getChildren().clear();
        Controls.show(chart, !result.items().isEmpty());
        chart.add(
                Controls.hint("Chance of at least one"
                        + (result.items().size() > CHARTED ? ", for the " + CHARTED + " likeliest items" : "")),
                0,
                0,
                3,
                1);
        result.items().stream()
                .sorted(Comparator.comparingDouble(Item::atLeastOne).reversed())
                .limit(CHARTED)
                .forEach(item -> {
                    ProgressBar bar = Controls.grow(new ProgressBar(item.atLeastOne()));
                    chart.addRow(
                            chart.getRowCount(),
                            new Label(game.catalogue().spawnTables().itemLabel(item.id())),
                            bar,
                            Controls.rigid(new Label(Chances.percent(item.atLeastOne()))));
                });
    }
}
