package app.turnstone.loot;

import app.turnstone.assets.Asset;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way in which a thing comes into the map: a table or placed thing, and the spawn tables that its roll passes through.
 *
 * @param tables from the top; none where the level's own tiers, or an asset, name the thing
 * @param expected this way's part of the channel's figure
 */
public record Lead(Stock.Channel channel, Yield from, List<Asset> tables, double expected) {
    /** By channel, and within each the largest first. For several things, the ways end at the top tables. */
    public static List<Lead> to(Stock stock, LootChoice choice) {
        return Stock.Channel.ALL.stream()
                .flatMap(channel -> stock.yields(channel).stream()
                        .filter(each -> choice.in(each.roll().odds()) > 0)
                        .flatMap(each -> choice.single()
                                .map(thing -> split(stock, channel, each, thing))
                                .orElseGet(() -> Stream.of(new Lead(
                                        channel,
                                        each,
                                        each.roll().asset().stream().toList(),
                                        each.rolls() * choice.in(each.roll().odds())))))
                        .sorted(Comparator.comparingDouble(Lead::expected).reversed()))
                .toList();
    }

    private static Stream<Lead> split(Stock stock, Stock.Channel channel, Yield from, Spawnable thing) {
        List<Rolls.Route> routes = channel.onGuns()
                ? List.of()
                : from.roll()
                        .asset()
                        .map(top -> stock.rolls().routes(top, thing))
                        .orElse(List.of());
        double all = routes.stream().mapToDouble(Rolls.Route::chance).sum();
        return routes.isEmpty()
                ? Stream.of(new Lead(channel, from, from.roll().asset().stream().toList(), from.expected(thing)))
                : routes.stream()
                        .map(route ->
                                new Lead(channel, from, route.tables(), from.expected(thing) * route.chance() / all));
    }

    /** Such as "Item table Police → Police (12) → Police_Guns (13)". */
    public String describe() {
        return Stream.concat(Stream.of(from.name()), tables.stream().map(Asset::label))
                .collect(Collectors.joining(" → "));
    }
}
