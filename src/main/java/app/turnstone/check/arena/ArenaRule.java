package app.turnstone.check.arena;

import app.turnstone.arena.Arena;
import app.turnstone.arena.Circle;
import app.turnstone.arena.Limits;
import app.turnstone.arena.RoundBreak;
import app.turnstone.arena.StartCircle;
import app.turnstone.assets.Catalogue;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.config.Scope;
import app.turnstone.level.LegacySize;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A rule for arena maps, tried with the settings of each difficulty that the team plays. What holds on several is said once. */
abstract class ArenaRule extends Rule {
    ArenaRule(RuleId id, String title) {
        this(id, title, Set.of());
    }

    ArenaRule(RuleId id, String title, Set<LevelFile.Kind> more) {
        super(
                id,
                title,
                more,
                LevelFile.Kind.INFO,
                LevelFile.Kind.CONFIG,
                LevelFile.Kind.HIERARCHY,
                LevelFile.Kind.NODES,
                LevelFile.Kind.PLAYERS,
                LevelFile.Kind.CARRIED);
    }

    abstract void check(Subject subject, Arena arena, Difficulty difficulty, List<Problem> found);

    @Override
    public void check(Subject subject, List<Problem> found) {
        if (!hasRounds(subject)) {
            return;
        }
        Map<String, Problem> problems = new LinkedHashMap<>();
        Map<String, List<String>> where = new HashMap<>();
        List<Difficulty> played = Limits.of(subject.level()).difficulties();
        for (Difficulty difficulty : played) {
            List<Problem> here = new ArrayList<>();
            check(subject, Arena.of(subject.level(), subject.catalogue(), difficulty, Host.SERVER), difficulty, here);
            for (Problem problem : here) {
                problems.putIfAbsent(problem.message(), problem);
                where.computeIfAbsent(problem.message(), message -> new ArrayList<>())
                        .add(difficulty.label());
            }
        }
        problems.forEach((message, problem) -> {
            List<String> labels = Objects.requireNonNull(where.get(message));
            String prefix = labels.size() == played.size() ? "" : "On " + String.join(" and ", labels) + ": ";
            found.add(new Problem(
                    problem.id(),
                    problem.severity(),
                    problem.file(),
                    prefix + message,
                    problem.effect(),
                    prefix + problem.subject(),
                    problem.place(),
                    problem.fixes()));
        });
    }

    static Stream<RoundBreak> breaks(Subject subject, Arena arena, RoundBreak.Cause... causes) {
        return RoundBreak.find(arena, subject.players(), arena.limits().teams(subject.players()), OptionalInt.empty())
                .stream()
                .filter(found -> List.of(causes).contains(found.cause()));
    }

    static LevelFile<?> fileOf(StartCircle start) {
        return start.source() == StartCircle.Source.LEGACY_NODE ? LevelFile.NODES : LevelFile.HIERARCHY;
    }

    static Place placeOf(StartCircle start) {
        return start.thing()
                .<Place>map(id -> new Place.Placed(List.of(id)))
                .orElseGet(() ->
                        new Place.Spot(Vec3.ZERO, Math.min(4096, start.circle().radius())));
    }

    /** Takes these settings out of every dictionary of overrides. */
    static UnaryOperator<Level> byDefault(String... keys) {
        return configure(config -> {
            ConfigDocument next = config;
            for (Scope scope : Scope.values()) {
                for (String key : keys) {
                    next = next.unsetOverride(scope, key);
                }
            }
            return next;
        });
    }

    static List<ThingId> players(Level level, Predicate<SpawnPoint> wanted) {
        Rows<SpawnPoint> points = SpawnKind.PLAYER.points(level);
        return points.ids()
                .filter(id -> wanted.test(points.get(id)))
                .mapToObj(id -> new ThingId(ThingKind.PLAYER_SPAWN, id))
                .toList();
    }

    /** Moves circles straight towards the middle, until each is centred within the reach that is given for it. */
    static UnaryOperator<Level> pullIn(List<StartCircle> starts, ToDoubleFunction<Circle> reach) {
        return level -> {
            Level next = level;
            for (StartCircle start : starts) {
                double most = Math.max(0, reach.applyAsDouble(start.circle()));
                next = new Things(next, Catalogue.EMPTY)
                        .change(
                                start.thing().stream().toList(),
                                thing -> thing.movedTo(Vec3.of(
                                        Math.max(
                                                -most,
                                                Math.min(most, thing.position().x())),
                                        thing.position().y(),
                                        Math.max(
                                                -most,
                                                Math.min(most, thing.position().z())))));
            }
            return next;
        };
    }

    /** Whether it is an arena whose rounds can be worked out. */
    static boolean hasRounds(Subject subject) {
        return subject.level().info().type() == LevelType.ARENA
                && LegacySize.insteadOfStored(subject.level()).isEmpty()
                && subject.canRead(LevelFile.HIERARCHY, LevelFile.NODES, LevelFile.PLAYERS);
    }
}
