package app.turnstone.story.finish;

import app.turnstone.assets.Asset;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Lazy;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.story.Comparison;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;

/** What a fresh player can obtain on a map, and which of its quests can be finished. Immutable. */
public final class StoryAnalysis {
    /** Goes with any claim that something cannot be had. */
    public static final String NOT_COVERED = "Not counted: the stock profession kits, plugins, and scripts in models.";

    public enum Finishable {
        YES,
        NO,
        UNKNOWN;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * Whether one quest can be finished.
     *
     * @param lines for yes, the steps in order. Otherwise what blocks it, each line explaining the one before
     */
    public record QuestVerdict(Finishable finishable, List<String> lines) {
        public String reason() {
            return String.join(". ", lines) + ".";
        }
    }

    /** One way to a thing. */
    public record Origin(Means means, String text, Optional<Asset> owner) {}

    private final WayList ways;
    private final WaySearch known;
    private final Lazy<WaySearch> conceivable;
    private final Lazy<Map<Fact, List<Way>>> byGift;

    public StoryAnalysis(Stock stock) {
        ways = new WayList(stock);
        ItemWays.addTo(ways);
        StoryWays.addTo(ways);
        CraftingWays.addTo(ways);
        known = new WaySearch(
                ways, ways.all.stream().filter(way -> !way.doubtful).toList());
        conceivable = new Lazy<>(() -> new WaySearch(
                ways, Stream.concat(scripts().stream(), ways.all.stream()).toList()));
        byGift = new Lazy<>(() -> known.taken().stream()
                .flatMap(way -> way.gives.stream().distinct().map(fact -> Map.entry(fact, way)))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList()))));
    }

    /** Of what never spawns, that which no other way gives either. */
    public List<Asset> unobtainable() {
        return ways.stock.neverSpawning().stream()
                .filter(asset -> !canBeHad(Spawnable.of(asset)))
                .toList();
    }

    public List<Stock.UnfedGun> gunsWithoutAmmunition() {
        return ways.stock.gunsWithoutAmmunition(this::comesLoose);
    }

    public boolean canBeHad(Spawnable thing) {
        return known.stepTo(Fact.of(thing)).isPresent();
    }

    /** Whether it can be had other than as part of a gun. */
    private boolean comesLoose(Spawnable thing) {
        return byGift.get().getOrDefault(Fact.of(thing), List.of()).stream().anyMatch(way -> way.means != Means.PART);
    }

    /** The ways to a thing besides loot, which {@link Stock} has with figures. */
    public List<Origin> origins(Spawnable thing) {
        return byGift.get().getOrDefault(Fact.of(thing), List.of()).stream()
                .filter(way -> way.means != Means.LOOT && way.means != Means.PART)
                .map(way -> new Origin(way.means, way.text.get(), way.owner))
                .distinct()
                .sorted(Comparator.comparing(Origin::means))
                .toList();
    }

    public QuestVerdict verdict(Asset quest) {
        Fact done = new Fact(Fact.Kind.QUEST_DONE, quest);
        Optional<WaySearch.Step> last = known.stepTo(done);
        if (last.isPresent()) {
            Set<WaySearch.Step> chain = new LinkedHashSet<>();
            collect(last.get(), chain);
            return new QuestVerdict(
                    Finishable.YES,
                    chain.stream()
                            .map(step -> step.way().text.get())
                            .filter(text -> !text.isEmpty())
                            .distinct()
                            .toList());
        }
        Optional<String> doubt = !ways.catalogue.hasGame()
                ? Optional.of("The game's assets were not found")
                : ways.links.lacksMod()
                        ? Optional.of("A mod that the map needs is absent, and may provide that")
                        : ways.stock.map().level().damage().stream()
                                        .anyMatch(damage -> !LevelFile.isEditorState(damage.file()))
                                ? Optional.of("One of the map's files is damaged")
                                : conceivable
                                        .get()
                                        .stepTo(done)
                                        .map(step -> hasScripts()
                                                ? "A script inside one of the map's models may provide that"
                                                : "That depends on more than the files say");
        return doubt.map(why -> new QuestVerdict(
                        Finishable.UNKNOWN,
                        Stream.concat(new Blockers(ways, known).of(quest).stream(), Stream.of(why))
                                .toList()))
                .orElseGet(() -> new QuestVerdict(Finishable.NO, new Blockers(ways, conceivable.get()).of(quest)));
    }

    /** Each step after those that it rests on. */
    private static void collect(WaySearch.Step last, Set<WaySearch.Step> chain) {
        for (Deque<WaySearch.Step> open = new ArrayDeque<>(List.of(last)); !open.isEmpty(); ) {
            open.element().after().stream()
                    .filter(step -> !chain.contains(step))
                    .findFirst()
                    .ifPresentOrElse(open::push, () -> chain.add(open.pop()));
        }
    }

    /** Whether the map, or a mod that it requires, brings models of its own. */
    private boolean hasScripts() {
        Level level = ways.stock.map().level();
        return !level.config().requiredWorkshopIds().isEmpty()
                || level.carriedUnder(AssetDraft.BUNDLES).keySet().stream()
                        .anyMatch(path -> Strings.CI.endsWithAny(path, "MasterBundle.dat", ".unity3d"));
    }

    /** What scripts could do: make any item, offer any workstation, fire any rewards list, and set flags that no asset sets. */
    private List<Way> scripts() {
        Way way = new Way(Means.REWARD, Optional.empty(), () -> "");
        Set<Integer> set = ways.all.stream()
                .filter(other -> other.owner
                        .filter(owner -> ways.catalogue.isInOpenMap(owner)
                                || ways.links.inUse().contains(owner))
                        .isPresent())
                .flatMap(other -> other.flags.stream())
                .map(Way.FlagRange::flag)
                .collect(Collectors.toSet());
        for (Asset asset : hasScripts() ? ways.catalogue.assets() : List.<Asset>of()) {
            if (asset.space() == IdSpace.ITEM || asset.space() == IdSpace.ANIMAL) {
                way.giving(Fact.of(asset));
            } else if (asset.space() == IdSpace.NONE) {
                way.giving(new Fact(Fact.Kind.REWARDS_LIST, asset)).giving(new Fact(Fact.Kind.STATION, asset.guid()));
            }
            ways.links.from(asset).stream()
                    .filter(reference -> reference.kind() == ReferenceKind.FLAG
                            && reference.entry().filter(Comparison::isKill).isEmpty())
                    .map(reference -> NumberUtils.toInt(reference.value().strip()))
                    .filter(set::add)
                    .forEach(flag -> way.flags.add(new Way.FlagRange(flag, Short.MIN_VALUE, Short.MAX_VALUE)));
        }
        return List.of(way);
    }
}
