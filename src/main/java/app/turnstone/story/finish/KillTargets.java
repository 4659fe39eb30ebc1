package app.turnstone.story.finish;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.base.Lazy;
import app.turnstone.config.GameplayKey;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.links.EntryWords;
import app.turnstone.links.Holder;
import app.turnstone.loot.Yield;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import java.util.List;
import java.util.function.Predicate;

/** Whether the map has what a quest asks players to kill or destroy. */
final class KillTargets {
    private final WayList ways;
    private final Level level;
    private final List<NavBounds.Area> areas;
    private final Lazy<List<Yield.Spot>> zombies;

    KillTargets(WayList ways) {
        this.ways = ways;
        level = ways.stock.map().level();
        areas = level.get(LevelFile.NAV_BOUNDS).areas();
        zombies = new Lazy<>(() ->
                ways.stock.zombies().stream().filter(spot -> spot.rolls() > 0).toList());
    }

    /** Adds the way by which a goal's count rises, if there can be one. */
    void add(Asset quest, AssetEntry goal) {
        int area = goal.form().key("Nav").isPresent() ? goal.whole("Nav") : Limit.BYTE;
        if (area < 0 || (area != Limit.BYTE && area >= areas.size())) {
            return;
        }
        Predicate<Vec3> inArea = at -> area == Limit.BYTE || areas.get(area).holds(at);

        switch (goal.form().variant()) {
            case "Kills_Zombie" -> {
                // A player may stand in the area and kill zombies of another that overlaps it, and rewards can change a
                // zombie's kind.
                if (!zombies.get().isEmpty()) {
                    counting(quest, goal).doubtful =
                            zombies.get().stream().map(Yield.Spot::at).noneMatch(inArea) || !appears(goal, inArea);
                }
            }
            case "Kills_Horde" ->
                ways.catalogue.assets().stream()
                        .filter(item -> item.is("Beacon")
                                && zombies.get().stream().map(Yield.Spot::at).anyMatch(inArea))
                        .forEach(beacon -> counting(quest, goal).needing(Fact.of(beacon)));
            case "Kills_Animal" ->
                goal.asset("Animal", ways.catalogue)
                        .ifPresent(animal -> counting(quest, goal).needing(Fact.of(animal)));
            case "Kills_Object", "Kills_Tree" ->
                goal.asset(goal.is("Condition.Kills_Tree") ? "Tree" : "Object", ways.catalogue)
                        .filter(target -> isPlaced(target, inArea))
                        .ifPresent(target -> counting(quest, goal));
            default -> counting(quest, goal);
        }
    }

    private Way counting(Asset quest, AssetEntry goal) {
        Way way = ways.add(
                Means.TALK, quest, () -> "Meet the goal: " + new EntryWords(level, ways.catalogue).sentence(goal));
        way.flags.add(new Way.FlagRange(goal.whole("ID"), 1, Math.max(1, goal.whole("Value"))));
        return way.needing(new Fact(Fact.Kind.QUEST_TAKEN, quest));
    }

    /** Whether zombies of the wanted kind come by themselves. */
    private boolean appears(AssetEntry goal, Predicate<Vec3> inArea) {
        String kind = goal.choice("Zombie");
        if (kind.equals("Mega") && !goal.isOn("Spawn")) {
            List<ZombieTable> tables = level.get(LevelFile.ZOMBIE_TABLES).tables();
            return SpawnKind.ZOMBIE.points(level).stream()
                    .anyMatch(point -> point.table() < tables.size()
                            && tables.get(point.table()).mega()
                            && inArea.test(point.position()));
        }
        String chance = (kind.startsWith("Flanker") ? "Flanker" : kind) + "_Chance";
        return goal.isOn("Spawn")
                || kind.equals("None")
                || kind.equals("Normal")
                || (GameplayKey.find("Zombies." + chance).isPresent()
                        && ways.stock.map().gameplay().number("Zombies." + chance) > 0)
                || ways.links.inUse().all().stream()
                        .anyMatch(asset ->
                                asset.is("ZombieDifficulty") && asset.body().number(chance, 0) > 0);
    }

    private boolean isPlaced(Asset target, Predicate<Vec3> inArea) {
        Things things = new Things(level, Catalogue.EMPTY);
        return ways.links.ofLevel().stream()
                .anyMatch(use -> use.holder() instanceof Holder.InThings in
                        && use.target(ways.catalogue).filter(target::equals).isPresent()
                        && in.ids().stream()
                                .flatMap(id -> things.find(id).stream())
                                .map(Thing::position)
                                .anyMatch(inArea));
    }
}
