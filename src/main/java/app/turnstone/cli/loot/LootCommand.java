package app.turnstone.cli.loot;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.cli.session.Difficulties;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.HostOption;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.Lead;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.LootKind;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Source;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.loot.balance.PlaceFigures;
import app.turnstone.operation.report.LootReport;
import app.turnstone.operation.report.PlacesReport;
import app.turnstone.render.export.HeatMap;
import app.turnstone.store.StoredMap;
import app.turnstone.story.finish.StoryAnalysis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "loot",
        description =
                "Tells how many of each item, vehicle and animal a map yields from each source, and through which tables.")
public final class LootCommand implements Callable<Integer> {
    private static final int SHOWN = 8;
    private static final int HEAT_MAP_PIXELS = 1024;

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "ITEM",
            description =
                    "A name, an item's id, vehicle:ID, animal:ID, or a kind: food, water, medicine, melee, guns, ammunition, clothes, fuel or vehicles. Several are added up.")
    private List<String> items = new ArrayList<>();

    @Option(names = "--places", description = "List each named place against the kinds of loot.")
    private boolean places;

    @Option(names = "--beside", paramLabel = "MAP", description = "With --places, list this other map's too.")
    private @Nullable String beside;

    @Mixin
    private Difficulties difficulties = new Difficulties();

    @Mixin
    private HostOption host = new HostOption();

    @Option(names = "--all", description = "List everything, in place of the first few of each list.")
    private boolean all;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write one line for each source and thing.")
    private @Nullable Path csv;

    @Option(
            names = "--heatmap",
            paramLabel = "PNG",
            description = "With ITEM, write a picture of where its first source puts it.")
    private @Nullable Path heatMap;

    @Mixin
    private JsonOption json = new JsonOption();

    public LootCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if ((places && !items.isEmpty()) || (beside != null && !places)) {
            throw new Refusal("--places takes no ITEM, and --beside goes with --places");
        }
        if (heatMap != null && items.isEmpty()) {
            throw new Refusal("--heatmap needs an ITEM");
        }
        Host runBy = host.host();
        StoredMap stored = session.read(map.name);
        Level level = stored.level();
        Stream.of(LevelFile.INFO, LevelFile.ITEM_TABLES, LevelFile.ITEM_POINTS).forEach(level::require);
        Catalogue catalogue = session.catalogue(stored);
        List<Difficulty> named = difficulties.orPlayedBy(runBy);
        List<Difficulty> shown = !named.isEmpty()
                ? named
                : !items.isEmpty() && !json.on && csv == null && heatMap == null
                        ? List.of(Difficulty.values())
                        : List.of(Difficulty.NORMAL);
        Rolls rolls = new Rolls(catalogue);
        List<Stock> stocks = shown.stream()
                .map(difficulty -> new Stock(new HostedMap(stored.name(), level, catalogue, difficulty, runBy), rolls))
                .toList();
        Stock usual = stocks.get(stocks.size() / 2);
        LootReport report = new LootReport(
                stocks,
                Optional.of(items).filter(names -> !names.isEmpty()).map(names -> LootChoice.named(usual, names)));
        HostOption.explain(session, runBy, level.config(), shown);
        LootReport.caveats(level, catalogue).forEach(session::note);
        if (heatMap != null) {
            LootChoice thing = report.only().orElseThrow();
            Stock.Channel channel = LootReport.mapped(usual, thing)
                    .orElseThrow(() -> new Refusal(thing.label() + " has no place on " + stored.name() + " to draw"));
            session.write(
                    heatMap,
                    HeatMap.over(
                            HeatMap.satellite(level, catalogue, HEAT_MAP_PIXELS, session.progress()),
                            LootReport.glow(level, usual.spots(channel, thing))));
        }
        if (csv != null) {
            session.write(csv, Bytes.utf8(report.csv()));
        }
        if (places) {
            printPlaces(stocks);
        } else if (json.on) {
            session.printJson(
                    difficulties.isAll() ? stocks.stream().map(report::json).toList() : report.json(usual));
        } else {
            report.only()
                    .ifPresentOrElse(thing -> printThing(stocks, usual, thing), () -> stocks.forEach(this::printAll));
            session.note(Stock.NOT_COVERED + " " + StoryAnalysis.NOT_COVERED);
        }
        return Exit.DONE;
    }

    private void printPlaces(List<Stock> stocks) throws IOException {
        if (stocks.size() > 1) {
            throw new Refusal("--places takes one difficulty");
        }
        HostedMap own = stocks.get(0).map();
        List<PlaceFigures> maps = new ArrayList<>(List.of(PlaceFigures.of(stocks.get(0))));
        if (beside != null) {
            StoredMap other = session.read(beside);
            Catalogue catalogue = session.catalogue(other);
            LootReport.caveats(other.level(), catalogue).forEach(session::note);
            maps.add(PlaceFigures.of(new Stock(
                    new HostedMap(other.name(), other.level(), catalogue, own.difficulty(), own.host()),
                    new Rolls(catalogue))));
        }
        if (json.on) {
            session.printJson(new PlacesReport(maps).json());
        } else {
            session.printTable(new PlacesReport(maps).table());
        }
    }

    private void printThing(List<Stock> stocks, Stock usual, LootChoice thing) {
        session.print(thing.label()
                + (stocks.stream().anyMatch(stock -> thing.things().stream().anyMatch(stock::spawns))
                        ? ""
                        : " does not spawn on " + usual.map().mapName()));
        List<List<String>> rows = new ArrayList<>();
        Stock.Channel.ALL.stream()
                .filter(channel -> stocks.stream().anyMatch(stock -> stock.expected(channel, thing) > 0))
                .forEach(channel -> rows.add(row(
                        channel.label(),
                        stocks,
                        stock -> channel.source().figure(stock.expected(channel, thing)),
                        channel.source().unit())));
        if (!rows.isEmpty()) {
            rows.add(
                    0, row("Expected", stocks, stock -> stock.map().difficulty().label(), ""));
            session.printTable(rows);
            list(
                    "Tables that lead there, on " + usual.map().difficulty().label(),
                    Lead.to(usual, thing),
                    3 * SHOWN,
                    lead -> List.of(lead.channel().label(), Words.amount(lead.expected()), lead.describe()));
        }
        StoryAnalysis story = new StoryAnalysis(usual);
        list(
                "Other ways to it",
                thing.single().map(story::origins).orElse(List.of()),
                SHOWN,
                origin -> List.of(origin.means().label(), origin.text()));
        story.gunsWithoutAmmunition().stream()
                .filter(unfed -> thing.single().equals(Optional.of(Spawnable.of(unfed.gun()))))
                .forEach(unfed -> session.print(unfed.describe()));
    }

    private void printAll(Stock stock) {
        Catalogue catalogue = stock.map().catalogue();
        session.print(stock.map().mapName() + " on " + stock.map().difficulty().label());
        list(
                "By kind, at the start",
                List.of(LootKind.values()),
                LootKind.values().length,
                kind -> List.of(
                        kind.source()
                                .figure(stock.expected(
                                        new Stock.Channel(kind.source(), false), kind.things(catalogue))),
                        kind.label()));
        for (Source source : Source.values()) {
            Map<Spawnable, Double> totals = stock.totals(new Stock.Channel(source, false));
            list(
                    source.label() + ": "
                            + Words.amount(totals.values().stream()
                                    .mapToDouble(Double::doubleValue)
                                    .sum()) + " " + source.unit(),
                    totals.entrySet().stream()
                            .sorted(Map.Entry.<Spawnable, Double>comparingByValue()
                                    .reversed())
                            .toList(),
                    SHOWN,
                    row -> List.of(source.figure(row.getValue()), row.getKey().label(catalogue)));
        }
        StoryAnalysis story = new StoryAnalysis(stock);
        list(
                "Guns without ammunition",
                story.gunsWithoutAmmunition(),
                3 * SHOWN,
                unfed -> List.of(unfed.gun().label(), unfed.describe()));
        list(
                "Cannot be had",
                story.unobtainable(),
                SHOWN,
                asset -> List.of(asset.label(), asset.type(), asset.source().label()));
    }

    private <T> void list(String title, List<T> entries, int most, Function<T, List<String>> cells) {
        if (!entries.isEmpty()) {
            session.print("");
            session.print(title);
            session.printTable(entries.stream()
                    .limit(all ? entries.size() : most)
                    .map(entry -> Stream.concat(Stream.of(""), cells.apply(entry).stream())
                            .toList())
                    .toList());
            if (!all && entries.size() > most) {
                session.print(Words.format("  and %,d more (--all shows them)", entries.size() - most));
            }
        }
    }

    private static List<String> row(String first, List<Stock> stocks, Function<Stock, String> cell, String last) {
        return Stream.of(Stream.of(first), stocks.stream().map(cell), Stream.of(last))
                .flatMap(cells -> cells)
                .toList();
    }
}
