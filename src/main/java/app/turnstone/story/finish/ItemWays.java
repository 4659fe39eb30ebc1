package app.turnstone.story.finish;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.LevelAsset;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Guid;
import app.turnstone.level.Water;
import app.turnstone.links.Holder;
import app.turnstone.links.Reference;
import app.turnstone.loot.Guns;
import app.turnstone.loot.Source;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** The ways to items that need no NPC: loot, and all that one item leads to. */
final class ItemWays {
    static final Guid HEAT = Guid.of("20f30322bbcc4b01a4f116d22b24c21a");

    private static final int STOCK_TIRE = 1451;

    private final WayList ways;
    private final boolean hasWater;

    private ItemWays(WayList ways) {
        this.ways = ways;
        hasWater = !Water.of(ways.stock.map().level()).bodies().isEmpty();
    }

    static void addTo(WayList ways) {
        ItemWays items = new ItemWays(ways);
        items.loot();
        for (Asset asset : ways.catalogue.assets()) {
            if (ways.catalogue.reachesPlayers(asset) && Spawnable.is(asset, ways.catalogue)) {
                if (asset.space() == IdSpace.ITEM) {
                    items.ofItem(asset, AssetEntry.of(asset));
                } else if (asset.space() == IdSpace.VEHICLE) {
                    AssetEntry keys = AssetEntry.of(asset);
                    items.from(
                            Means.USE,
                            asset,
                            "Take parts off ",
                            Stream.of(
                                            ways.things(keys, "Default_Battery", "Drops_Table_ID", "Tire_ID"),
                                            keys.has("Tire_ID")
                                                    ? List.<Fact>of()
                                                    : ways.things(ReferenceKind.ITEM, "" + STOCK_TIRE))
                                    .flatMap(List::stream)
                                    .toList());
                }
            }
        }
    }

    private void loot() {
        for (Source source : Source.values()) {
            Way way = ways.add(new Way(
                    Means.LOOT, Optional.empty(), () -> "from " + source.label().toLowerCase(Locale.ROOT)));
            ways.stock.totals(new Stock.Channel(source, false)).keySet().forEach(thing -> way.giving(Fact.of(thing)));
        }
        for (Reference placed : ways.links.ofLevel()) {
            if (placed.kind() == ReferenceKind.ITEM && placed.holder() instanceof Holder.InThings in) {
                placed.target(ways.catalogue).ifPresent(item -> {
                    boolean built = in.ids().get(0).kind() == ThingKind.BUILDABLE;
                    if (!built || item.body().bool("Bypass_Pickup_Ownership", false)) {
                        ways.add(new Way(
                                        Means.LOOT,
                                        Optional.empty(),
                                        () -> built ? "standing on the map" : "from a horde shop"))
                                .giving(Fact.of(item));
                    }
                    ways.add(Means.USE, item, () -> "Find the " + WayList.name(item) + " that stands on the map")
                            .gives
                            .addAll(built ? stations(item) : List.of());
                });
            }
        }
    }

    private void ofItem(Asset item, AssetEntry keys) {
        if (item.is("Gun")) {
            from(
                    Means.PART,
                    item,
                    "Take parts off ",
                    Guns.parts(item, ways.stock.map().mapName(), ways.stock.rolls()).keySet().stream()
                            .map(Fact::of)
                            .toList());
        } else if (item.is("Farm")) {
            from(Means.FARMING, item, "Grow ", ways.things(keys, keys.whole("Grow") != 0 ? "Grow" : "Grow_SpawnTable"));
        } else if (item.is("Fisher") && hasWater) {
            from(
                    Means.FARMING,
                    item,
                    "Fish with ",
                    keys.text("Fishing_Reward_Mode").equalsIgnoreCase("WaterVolumes")
                            ? Stream.concat(ways.things(keys, "Reward_ID").stream(), fish().stream())
                                    .toList()
                            : ways.things(keys, "Reward_ID"));
        } else if (item.is("Beacon") && !ways.stock.zombies().isEmpty()) {
            from(Means.REWARD, item, "Beat the horde of ", ways.things(keys, "Reward_ID"));
        }
        from(
                Means.USE,
                item,
                "Use or open ",
                ways.things(keys, "Item_Reward_Spawn_ID", "Default_Contained_Items", "Recover"));
        from(
                Means.USE,
                item,
                "Salvage or destroy ",
                ways.things(keys, "SalvageItem", "SalvageItem_FullHealth", "Item_Dropped_On_Destroy"));
        from(Means.USE, item, "Build ", stations(item));
        for (AssetKey list : keys.lists()) {
            if (list.entryForm().equals("Reward") && keys.has(list.name())) {
                ways.rewarding(
                        ways.add(Means.REWARD, item, () -> "Use " + WayList.name(item))
                                .needing(Fact.of(item)),
                        keys.entries(list));
            }
        }
    }

    private List<Fact> fish() {
        Stream<String> usual =
                LevelAsset.resolve(ways.stock.map().level().config().levelAsset(), ways.catalogue)
                        .asset()
                        .flatMap(asset -> asset.body().text("Default_Fish_Spawn_Table"))
                        .stream();
        return Stream.concat(
                        usual,
                        ways.links.ofLevel().stream()
                                .filter(reference -> reference.key().equals("Fish_Spawn_Table"))
                                .map(Reference::value))
                .flatMap(table -> ways.things(ReferenceKind.SPAWN_TABLE, table).stream())
                .toList();
    }

    private static List<Fact> stations(Asset item) {
        boolean hot = Strings.CI.equalsAny(item.body().text("Build").orElse("").strip(), "Campfire", "Oven", "Torch");
        return Stream.concat(
                        item.body().get("PlaceableProvidesCraftingTags").items().stream()
                                .map(Dat::guid),
                        hot ? Stream.of(HEAT) : Stream.empty())
                .map(tag -> new Fact(Fact.Kind.STATION, tag))
                .toList();
    }

    private void from(Means means, Asset item, String verb, List<Fact> gives) {
        if (!gives.isEmpty()) {
            ways.add(means, item, () -> verb + WayList.name(item))
                    .needing(Fact.of(item))
                    .gives
                    .addAll(gives);
        }
    }
}
