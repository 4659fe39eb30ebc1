package app.turnstone.reach;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.model.ModelSource;
import app.turnstone.player.Physics;
import app.turnstone.player.Solids;
import app.turnstone.player.UnknownThings;
import app.turnstone.player.graph.Foothold;
import app.turnstone.player.graph.MoveGraph;
import app.turnstone.player.graph.Reachable;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where players can get to in one level, and what follows from that. Safe on any thread. */
public record Reach(
        Reachable reachable,
        List<Thing> spawns,
        UnknownThings unknown,
        List<Target> targets,
        List<PlayFault> faults,
        Reusable reusable) {
    /** What the next analysis need not work out again, where no edit has come near. */
    record Reusable(
            LocalResults<ThingId, Target> targets,
            LocalResults<ThingId, List<Foothold>> indoors,
            LocalResults<Road, List<PlayFault>> blocks) {
        Reusable(MoveGraph graph, Optional<Reusable> earlier) {
            this(
                    new LocalResults<>(graph, earlier.map(Reusable::targets)),
                    new LocalResults<>(graph, earlier.map(Reusable::indoors)),
                    new LocalResults<>(graph, earlier.map(Reusable::blocks)));
        }
    }

    private static final List<LevelFile<?>> NEEDED = List.of(
            LevelFile.INFO,
            LevelFile.HIERARCHY,
            LevelFile.OBJECTS,
            LevelFile.TREES,
            LevelFile.ROADS,
            LevelFile.PLAYERS);

    /** Whether the level has a player spawn, and no damage to what one walks on. */
    public static boolean isPossible(Level level) {
        return NEEDED.stream().allMatch(file -> level.part(file).isReadable())
                && !SpawnKind.PLAYER.points(level).isEmpty();
    }

    /** Starts from the arena starts on an arena map, and else from the ordinary spawns. With an earlier result, only what changed is worked out again. */
    public static Reach of(
            Level level, ModelSource models, boolean fullSkills, Optional<Reach> earlier, Progress progress) {
        NEEDED.forEach(level::require);
        Physics physics = Physics.of(level, fullSkills, Difficulty.EASY);
        MoveGraph graph = earlier.map(reach -> reach.reachable.graph)
                .map(old -> old.on(old.solids().on(level, models), physics, progress))
                .orElseGet(() -> MoveGraph.of(Solids.of(level, models), physics, progress));
        Things things = new Things(level, models.catalogue());
        boolean arena = level.info().type() == LevelType.ARENA
                && SpawnKind.PLAYER.points(level).stream().anyMatch(SpawnPoint::alternate);
        List<Thing> spawns = things.all(ThingKind.PLAYER_SPAWN)
                .filter(spawn -> spawn.position().isFinite()
                        && SpawnKind.PLAYER.points(level).get(spawn.id().row()).alternate() == arena)
                .toList();
        if (spawns.isEmpty()) {
            throw new Refusal("The map has no player spawn to start from");
        }
        Reachable reachable =
                new Reachable(graph, spawns.stream().map(Thing::position).toList());
        UnknownThings unknown = new UnknownThings(graph.solids());
        Reusable reusable = new Reusable(graph, earlier.map(Reach::reusable));
        return new Reach(
                reachable,
                spawns,
                unknown,
                new TargetFinder(reachable, unknown, reusable.targets).all(things),
                new FaultFinder(reachable, unknown, reusable).all(things, spawns, models),
                reusable);
    }

    public Level level() {
        return reachable.graph.solids().level();
    }

    public boolean passes() {
        return faults.stream().noneMatch(PlayFault::fails);
    }

    /** Whether it passes with no doubt left by a missing model, or a missing game. */
    public boolean surelyPasses(Catalogue catalogue) {
        return !mayFail() && catalogue.hasGame();
    }

    private boolean mayFail() {
        return !faults(PlayFault.Kind.TRAPPED_SPAWN).isEmpty()
                || !faults(PlayFault.Kind.ESCAPE).isEmpty();
    }

    public String headline() {
        List<String> failures = faults.stream()
                .filter(PlayFault::fails)
                .collect(Collectors.groupingBy(PlayFault::kind, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind -> Words.count(kind.getValue(), kind.getKey().key().replace('_', ' ')))
                .toList();
        return !failures.isEmpty()
                ? "Fails: " + String.join(" and ", failures)
                : mayFail()
                        ? "Unknown: a spawn or an escape depends on objects without a model"
                        : "No spawn is trapped, and nobody escapes";
    }

    public List<PlayFault> faults(PlayFault.Kind kind) {
        return faults.stream().filter(fault -> fault.kind() == kind).toList();
    }

    public long count(Target.Kind kind, Access... access) {
        return targets.stream()
                .filter(target -> target.kind() == kind && List.of(access).contains(target.access()))
                .count();
    }

    /** A line for each kind that the map has, such as "2,410 of 2,453 item points reached, and 3 unknown". */
    public List<String> counts() {
        return Stream.of(Target.Kind.values())
                .filter(kind -> count(kind, Access.values()) > 0)
                .map(this::describe)
                .toList();
    }

    private String describe(Target.Kind kind) {
        long doubtful = count(kind, Access.UNKNOWN);
        return Words.format(
                        "%,d of %s reached",
                        count(kind, Access.REACHED), Words.count(count(kind, Access.values()), kind.noun))
                + (doubtful == 0 ? "" : Words.format(", and %,d unknown", doubtful));
    }

    /** What the result rests on, and what it leaves out. */
    public String assumptions() {
        return "Assumes " + (reachable.graph.physics().skills() > 1 ? "full skills" : "no skills")
                + ", no building and no vehicles, and that doors open and what fists can break is broken. Diving is not followed round corners."
                + (unknown.all().isEmpty()
                        ? ""
                        : " " + Words.count(unknown.all().size(), "object")
                                + " without a model here are not solid, and near them the answer is unknown.");
    }

    /** The reached foothold nearest to a place, within a few metres. */
    public Optional<Foothold> nearest(Vec3 place) {
        return reachable
                .graph
                .around(place, 2 * Physics.ARM, 1)
                .filter(reachable::reaches)
                .min(Comparator.comparingDouble(
                        foothold -> foothold.position().minus(place).length()));
    }
}
