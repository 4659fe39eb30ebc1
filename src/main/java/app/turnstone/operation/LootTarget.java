package app.turnstone.operation;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.links.AssetFiles;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Source;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.loot.balance.LootScope;
import app.turnstone.loot.balance.LootShift;
import app.turnstone.loot.balance.NamedPlaces;
import app.turnstone.loot.balance.PlaceFigures;
import app.turnstone.loot.balance.Rebalancing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Changes a map's tables so that some things spawn as is wished.
 *
 * @param places named places or tables, as {@link LootScope#named} takes them; none for the whole map
 */
public record LootTarget(LootChoice choice, Wish wish, List<String> places, Difficulty difficulty, Host host)
        implements Operation {
    private static final double MET = 0.02;

    public sealed interface Wish {
        /** At the start, in each of the places or else on the whole map. */
        record Amount(double expected) implements Wish {
            public Amount {
                if (!(expected >= 0 && expected < 1e7)) {
                    throw new Refusal("An amount is 0 or more");
                }
            }
        }

        /** In each of the places, as many as in the median town. */
        record LikeMedian() implements Wish {}

        /** As many as now, but only in the places. */
        record OnlyThere() implements Wish {}

        record Removal() implements Wish {}

        record Replacement(Spawnable with) implements Wish {}
    }

    @Override
    public String title() {
        return (wish instanceof Wish.Removal
                        ? "Remove "
                        : wish instanceof Wish.Replacement
                                ? "Replace "
                                : wish instanceof Wish.OnlyThere ? "Move " : "Balance ")
                + choice.label();
    }

    @Override
    public Proposal apply(MapState state, Progress progress) {
        HostedMap start = hosted(state);
        Rebalancing balance = new Rebalancing(choice);
        List<LootScope> scopes = LootScope.named(start.level(), choice.points(), places);
        boolean everywhere = wish instanceof Wish.Removal || wish instanceof Wish.Replacement;
        if (everywhere ? !scopes.isEmpty() : (scopes.isEmpty() && !(wish instanceof Wish.Amount))) {
            throw new Refusal(
                    everywhere
                            ? "Removing and replacing hold everywhere. To empty one place, ask for an amount of 0 there"
                            : "Choose one or more places");
        }
        if (!start.catalogue()
                .missingWorkshopItems(start.level().config().requiredWorkshopIds())
                .isEmpty()) {
            throw new Refusal(
                    "A Workshop item that the map requires is not installed, so the odds of its tables are unknown. Install it first");
        }
        List<String> notices = new ArrayList<>();
        HostedMap map = start;
        if (wish instanceof Wish.Replacement replacement) {
            map = balance.replaced(start, replacement.with());
        } else if (wish instanceof Wish.Removal) {
            map = balance.removed(start);
        } else if (wish instanceof Wish.OnlyThere) {
            map = balance.onlyIn(start, scopes);
        } else {
            double wanted = wish instanceof Wish.Amount amount ? amount.expected() : median(start);
            for (LootScope scope :
                    scopes.isEmpty() ? List.of(new LootScope("", balance.everyPoint(start.level()))) : scopes) {
                progress.checkCancelled();
                map = balance.withAmount(map, wanted, scope);
                if (Math.abs(balance.amount(map, scope.rows()) - wanted) > MET * wanted) {
                    notices.add(
                            "That is as near to " + Words.amount(wanted)
                                    + " as weights can get: some tables give nothing else, or other tables insert entries into them");
                }
            }
        }
        for (LootScope scope : Stream.concat(
                        scopes.stream(), Stream.of(new LootScope("the whole map", balance.everyPoint(start.level()))))
                .toList()) {
            Source source = Source.ofPoints(choice.points());
            notices.add(choice.label() + " in " + scope.name() + ", on " + difficulty.label() + ": "
                    + source.figure(balance.amount(start, scope.rows())) + " → "
                    + source.figure(balance.amount(map, scope.rows())));
        }
        notices.addAll(additions(start, map));
        if (everywhere || wish instanceof Wish.OnlyThere) {
            notices.addAll(otherSources(map));
        }
        return Proposal.of(map.level()).withNotices(notices);
    }

    public HostedMap hosted(MapState state) {
        return new HostedMap(
                state.stored().name(), state.level(), state.catalogue().get(), difficulty, host);
    }

    /** What a result of this does to every thing. */
    public List<LootShift> shifts(MapState state, Level result) {
        HostedMap before = hosted(state);
        HostedMap after = before.with(result);
        return LootShift.between(
                new Stock(before, new Rolls(before.catalogue())), new Stock(after, new Rolls(after.catalogue())));
    }

    private double median(HostedMap map) {
        Stock stock = new Stock(map, new Rolls(map.catalogue()));
        Map<String, Double> sums = PlaceFigures.sums(
                stock.spots(new Stock.Channel(Source.ofPoints(choice.points()), false), choice),
                new NamedPlaces(map.level()));
        return PlaceFigures.middle(PlaceFigures.of(stock).places().stream()
                .filter(PlaceFigures.Row::isTown)
                .mapToDouble(town -> sums.getOrDefault(town.name(), 0.0)));
    }

    private List<String> additions(HostedMap before, HostedMap after) {
        List<LevelFile<?>> files = after.level().changedSince(before.level()).stream()
                .filter(AssetFiles::isText)
                .toList();
        List<String> tables = choice.points().tableNames(after.level()).stream()
                .skip(choice.points().tableNames(before.level()).size())
                .toList();
        Function<Boolean, List<String>> names = had -> files.stream()
                .filter(file -> before.level().has(file) == had)
                .map(file -> FilenameUtils.getBaseName(file.path()))
                .toList();
        return Stream.of(
                        Map.entry("Changed: ", names.apply(true)),
                        Map.entry("New copies of the map's own: ", names.apply(false)),
                        Map.entry("New tables of the level: ", tables))
                .filter(line -> !line.getValue().isEmpty())
                .map(line -> line.getKey() + Words.some(line.getValue(), 6))
                .toList();
    }

    private List<String> otherSources(HostedMap map) {
        Stock stock = new Stock(map, new Rolls(map.catalogue()));
        List<String> left = Stock.Channel.ALL.stream()
                .filter(channel -> stock.expected(channel, choice) > 0
                        && !channel.equals(new Stock.Channel(Source.ofPoints(choice.points()), false)))
                .map(channel -> channel.label().toLowerCase(Locale.ROOT))
                .toList();
        return List.of((left.isEmpty() ? "" : "It still comes from " + Words.some(left, 6) + ". ")
                + "Vendors, recipes and rewards that name it are left alone");
    }
}
