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
import app.turnstone.loot.LootSearch;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Source;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.operation.report.LootReport;
import app.turnstone.render.export.HeatMap;
import app.turnstone.store.StoredMap;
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
            index = "1",
            arity = "0..1",
            paramLabel = "ITEM",
            description = "A name, an item's id, vehicle:ID or animal:ID.")
    private @Nullable String item;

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
        if (heatMap != null && item == null) {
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
                : item != null && !json.on && csv == null && heatMap == null
                        ? List.of(Difficulty.values())
                        : List.of(Difficulty.NORMAL);
        Rolls rolls = new Rolls(catalogue);
        List<Stock> stocks = shown.stream()
                .map(difficulty -> new Stock(new HostedMap(stored.name(), level, catalogue, difficulty, runBy), rolls))
                .toList();
        Stock usual = stocks.get(stocks.size() / 2);
        LootReport report =
                new LootReport(stocks, Optional.ofNullable(item).map(name -> LootSearch.named(usual, name)));
        HostOption.explain(session, runBy, level.config(), shown);
        LootReport.caveats(level, catalogue).forEach(session::note);
        if (heatMap != null) {
            Spawnable thing = report.only().orElseThrow();
            Stock.Channel channel = LootReport.mapped(usual, thing)
                    .orElseThrow(() ->
                            new Refusal(thing.label(catalogue) + " has no place on " + stored.name() + " to draw"));
            session.write(
                    heatMap,
                    HeatMap.over(
                            HeatMap.satellite(level, catalogue, HEAT_MAP_PIXELS, session.progress()),
                            LootReport.glow(level, usual.spots(channel, thing))));
        }
        if (csv != null) {
            session.write(csv, Bytes.utf8(report.csv()));
        }
        if (json.on) {
            session.printJson(
                    difficulties.isAll() ? stocks.stream().map(report::json).toList() : report.json(usual));
        } else {
            report.only()
                    .ifPresentOrElse(thing -> printThing(stocks, usual, thing), () -> stocks.forEach(this::printAll));
            session.note(Stock.NOT_COVERED);
        }
        return Exit.DONE;
    }

    private void printThing(List<Stock> stocks, Stock usual, Spawnable thing) {
        session.print(thing.label(usual.map().catalogue())
                + (stocks.stream().anyMatch(stock -> stock.spawns(thing))
                        ? ""
                        : " does not spawn on " + usual.map().mapName()));
        List<List<String>> rows = new ArrayList<>();
        Stock.Channel.ALL.stream()
                .filter(channel -> stocks.stream().anyMatch(stock -> stock.expected(channel, thing) > 0))
                .forEach(channel -> rows.add(row(
                        channel.label(),
                        stocks,
                        stock -> Words.amount(stock.expected(channel, thing)),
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
        usual.gunsWithoutAmmunition().stream()
                .filter(unfed -> Spawnable.of(unfed.gun()).equals(thing))
                .forEach(unfed -> session.print(unfed.describe()));
    }

    private void printAll(Stock stock) {
        Catalogue catalogue = stock.map().catalogue();
        session.print(stock.map().mapName() + " on " + stock.map().difficulty().label());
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
                    row -> List.of(Words.amount(row.getValue()), row.getKey().label(catalogue)));
        }
        list(
                "Guns without ammunition",
                stock.gunsWithoutAmmunition(),
                3 * SHOWN,
                unfed -> List.of(unfed.gun().label(), unfed.describe()));
        list(
                "Never spawns",
                stock.neverSpawning(),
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
