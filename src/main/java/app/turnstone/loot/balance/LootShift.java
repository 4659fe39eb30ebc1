package app.turnstone.loot.balance;

import app.turnstone.base.Words;
import app.turnstone.loot.Source;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** How an edit changes the expected number of one thing from one source. */
public record LootShift(Source source, Spawnable thing, double before, double after) {
    /** Every one that is more than a rounding error, the largest share first. */
    public static List<LootShift> between(Stock before, Stock after) {
        return Stream.of(Source.values())
                .flatMap(source -> {
                    Stock.Channel channel = new Stock.Channel(source, false);
                    return Stream.of(before, after)
                            .flatMap(stock -> stock.totals(channel).keySet().stream())
                            .distinct()
                            .map(thing -> new LootShift(
                                    source, thing, before.expected(channel, thing), after.expected(channel, thing)));
                })
                .filter(shift -> Math.abs(shift.share()) > 1e-6)
                .sorted(Comparator.comparing(LootShift::source)
                        .thenComparingDouble(shift -> -Math.abs(shift.share()))
                        .thenComparing(LootShift::thing))
                .toList();
    }

    /** 0.1 is a tenth more. Infinite for something new. */
    public double share() {
        return after == before ? 0 : (after - before) / before;
    }

    /** Such as "-3.2%", "new" or "gone". */
    public String change() {
        return before == 0
                ? "new"
                : after == 0
                        ? "gone"
                        : Math.abs(share()) < 5e-4 ? "under 0.1%" : Words.format("%+.1f%%", 100 * share());
    }
}
