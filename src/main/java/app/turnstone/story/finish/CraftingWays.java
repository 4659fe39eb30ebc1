package app.turnstone.story.finish;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Dat;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.LevelAsset;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.NamedValue;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.config.Gameplay;
import app.turnstone.loot.HostedMap;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Every blueprint that the map allows, in either form. */
final class CraftingWays {
    private static final Map<String, String> OLD_SKILLS =
            Map.of("craft", "Crafting", "cook", "Cooking", "repair", "Engineer");

    private final WayList ways;
    private final HostedMap map;
    private final Gameplay settings;
    private final Dat levelAsset;
    private final List<Dat> blacklists;

    private CraftingWays(WayList ways) {
        this.ways = ways;
        map = ways.stock.map();
        settings = map.gameplay();
        levelAsset = LevelAsset.resolve(map.level().config().levelAsset(), ways.catalogue)
                .asset()
                .map(Asset::body)
                .orElse(DatFile.EMPTY.root());
        blacklists = levelAsset.get("Crafting_Blacklists").items().stream()
                .flatMap(list -> ways.catalogue.find(list.guid()).stream())
                .map(Asset::body)
                .toList();
    }

    static void addTo(WayList ways) {
        if (!ways.stock.map().level().config().bool("Allow_Crafting")) {
            return;
        }
        CraftingWays crafting = new CraftingWays(ways);
        Set<Fact> bannedInputs = crafting.banned("Input_Items");
        Set<Fact> bannedOutputs = crafting.banned("Output_Items");
        for (Asset owner : ways.catalogue.assets()) {
            if ((owner.space() == IdSpace.ITEM || owner.is("Crafting"))
                    && owner.body().has("Blueprints")
                    && ways.catalogue.reachesPlayers(owner)
                    && ways.catalogue.isReachable(owner)) {
                for (AssetEntry blueprint : AssetEntry.of(owner).entries("Blueprints")) {
                    crafting.way(owner, blueprint)
                            .filter(way -> Collections.disjoint(way.needs, bannedInputs)
                                    && Collections.disjoint(way.gives, bannedOutputs))
                            .ifPresent(ways::add);
                }
            }
        }
    }

    private Optional<Way> way(Asset owner, AssetEntry blueprint) {
        String skill =
                OLD_SKILLS.getOrDefault(blueprint.text("Skill").toLowerCase(Locale.ROOT), blueprint.text("Skill"));
        if (isBarred(owner, blueprint, skill)) {
            return Optional.empty();
        }
        boolean mends = Strings.CI.equalsAny(blueprint.text("Type"), "Ammo", "Repair") || blueprint.has("Operation");
        List<Optional<Asset>> inputs = blueprint.isListed()
                ? listed(owner, blueprint.get("InputItems"))
                : Stream.concat(
                                blueprint.entries("Supplies").stream().map(supply -> item(owner, supply.text("ID"))),
                                blueprint.whole("Tool") == 0
                                        ? Stream.empty()
                                        : Stream.of(item(owner, blueprint.text("Tool"))))
                        .toList();
        List<Optional<Asset>> outputs = blueprint.isListed()
                ? listed(owner, blueprint.get("OutputItems"))
                : mends
                        ? List.of()
                        : blueprint.entries("Outputs").isEmpty()
                                ? List.of(item(owner, blueprint.has("Product") ? blueprint.text("Product") : "this"))
                                : blueprint.entries("Outputs").stream()
                                        .map(output -> item(owner, output.text("ID")))
                                        .toList();
        if (inputs.contains(Optional.<Asset>empty())) {
            return Optional.empty();
        }
        Function<List<Optional<Asset>>, String> names = items -> Words.some(
                items.stream()
                        .flatMap(Optional::stream)
                        .map(WayList::name)
                        .distinct()
                        .toList(),
                4);
        Way way = new Way(
                Means.CRAFTING,
                Optional.of(owner),
                () -> (mends ? "Refill or mend " + WayList.name(owner) : "Craft " + names.apply(outputs))
                        + (inputs.isEmpty() ? "" : " from " + names.apply(inputs)));
        inputs.stream().flatMap(Optional::stream).forEach(input -> way.needing(Fact.of(input)));
        outputs.stream().flatMap(Optional::stream).forEach(output -> way.giving(Fact.of(output)));
        Stream<Guid> tags = blueprint.has("RequiresNearbyCraftingTags")
                ? blueprint.get("RequiresNearbyCraftingTags").items().stream().map(Dat::guid)
                : blueprint.dictionary().bool(blueprint.fullKey("RequiresHeat"), skill.equalsIgnoreCase("Cooking"))
                        ? Stream.of(ItemWays.HEAT)
                        : Stream.empty();
        tags.filter(tag -> tag.equals(ItemWays.HEAT)
                        || (settings.bool("Gameplay.Enable_Workstation_Requirements")
                                && ways.catalogue.find(tag).isPresent()))
                .forEach(tag -> way.needing(new Fact(Fact.Kind.STATION, tag)));
        // Some of the tags in force depend on the host, which the analysis does not know.
        way.doubtful = !levelAsset.get("Tags").items().stream()
                .map(Dat::guid)
                .toList()
                .containsAll(blueprint.get("RequiresStaticTags").items().stream()
                        .map(Dat::guid)
                        .toList());
        return Optional.of(ways.firing(way, blueprint, ""));
    }

    private boolean isBarred(Asset owner, AssetEntry blueprint, String skill) {
        int level = blueprint.whole(blueprint.isListed() ? "Skill_Level" : "Level");
        boolean tooHard = level > 0
                && ((skill.equalsIgnoreCase("Engineer") && level > settings.uint("Gameplay.Repair_Level_Max"))
                        || levelAsset.get("Skills").items().stream()
                                .anyMatch(rule ->
                                        rule.text("Id").orElse("").strip().equalsIgnoreCase(skill)
                                                && rule.integer("Max_Unlockable_Level", -1) >= 0
                                                && Math.max(
                                                                rule.integer("Max_Unlockable_Level", -1),
                                                                rule.integer("Default_Level", 0))
                                                        < level));
        return tooHard
                || (!blueprint.text("Map").isEmpty() && !blueprint.text("Map").equalsIgnoreCase(map.mapName()))
                || blacklists.stream().anyMatch(list -> bans(list, owner, blueprint));
    }

    private static boolean bans(Dat blacklist, Asset owner, AssetEntry blueprint) {
        return (owner.source().kind() == AssetSource.Kind.GAME && !blacklist.bool("Allow_Core_Blueprints", true))
                || blacklist.get("Blueprints").items().stream()
                        .anyMatch(ban -> ban.guid("Item").equals(owner.guid())
                                && ban.text("BlueprintName")
                                        .map(name -> name.strip().equals(blueprint.text("Name")))
                                        .orElse(ban.integer("Blueprint", 0) == blueprint.index()));
    }

    private Set<Fact> banned(String key) {
        return blacklists.stream()
                .flatMap(list -> list.get(key).items().stream())
                .flatMap(item -> ways.catalogue.find(item.guid()).stream())
                .map(Fact::of)
                .collect(Collectors.toSet());
    }

    private List<Optional<Asset>> listed(Asset owner, Dat value) {
        return (value.isList() ? value.items() : List.of(value))
                .stream()
                        .map(item -> NamedValue.textOf(item, ReferenceKind.ITEM))
                        .filter(text -> !text.isEmpty())
                        .map(text -> item(owner, text))
                        .toList();
    }

    private Optional<Asset> item(Asset owner, String value) {
        return value.equalsIgnoreCase("this") ? Optional.of(owner) : ReferenceKind.ITEM.resolve(ways.catalogue, value);
    }
}
