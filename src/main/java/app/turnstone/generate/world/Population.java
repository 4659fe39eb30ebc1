package app.turnstone.generate.world;

import app.turnstone.arena.Circle;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnTables;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.config.Loadout;
import app.turnstone.edit.placing.ArenaLobby;
import app.turnstone.example.Examples;
import app.turnstone.generate.nature.NatureRules;
import app.turnstone.generate.nature.NatureStage;
import app.turnstone.generate.nature.Planting;
import app.turnstone.generate.town.Town;
import app.turnstone.generate.town.TownBuilder;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.generate.town.TownRoads;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.loot.LootKind;
import app.turnstone.loot.Spawnable;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a map's planned places, and all that makes them play. Nothing is baked. For one thread. */
public final class Population {
    /** The radius of an arena's circle, as a share of the way to the border. */
    private static final double CIRCLE = 0.92;
    /** The most that the usual woods are multiplied by. */
    private static final double THICKEST = 2.5;

    private static final int ATTEMPTS = 3;

    /** {@code notices} say what could not be done. */
    public record Result(Level level, List<Town> towns, List<String> notices) {}

    private final ModelSource models;
    private final Examples examples;
    private final long seed;
    private final RandomGenerator random;
    private final Progress progress;
    private final List<Town> towns = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();

    /** The models must wait for their bundles. */
    public Population(ModelSource models, Examples examples, long seed, Progress progress) {
        this.models = models;
        this.examples = examples;
        this.seed = seed;
        this.progress = progress;
        random = new SplittableRandom(seed);
    }

    /** A level that has only the template's things, as the planner should see it: without the navigation area of a horde map. */
    public static Level emptied(Level fresh) {
        Things things = new Things(fresh, Catalogue.EMPTY);
        return things.remove(Stream.of(ThingKind.NAV_FLAG, ThingKind.ZOMBIE_SPAWN)
                        .flatMap(things::all)
                        .map(Thing::id)
                        .toList())
                .update(LevelFile.ZOMBIE_TABLES, file -> LevelFile.ZOMBIE_TABLES.empty());
    }

    /**
     * On bare land. It also gets the examples' style, its nature and its player spawns.
     *
     * @param dispensable the places that are left out if no road gets to them
     */
    public Result ofNewMap(Level land, List<TownPlan> plans, Collection<TownPlan> dispensable) {
        Level level = withPlaces(MapStyle.apply(emptied(land), examples, models.catalogue(), seed), plans, dispensable);
        Countryside country = new Countryside(towns, models, examples, random);
        Progress tracks = progress.stage(0.3, 0.35);
        Progress spawns = progress.stage(0.35, 0.92);
        tracks.report("Placing the spawns", 0, 1);
        level = switch (level.info().type()) {
            case SURVIVAL ->
                FairStarts.survival(
                        country.withAirdrops(
                                country.withAnimals(
                                        country.withRoadside(country.withTracks(level, tracks), Rows.empty())),
                                at -> OpenGround.gap(at, towns) > 20),
                        towns,
                        models,
                        random,
                        spawns);
            case ARENA -> arena(country.withRoadside(level, Rows.empty()), country, spawns);
            case HORDE ->
                FairStarts.withSpawns(level, List.of(towns.get(0).centre().plus(Vec3.of(0, 0.4, 0))), towns, false);
        };
        return new Result(examples.credited(planted(level)), towns, notices);
    }

    /** On the empty ground of a map that has things. Its look, its nature and its spawns stay. */
    public Result onExistingMap(Level map, List<TownPlan> plans) {
        Level level = withPlaces(map, plans, plans.size() > 1 ? plans : List.of());
        return new Result(
                new Countryside(towns, models, examples, random)
                        .withRoadside(level, map.get(LevelFile.ROADS).rows()),
                towns,
                notices);
    }

    /** A dispensable place that no road gets to is laid out anew, and failing that left out. */
    private Level withPlaces(Level land, List<TownPlan> wanted, Collection<TownPlan> dispensable) {
        Set<String> names = dispensable.stream().map(TownPlan::name).collect(Collectors.toSet());
        List<TownPlan> plans = wanted;
        for (int attempt = 0; ; attempt++) {
            TownRoads.Result roads =
                    TownRoads.join(withTowns(land, plans), towns, models, examples, progress.stage(0.12, 0.3));
            Set<String> cutOff = roads.unreached().stream()
                    .map(town -> town.plan().name())
                    .filter(names::contains)
                    .collect(Collectors.toSet());
            if (cutOff.isEmpty() || attempt == ATTEMPTS || cutOff.size() == towns.size()) {
                roads.unreached()
                        .forEach(town -> notices.add(
                                "No road finds a way to " + town.plan().name()));
                return roads.level();
            }

            boolean again = attempt == 0;
            plans = plans.stream()
                    .filter(plan -> again || !cutOff.contains(plan.name()))
                    .map(plan -> cutOff.contains(plan.name())
                            ? plan.withSeed(plan.seed() + 1)
                                    .withRadius(Math.max(TownPlan.LEAST_RADIUS, 0.8 * plan.radius()))
                            : plan)
                    .toList();
        }
    }

    private Level withTowns(Level land, List<TownPlan> plans) {
        towns.clear();
        notices.clear();
        TownBuilder builder = new TownBuilder(land, models, examples);
        Map<TownPlan, TownPlan> links = SitePlanner.links(plans);
        for (TownPlan plan : plans) {
            progress.checkCancelled();
            progress.stage(0, 0.12).report("Building " + plan.name(), plans.indexOf(plan), plans.size());
            try {
                towns.add(builder.build(
                        plan.towards().equals(plan.centre())
                                ? plan.facing(nearestRoad(land, plan.centre())
                                        .orElse(links.getOrDefault(plan, plan).centre()))
                                : plan,
                        land.info().type() != LevelType.ARENA));
            } catch (Refusal noRoom) {
                notices.add(Refusal.describe(noRoom));
            }
        }
        if (towns.isEmpty()) {
            throw new Refusal(notices.stream().findFirst().orElse("There is no dry, open ground to build on"));
        }
        return builder.level();
    }

    private static Optional<Vec3> nearestRoad(Level level, Vec3 place) {
        return level.get(LevelFile.ROADS).rows().stream()
                .flatMap(road -> road.joints().stream())
                .map(joint -> joint.position())
                .min(Comparator.comparingDouble(at -> at.minus(place).length()));
    }

    /** One circle that no target can leave, airdrops near its middle, and a weapon for each player. */
    private Level arena(Level level, Countryside country, Progress spawns) {
        Circle circle = new Circle(0, 0, CIRCLE * level.info().size().playableHalf());
        Level ringed = ArenaLobby.onNewGround(level.update(
                LevelFile.HIERARCHY,
                all -> all.plus(List.of(HierarchyItem.create(
                                ItemType.ARENA_COMPACTOR,
                                Vec3.of(0, level.ground().heightAt(0, 0), 0))
                        .withScale(Vec3.all(2 * circle.radius()))))));
        Level armed = weapons()
                .map(table -> ringed.update(
                        LevelFile.CONFIG, config -> config.withLoadouts(Loadout.ARENA, List.of(new Loadout(table, 1)))))
                .orElse(ringed);
        return FairStarts.arena(
                country.withAirdrops(armed, at -> at.length() < 0.6 * circle.radius()),
                circle,
                towns,
                models,
                random,
                spawns);
    }

    /** About as thickly as the first example, and not on fields or in yards. */
    private Level planted(Level bare) {
        NatureRules rules = NatureRules.of(bare);
        Site site = Site.of(bare, models);
        int usual = Planting.apply(site, rules, Optional.empty(), progress.stage(0.92, 0.95))
                .get(LevelFile.TREES)
                .rows()
                .size();
        Level example = examples.maps.get(0).level();
        double wanted = example.get(LevelFile.TREES).rows().size()
                * Math.pow(
                        bare.info().size().side()
                                / (double) example.info().size().side(),
                        2);
        double thicker = Math.max(1, Math.min(THICKEST, wanted / Math.max(1, usual)));
        NatureRules fitted = new NatureRules(
                rules.seed(),
                rules.rules().stream()
                        .map(rule -> MapStyle.isWood(rule)
                                ? rule.withCover(Math.min(1, rule.cover() * Math.sqrt(thicker)))
                                        .withDensity(Math.rint(rule.density() * Math.sqrt(thicker)))
                                : rule)
                        .toList());
        Things things =
                site.things().on(NatureStage.of(fitted, Optional.empty()).apply(site, progress.stage(0.95, 1)));
        return things.remove(Stream.of(ThingKind.TREE, ThingKind.OBJECT)
                .flatMap(things::all)
                .filter(thing -> Planting.isPlanted(thing)
                        && towns.stream()
                                .anyMatch(town ->
                                        town.area().distanceTo(thing.position().toVector()) < 2
                                                && town.clearing()
                                                        .contains(
                                                                thing.position().x(),
                                                                thing.position().z())))
                .map(Thing::id)
                .toList());
    }

    /** Of the tables that the examples' loot rolls, the first that gives only guns, or else only melee weapons, or else anything but ammunition. */
    private Optional<Integer> weapons() {
        SpawnTables tables = models.catalogue().spawnTables();
        Map<Spawnable, LootKind> kinds = LootKind.ofAll(models.catalogue());
        Set<Asset> rolled = new LinkedHashSet<>();
        Stream.concat(
                        Stream.of("Civilian", "Police", "Militia")
                                .flatMap(name -> examples.named(SpawnKind.ITEM, name).stream()),
                        examples.commonest(SpawnKind.ITEM).stream())
                .flatMap(table -> tables.table(table.assetId()).stream())
                .forEach(top -> tables.spread(top, rolled::add, (branch, chance) -> {}));
        return Stream.<Predicate<@Nullable LootKind>>of(
                        kind -> kind == LootKind.GUNS,
                        kind -> kind == LootKind.MELEE,
                        kind -> kind != LootKind.AMMUNITION)
                .flatMap(wanted -> rolled.stream()
                        .map(Asset::id)
                        .filter(id -> id != 0
                                && tables.odds(id).nothing() == 0
                                && tables.odds(id).items().keySet().stream()
                                        .allMatch(item -> wanted.test(kinds.get(Spawnable.item(item))))))
                .findFirst();
    }
}
