package app.turnstone.ui.designer.loadouts;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.LoadoutOdds;
import app.turnstone.assets.LoadoutOdds.Item;
import app.turnstone.config.Loadout;
import app.turnstone.ui.designer.form.Desk;
import app.turnstone.ui.designer.form.FindingList;
import app.turnstone.ui.designer.form.Latest;
import app.turnstone.ui.designer.form.Widgets;
import atlantafx.base.theme.Styles;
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

    private final Desk desk;
    private final Label summary = Widgets.named("odds-summary", Widgets.text("", "tools"));
    private final FindingList problems = new FindingList("odds-problems");
    private final GridPane chart = Widgets.named("odds-chart", Widgets.styled(new GridPane(), "odds-chart"));
    private final TableView<Item> items = Widgets.named("odds-items", Widgets.styled(new TableView<>(), Styles.DENSE));
    private final Latest<LoadoutOdds> odds = new Latest<>(this::show);
    private final VBox node = new VBox(summary, problems.node(), chart, Widgets.grow(items));

    OddsView(Desk desk) {
        this.desk = desk;
        items.getColumns().add(Widgets.column("Item", 170, Item::name, name -> name));
        items.getColumns().add(Widgets.column("Id", 60, Item::id, String::valueOf));
        items.getColumns().add(Widgets.column("Expected", 90, Item::expected, Chances::amount));
        items.getColumns().add(Widgets.column("At least one", 110, Item::atLeastOne, Chances::percent));
        items.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        items.setPlaceholder(Widgets.text("Add a table or give an item, and its odds appear here.", "empty-state"));
        ColumnConstraints names = new ColumnConstraints(60, Region.USE_COMPUTED_SIZE, 170);
        ColumnConstraints bars = new ColumnConstraints(40, 40, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        chart.getColumnConstraints().addAll(names, bars);
        chart.setMinHeight(Region.USE_PREF_SIZE);
    }

    Node node() {
        return node;
    }

    void show(List<Loadout> loadouts) {
        Catalogue catalogue = desk.catalogue();
        odds.request(List.of(loadouts, catalogue), () -> LoadoutOdds.of(loadouts, catalogue.spawnTables()));
    }

    private void show(LoadoutOdds result) {
        summary.setText("Items for each player: " + Chances.amount(result.expectedItems())
                + " on average. Chance of nothing: " + Chances.percent(result.nothing()) + ".");
        int count = result.problems().size();
        problems.show(
                count + (count == 1 ? " problem" : " problems"),
                true,
                result.problems(),
                text -> new FindingList.Finding(text, List.of()));
        items.getItems().setAll(result.items());
        items.sort();
        chart.getChildren().clear();
        Widgets.show(chart, !result.items().isEmpty());
        chart.add(
                Widgets.hint("Chance of at least one"
                        + (result.items().size() > CHARTED ? ", for the " + CHARTED + " likeliest items" : "")),
                0,
                0,
                3,
                1);
        result.items().stream()
                .sorted(Comparator.comparingDouble(Item::atLeastOne).reversed())
                .limit(CHARTED)
                .forEach(item -> {
                    ProgressBar bar = Widgets.grow(new ProgressBar(item.atLeastOne()));
                    chart.addRow(
                            chart.getRowCount(),
                            new Label(item.name()),
                            bar,
                            Widgets.rigid(new Label(Chances.percent(item.atLeastOne()))));
                });
    }
}
