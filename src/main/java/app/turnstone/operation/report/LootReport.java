package app.turnstone.operation.report;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.ItemPoints;
import app.turnstone.loot.Lead;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.LootKind;
import app.turnstone.loot.Source;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.loot.Yield;
import app.turnstone.render.export.HeatMap;
import app.turnstone.story.finish.StoryAnalysis;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * A map's stock as JSON, as CSV, and as a picture of where one thing is.
 *
 * @param only the things that were asked about, if any
 */
public record LootReport(List<Stock> stocks, Optional<LootChoice> only) {
    private static final Stock.Channel POINTS = new Stock.Channel(Source.ITEM_POINTS, false);

    /** What is missing for the figures to be whole, as sentences. */
    public static List<String> caveats(Level level, Catalogue catalogue) {
        List<Long> absent = catalogue.missingWorkshopItems(level.config().requiredWorkshopIds());
        List<String> caveats = new ArrayList<>(level.damage().stream()
                .filter(damage -> !LevelFile.isEditorState(damage.file()))
                .map(damage -> damage.file() + " is damaged, so the figures may be wrong.")
                .toList());
        if (!catalogue.hasGame()) {
            caveats.add("The game was not found, so its spawn tables count as empty.");
        }
        if (!absent.isEmpty()) {
            caveats.add("Required Workshop items are not installed, so their loot is not counted: "
                    + Words.some(absent, 4) + ".");
        }
        return caveats;
    }

    public Map<String, Object> json(Stock stock) {
        HostedMap map = stock.map();
        List<Integer> quotas = ItemPoints.quotas(map);
        Map<String, Object> root = new LinkedHashMap<>();
        root.put("map", map.mapName());
        root.put("difficulty", map.difficulty().name().toLowerCase(Locale.ROOT));
        root.put("spawn_chance", map.gameplay().number("Items.Spawn_Chance"));
        root.put("points", SpawnKind.ITEM.points(map.level()).size());
        root.put("regions", quotas.size());
        root.put("quota", quotas.stream().mapToInt(Integer::intValue).sum());
        root.put(
                "total",
                rounded(stock.totals(POINTS).values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum()));
        root.put("expected", expected(stock, POINTS));
        Map<String, Object> sources = new LinkedHashMap<>();
        Stock.Channel.ALL.stream()
                .filter(channel -> !expected(stock, channel).isEmpty())
                .forEach(channel -> sources.put(
                        channel.key(),
                        new TreeMap<>(Map.of("unit", channel.source().unit(), "expected", expected(stock, channel)))));
        root.put("sources", sources);
        root.put(
                "kinds",
                Stream.of(LootKind.values())
                        .collect(Collectors.toMap(
                                kind -> kind.name().toLowerCase(Locale.ROOT),
                                kind -> rounded(stock.expected(
                                        new Stock.Channel(kind.source(), false), kind.things(map.catalogue()))),
                                BigDecimal::add,
                                LinkedHashMap::new)));
        StoryAnalysis story = new StoryAnalysis(stock);
        if (only.isPresent()) {
            root.put(
                    "other_ways",
                    only.get().single().map(story::origins).orElse(List.of()).stream()
                            .map(origin -> new TreeMap<>(Map.of(
                                    "means", origin.means().name().toLowerCase(Locale.ROOT), "how", origin.text())))
                            .toList());
            only.get().single().ifPresent(thing -> root.put("item", identity(thing, map.catalogue())));
            root.put("sum", rounded(stock.expected(POINTS, only.get())));
            root.put(
                    "tables",
                    Lead.to(stock, only.get()).stream()
                            .map(lead -> new TreeMap<>(Map.of(
                                    "source",
                                    lead.channel().key(),
                                    "from",
                                    lead.from().name(),
                                    "points",
                                    lead.from().spots().size(),
                                    "through",
                                    lead.tables().stream().map(Asset::label).toList(),
                                    "expected",
                                    rounded(lead.expected()))))
                            .toList());
        } else {
            root.put(
                    "never_spawns",
                    stock.neverSpawning().stream()
                            .map(asset -> identity(Spawnable.of(asset), map.catalogue()))
                            .toList());
            root.put(
                    "cannot_be_had",
                    story.unobtainable().stream()
                            .map(asset -> identity(Spawnable.of(asset), map.catalogue()))
                            .toList());
            root.put(
                    "guns_without_ammunition",
                    story.gunsWithoutAmmunition().stream()
                            .map(unfed -> {
                                Map<String, Object> gun = identity(Spawnable.of(unfed.gun()), map.catalogue());
                                gun.put(
                                        "refills",
                                        unfed.refills().stream().map(Asset::id).toList());
                                return gun;
                            })
                            .toList());
        }
        return root;
    }

    /** A line for each difficulty, source and thing. */
    public String csv() throws IOException {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            csv.printRecord("map", "difficulty", "source", "kind", "id", "name", "type", "expected", "unit");
            for (Stock stock : stocks) {
                for (Stock.Channel channel : Stock.Channel.ALL) {
                    for (Map.Entry<Spawnable, Double> row : rows(stock, channel).toList()) {
                        Optional<Asset> asset = row.getKey().asset(stock.map().catalogue());
                        csv.printRecord(
                                Words.inert(stock.map().mapName()),
                                stock.map().difficulty().label(),
                                channel.key(),
                                row.getKey().space().label(),
                                row.getKey().key(),
                                Words.inert(asset.map(Asset::name).orElse("")),
                                Words.inert(asset.map(Asset::type).orElse("")),
                                rounded(row.getValue()).toPlainString(),
                                channel.source().unit());
                    }
                }
            }
        }
        return text.toString();
    }

    /** The first channel that gives the thing at places on the map. */
    public static Optional<Stock.Channel> mapped(Stock stock, LootChoice thing) {
        return Stock.Channel.ALL.stream()
                .filter(channel -> !stock.spots(channel, thing).isEmpty())
                .findFirst();
    }

    /** A glow over the level's square, transparent where the thing is not. */
    public static BufferedImage glow(Level level, List<Yield.Spot> spots) {
        return HeatMap.glow(level.info().size(), samples(spots));
    }

    public static Stream<HeatMap.Sample> samples(List<Yield.Spot> spots) {
        return spots.stream()
                .map(spot -> new HeatMap.Sample(spot.at().x(), spot.at().z(), spot.rolls()));
    }

    private Stream<Map.Entry<Spawnable, Double>> rows(Stock stock, Stock.Channel channel) {
        return stock.totals(channel).entrySet().stream()
                .filter(row -> only.map(choice -> choice.things().contains(row.getKey()))
                        .orElse(true));
    }

    private Map<String, BigDecimal> expected(Stock stock, Stock.Channel channel) {
        Map<String, BigDecimal> expected = new LinkedHashMap<>();
        rows(stock, channel).forEach(row -> expected.put(row.getKey().key(), rounded(row.getValue())));
        return expected;
    }

    private static Map<String, Object> identity(Spawnable thing, Catalogue catalogue) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("kind", thing.space().label());
        entry.put("id", thing.id());
        thing.asset(catalogue).ifPresent(asset -> {
            entry.put("guid", asset.guid().toString());
            entry.put("name", asset.name());
            entry.put("type", asset.type());
            entry.put("from", asset.source().label());
        });
        return entry;
    }

    private static BigDecimal rounded(double value) {
        BigDecimal digits = BigDecimal.valueOf(value).round(new MathContext(10)).stripTrailingZeros();
        return digits.setScale(Math.max(1, digits.scale()), RoundingMode.UNNECESSARY);
    }
}
