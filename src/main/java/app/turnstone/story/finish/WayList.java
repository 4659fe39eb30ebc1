package app.turnstone.story.finish;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.assets.schema.NamedValue;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.links.LinkIndex;
import app.turnstone.loot.Stock;
import app.turnstone.story.StoryTexts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Collects the ways of one map, and reads the keys that all kinds of them share. */
final class WayList {
    final Stock stock;
    final Catalogue catalogue;
    final LinkIndex links;
    final List<Way> all = new ArrayList<>();

    WayList(Stock stock) {
        this.stock = stock;
        catalogue = stock.map().catalogue();
        links = LinkIndex.of(stock.map().level(), catalogue);
    }

    Way add(Means means, Asset owner, Supplier<String> text) {
        return add(new Way(means, Optional.of(owner), text));
    }

    Way add(Way way) {
        all.add(way);
        return way;
    }

    /** The item that an id or GUID names, or all that a table gives. */
    List<Fact> things(ReferenceKind kind, String value) {
        return kind.resolve(catalogue, value)
                .map(asset -> asset.is("Spawn")
                        ? stock.rolls().of(Optional.of(asset), IdSpace.ITEM).odds().keySet().stream()
                                .map(Fact::of)
                                .toList()
                        : List.of(Fact.of(asset)))
                .orElse(List.of());
    }

    /** The same for the keys of an entry, in its form's terms. */
    List<Fact> things(AssetEntry entry, String... keys) {
        return Stream.of(keys)
                .flatMap(key -> entry.form().key(key).map(AssetKey::names).stream()
                        .flatMap(kind -> {
                            Dat value = entry.get(key);
                            return (value.isList() ? value.items() : List.of(value))
                                    .stream().flatMap(item -> things(kind, NamedValue.textOf(item, kind)).stream());
                        }))
                .toList();
    }

    /** Makes a way take an entry's conditions, with what resetting them does, and give its rewards. */
    Way firing(Way way, AssetEntry entry, String prefix) {
        for (AssetEntry condition : entry.entries(prefix + "Conditions")) {
            way.conditions.add(condition);
            if (condition.is("Condition.Quest")
                    && condition.isOn("Reset")
                    && condition.choice("Status").equals("Ready")) {
                condition.asset("ID", catalogue).ifPresent(quest -> way.giving(new Fact(Fact.Kind.QUEST_DONE, quest)));
            }
        }
        return rewarding(way, entry.entries(prefix + "Rewards"));
    }

    Way rewarding(Way way, List<AssetEntry> rewards) {
        for (AssetEntry reward : rewards) {
            int flag = reward.whole("ID");
            switch (reward.form().variant()) {
                case "Item", "Item_Random" ->
                    way.gives.addAll(
                            reward.whole("Amount") > 0
                                    ? things(reward, "ID", "Sight", "Tactical", "Grip", "Barrel", "Magazine")
                                    : List.of());
                case "Vehicle", "Airdrop" -> way.gives.addAll(things(reward, "ID", "Cargo"));
                case "Quest" ->
                    reward.asset("ID", catalogue)
                            .ifPresent(quest -> way.giving(new Fact(Fact.Kind.QUEST_TAKEN, quest)));
                case "Currency" -> reward.asset("GUID", catalogue).ifPresent(currency -> paying(way, currency));
                case "Rewards_List_Asset" ->
                    reward.asset("GUID", catalogue)
                            .ifPresent(list -> rewardsLists(list).forEach(way::giving));
                case "Flag_Bool" ->
                    way.flags.add(new Way.FlagRange(flag, reward.isOn("Value") ? 1 : 0, reward.isOn("Value") ? 1 : 0));
                case "Flag_Short" -> way.flags.add(changed(reward, reward.whole("Value"), reward.whole("Value")));
                case "Flag_Short_Random" ->
                    way.flags.add(changed(reward, reward.whole("Min_Value"), reward.whole("Max_Value")));
                case "Flag_Math" ->
                    way.flags.add(new Way.FlagRange(reward.whole("A_ID"), Short.MIN_VALUE, Short.MAX_VALUE));
                default -> {}
            }
        }
        return way;
    }

    /** Pay and change come as the currency's items. */
    void paying(Way way, Asset currency) {
        AssetEntry.of(currency).entries("Entries").forEach(coin -> way.gives.addAll(things(coin, "Item")));
    }

    /** The list itself, or those that a spawn table gives. */
    List<Fact> rewardsLists(Asset named) {
        List<Asset> lists = new ArrayList<>(named.is("Spawn") ? List.of() : List.of(named));
        catalogue
                .spawnTables()
                .spread(
                        named,
                        table -> {},
                        (branch, chance) ->
                                catalogue.find(branch.entry().guid()).ifPresent(lists::add));
        return lists.stream()
                .map(list -> new Fact(Fact.Kind.REWARDS_LIST, list))
                .toList();
    }

    /** What can be raised or lowered once is taken to be repeatable, from any value. */
    private static Way.FlagRange changed(AssetEntry reward, int low, int high) {
        return switch (reward.choice("Modification")) {
            case "Assign" -> new Way.FlagRange(reward.whole("ID"), Math.min(low, high), Math.max(low, high));
            case "Increment", "Decrement" -> new Way.FlagRange(reward.whole("ID"), Short.MIN_VALUE, Short.MAX_VALUE);
            default -> new Way.FlagRange(reward.whole("ID"), 0, 0);
        };
    }

    static String name(Asset asset) {
        return StoryTexts.name(asset);
    }
}
