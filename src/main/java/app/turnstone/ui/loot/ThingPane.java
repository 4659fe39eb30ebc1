package app.turnstone.ui.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.loot.Lead;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.LootSearch;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.loot.Yield;
import app.turnstone.operation.report.LootReport;
import app.turnstone.story.finish.StoryAnalysis;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The chosen things' expected number from each source on each difficulty, and the tables that lead to them. */
final class ThingPane {
    private static final int MOST_LEADS = 40;

    private record Found(
            List<Lead> leads, List<String> cautions, String description, List<StoryAnalysis.Origin> origins) {}

    private final LootModel model;
    private final Consumer<Asset> openTable;
    private final Consumer<Yield.LevelTable> openLevelTable;
    private final Label title = Controls.withId(Controls.heading(""), "loot-title");
    private final Label about = Controls.hint("");
    private final Label cautions = Controls.withId(Controls.wrapped("", "caution"), "loot-cautions");
    private final GridPane figures = Controls.styled(Controls.withId(new GridPane(), "loot-figures"), "loot-figures");
    private final Label leadsTitle = Controls.heading("");
    private final GridPane leads = Controls.styled(Controls.withId(new GridPane(10, 4), "loot-leads"), "loot-lead");
    private final Latest<Found> work;
    private final VBox others = Controls.styled(Controls.withId(new VBox(4), "loot-others"), "loot-lead");
    private final Consumer<Asset> openAsset;
    private final VBox root;

    ThingPane(
            Tasks tasks,
            LootModel model,
            Consumer<Asset> openTable,
            Consumer<Yield.LevelTable> openLevelTable,
            Consumer<Asset> openAsset,
            Runnable balance) {
        this.openAsset = openAsset;
        this.model = model;
        this.openTable = openTable;
        this.openLevelTable = openLevelTable;
        work = tasks.latest(this::show);
        title.setMnemonicParsing(false);
        root = Controls.styled(
                new VBox(
                        Controls.row(
                                Controls.grow(title),
                                Controls.rigid(Controls.shownWhen(
                                        Controls.withId(
                                                Controls.styled(
                                                        Controls.smallButton(
                                                                "Balance…", MaterialDesignS.SCALE_BALANCE, balance),
                                                        Styles.ACCENT),
                                                "loot-balance"),
                                        model.choice.map(Optional::isPresent)))),
                        about,
                        Controls.shownWhen(cautions, cautions.textProperty().isNotEmpty()),
                        figures,
                        leadsTitle,
                        leads,
                        others),
                "loot-detail");
        Stream.of(model.stocks, model.choice, model.difficulty)
                .forEach(input -> input.addListener((property, before, after) -> update()));
        update();
    }

    Region node() {
        return root;
    }

    private void update() {
        LootModel.Stocks stocks = model.stocks.get();
        LootChoice thing = model.choice.get().orElse(null);
        figures.getChildren().clear();
        if (stocks == null || thing == null) {
            title.setText(stocks == null ? "Counting the loot…" : "Choose things or a kind on the left");
            work.drop();
            show(new Found(
                    List.of(),
                    stocks == null ? List.of() : caveats(stocks.now(Difficulty.NORMAL)),
                    "It shows how many there are from each source, where they are, and which tables lead there.",
                    List.of()));
            return;
        }
        Difficulty difficulty = model.difficulty.get();
        Stock stock = stocks.now(difficulty);
        Catalogue catalogue = stock.map().catalogue();
        title.setText(thing.label());
        List<Stock.Channel> channels = Stock.Channel.ALL.stream()
                .filter(channel -> Stream.of(Difficulty.values())
                        .anyMatch(each -> stocks.now(each).expected(channel, thing) > 0
                                || stocks.saved(each).expected(channel, thing) > 0))
                .toList();
        if (!channels.isEmpty()) {
            addRow(Controls.hint("Expected number"), each -> Controls.label(each.label(), Styles.TEXT_MUTED));
        }
        channels.forEach(channel -> addRow(
                new VBox(
                        new Label(channel.label()),
                        Controls.hint(channel.source().unit())),
                each -> {
                    double now = stocks.now(each).expected(channel, thing);
                    double saved = stocks.saved(each).expected(channel, thing);
                    boolean changed = LootModel.Stocks.differs(saved, now);
                    Label figure = Controls.withId(
                            new Label(channel.source().figure(now).replaceFirst(" (?=\\D+$)", "\n")
                                    + (changed
                                            ? "\nwas "
                                                    + channel.source()
                                                            .figure(saved)
                                                            .replaceFirst(" \\D+$", "")
                                            : "")),
                            "loot-" + channel.key() + "-" + each);
                    figure.setTextAlignment(TextAlignment.RIGHT);
                    Controls.mark(figure, "changed", changed);
                    return figure;
                }));
        work.request(() -> new Found(
                Lead.to(stock, thing),
                Stream.of(
                                thing.things().stream().anyMatch(stocks.story(difficulty)::canBeHad)
                                        ? Stream.<String>empty()
                                        : Stream.of("It cannot be had on "
                                                + stock.map().difficulty().label() + ". " + StoryAnalysis.NOT_COVERED),
                                stocks.story(difficulty).gunsWithoutAmmunition().stream()
                                        .filter(unfed -> thing.single().equals(Optional.of(Spawnable.of(unfed.gun()))))
                                        .map(unfed -> unfed.describe() + "."),
                                caveats(stock).stream())
                        .flatMap(lines -> lines)
                        .toList(),
                thing.single()
                        .flatMap(one -> one.asset(catalogue))
                        .map(asset -> asset.type() + ", from " + asset.source().label() + ". "
                                + LootSearch.description(asset, catalogue))
                        .orElse("The total of "
                                + Words.count(
                                        thing.things().stream()
                                                .filter(stock::spawns)
                                                .count(),
                                        "thing") + " that spawn here."),
                thing.single().map(stocks.story(difficulty)::origins).orElse(List.of())));
    }

    private static List<String> caveats(Stock stock) {
        return LootReport.caveats(stock.map().level(), stock.map().catalogue());
    }

    private void addRow(Node name, Function<Difficulty, Label> cell) {
        int row = figures.getRowCount();
        GridPane.setHgrow(name, Priority.ALWAYS);
        figures.add(name, 0, row);
        for (Difficulty each : Difficulty.values()) {
            Label label = Controls.rigid(cell.apply(each));
            GridPane.setHalignment(label, HPos.RIGHT);
            GridPane.setValignment(label, VPos.TOP);
            figures.add(label, 1 + each.ordinal(), row);
        }
    }

    private void show(Found found) {
        about.setText(found.description);
        cautions.setText(String.join("\n", found.cautions));
        leadsTitle.setText(
                found.leads.isEmpty()
                        ? ""
                        : "Tables that lead there, on " + model.difficulty.get().label());
        leads.getChildren().clear();
        others.getChildren().clear();
        found.origins.stream()
                .collect(Collectors.groupingBy(StoryAnalysis.Origin::means, TreeMap::new, Collectors.toList()))
                .forEach((means, ways) -> {
                    others.getChildren()
                            .add(Controls.heading(means.label()
                                    + (ways.size() > MOST_LEADS ? ", " + MOST_LEADS + " of " + ways.size() : "")));
                    ways.stream()
                            .limit(MOST_LEADS)
                            .forEach(way -> others.getChildren()
                                    .add(link(way.text(), () -> way.owner().ifPresent(openAsset))));
                });
        found.leads.stream()
                .collect(Collectors.groupingBy(Lead::channel, LinkedHashMap::new, Collectors.toList()))
                .forEach((channel, ways) -> {
                    leads.add(
                            Controls.hint(channel.label()
                                    + (ways.size() > MOST_LEADS
                                            ? ", the largest " + MOST_LEADS + " of " + ways.size()
                                            : "")),
                            0,
                            leads.getRowCount(),
                            2,
                            1);
                    ways.stream().limit(MOST_LEADS).forEach(this::addLead);
                });
    }

    private void addLead(Lead lead) {
        Yield from = lead.from();
        String start = from.name()
                + (from.spots().isEmpty()
                        ? ""
                        : Words.format(" (×%,d)", from.spots().size()));
        FlowPane path = new FlowPane(
                4,
                0,
                from.roll()
                        .table()
                        .<Node>map(table -> link(start, () -> openLevelTable.accept(table)))
                        .orElseGet(() -> new Label(start)));
        lead.tables()
                .forEach(table -> path.getChildren()
                        .addAll(
                                new Label("→"),
                                Controls.styled(link(table.name(), () -> openTable.accept(table)), "lead-table")));
        path.setPrefWrapLength(200);
        Label amount = Controls.rigid(Controls.label(Words.amount(lead.expected()), Styles.TEXT_BOLD));
        GridPane.setValignment(amount, VPos.TOP);
        GridPane.setHalignment(amount, HPos.RIGHT);
        GridPane.setHgrow(path, Priority.ALWAYS);
        leads.addRow(leads.getRowCount(), amount, path);
    }

    private static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> action.run());
        return link;
    }
}
