package app.turnstone.arena;

import app.turnstone.base.Words;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges where an arena's players start. A spawn is counted once, however many circles use it. */
final class StartJudge {
    /** Without a limit, spawns nearer than this many metres are one spot. */
    private static final double ONE_SPOT = 4;

    /** Without a limit, the wall may overtake this share of the players who walk. */
    private static final double USUALLY_OVERTAKEN = 0.25;

    private static final int ROUNDS_WALKED = 200;

    private final Survey survey;
    private final Limits limits;
    private final List<Vec3> spawns;
    private final List<Verdict.Finding> found = new ArrayList<>();

    private StartJudge(Survey survey) {
        this.survey = survey;
        limits = survey.arena().limits();
        spawns = survey.arena().starts().stream()
                .filter(spawn -> survey.arena().circles().stream()
                        .anyMatch(start -> survey.request().circle().orElse(start.index()) == start.index()
                                && start.circle().admitsSpawn(spawn)))
                .toList();
    }

    static Stream<Verdict.Finding> findings(Survey survey, Optional<ArenaStarts> ground) {
        StartJudge judge = new StartJudge(survey);
        judge.gaps();
        ground.filter(unused -> !judge.spawns.isEmpty()).ifPresent(starts -> {
            judge.traps(starts);
            judge.sight(starts);
            judge.wall(starts);
        });
        return judge.found.stream();
    }

    private void gaps() {
        OptionalDouble limit = limits.number(LimitKey.SPAWN_GAP);
        double gap = limit.orElse(ONE_SPOT);
        List<Vec3> spots = new ArrayList<>();
        spawns.forEach(spawn -> {
            if (spots.stream().noneMatch(spot -> spot.minus(spawn).length() < gap)) {
                spots.add(spawn);
            }
        });
        if (spots.size() < spawns.size()) {
            boolean fails = limit.isPresent()
                    || spots.size() < Math.min(spawns.size(), survey.request().teams());
            add(
                    fails ? Verdict.Grade.FAILED : Verdict.Grade.PASSED,
                    LimitKey.SPAWN_GAP,
                    Words.format(
                            "The %d spawns make only %s that are %.0f m apart, so players start side by side",
                            spawns.size(), Words.count(spots.size(), "spot"), gap),
                    OptionalInt.empty());
        }
    }

    private void traps(ArenaStarts ground) {
        List<Vec3> trapped = spawns.stream().filter(ground::isTrapped).toList();
        if (!trapped.isEmpty()) {
            judge(
                    LimitKey.TRAPPED,
                    trapped.size() / (double) spawns.size(),
                    Verdict.Grade.FAILED,
                    Words.format(
                            "Players cannot get away from %s, the first at x %.0f, z %.0f",
                            Words.count(trapped.size(), "spawn"),
                            trapped.get(0).x(),
                            trapped.get(0).z()),
                    OptionalInt.empty());
        }
        long doubtful = spawns.stream().filter(ground::isShutIn).count() - trapped.size();
        if (doubtful > 0) {
            add(
                    Verdict.Grade.PASSED,
                    LimitKey.TRAPPED,
                    "Whether players get away from " + Words.count(doubtful, "spawn")
                            + " is unknown, since objects there have no model here",
                    OptionalInt.empty());
        }
    }

    private void sight(ArenaStarts ground) {
        long seen = spawns.parallelStream()
                .filter(spawn -> ground.seesAny(spawn, spawns))
                .count();
        if (seen > 0) {
            judge(
                    LimitKey.IN_SIGHT,
                    seen / (double) spawns.size(),
                    Verdict.Grade.PASSED,
                    seen + " of " + Words.count(spawns.size(), "spawn") + " are in sight of another",
                    OptionalInt.empty());
        }
    }

    private void wall(ArenaStarts ground) {
        Arena arena = survey.arena();
        List<List<Boolean>> rounds = IntStream.range(
                        0, Math.min(ROUNDS_WALKED, survey.outcomes().size()))
                .parallel()
                .mapToObj(number -> {
                    Draw draw = Draw.of(
                            arena, survey.request().circle(), survey.request().seed(), number);
                    return draw.start().eligible().stream()
                            .filter(spawn -> !ground.isShutIn(spawn))
                            .map(spawn -> ground.isOvertaken(
                                    spawn, draw.shrink(), arena.rules().warmUp()))
                            .toList();
                })
                .toList();
        double share = rounds.stream()
                .flatMap(List::stream)
                .mapToInt(caught -> caught ? 1 : 0)
                .average()
                .orElse(0);
        if (share > 0) {
            judge(
                    LimitKey.OVERTAKEN,
                    share,
                    share > USUALLY_OVERTAKEN ? Verdict.Grade.OPEN : Verdict.Grade.PASSED,
                    "The wall overtakes " + SurveyTables.percent(share) + " of the players who walk",
                    IntStream.range(0, rounds.size())
                            .filter(number -> rounds.get(number).contains(true))
                            .findFirst());
        }
    }

    private void judge(LimitKey key, double share, Verdict.Grade withoutLimit, String message, OptionalInt round) {
        OptionalDouble limit = limits.number(key);
        if (limit.isEmpty()) {
            add(withoutLimit, key, message, round);
            return;
        }
        boolean over = share > limit.getAsDouble();
        add(
                over ? Verdict.Grade.FAILED : Verdict.Grade.PASSED,
                key,
                message + (over ? ", over" : ", within") + " the limit of " + limits.text(key),
                round);
    }

    private void add(Verdict.Grade grade, LimitKey key, String message, OptionalInt round) {
        found.add(new Verdict.Finding(grade, key.name(), OptionalInt.empty(), List.of(), message, round));
    }
}
