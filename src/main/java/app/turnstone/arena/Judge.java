package app.turnstone.arena;

import app.turnstone.base.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds one survey against the team's limits, circle by circle, since a bad circle hides in the mean of many. */
final class Judge {
    private final Survey survey;
    private final Limits limits;
    private final List<Verdict.Finding> found = new ArrayList<>();

    private Judge(Survey survey) {
        this.survey = survey;
        limits = survey.arena().limits();
    }

    static Stream<Verdict.Finding> findings(Survey survey) {
        Judge judge = new Judge(survey);
        judge.judge();
        return judge.found.stream();
    }

    private void judge() {
        Arena arena = survey.arena();
        limits.faults()
                .forEach(fault -> add(Verdict.Grade.FAILED, "limits", OptionalInt.empty(), fault, Optional.empty()));
        survey.breaks()
                .forEach(broken -> add(
                        Verdict.Grade.FAILED,
                        broken.cause().key(),
                        broken.circle().stream().mapToInt(StartCircle::index).findFirst(),
                        broken.message(),
                        broken.circle()
                                .flatMap(start -> survey.ofCircle(start.index()).outcomes().stream()
                                        .min(Comparator.comparing(outcome -> Double.isFinite(outcome.seconds()))))));
        Endings endings = new Endings(arena, survey.request());
        Map<Integer, Survey> played = new TreeMap<>();
        for (StartCircle start : arena.circles()) {
            Survey own = survey.ofCircle(start.index());
            if (!own.outcomes().isEmpty()) {
                played.put(start.index(), own);
                lengths(start.index(), own);
                shares(start.index(), own);
                long unsafe =
                        start.eligible().stream().filter(endings::isUnsafe).count();
                if (unsafe > 0) {
                    doubt(
                            Doubt.UNSAFE_SPAWN,
                            OptionalInt.of(start.index()),
                            "Circle " + start.index() + " can use " + Words.count(unsafe, "spawn")
                                    + " out of bounds or in a kill volume");
                }
                if (!arena.arms(start)) {
                    doubt(
                            Doubt.UNARMED,
                            OptionalInt.of(start.index()),
                            "Circle " + start.index()
                                    + " has no loot, no loadout and no airdrop, so players have only their fists");
                }
            }
        }
        if (arena.rules().compactor() && arena.rules().hit(3600) == 0) {
            doubt(Doubt.HARMLESS_WALL, OptionalInt.empty(), "The wall does no damage, so it ends no round");
        }
        arena.mishaps().forEach(mishap -> note(mishap, played));
        survey.waterCaveat().ifPresent(caveat -> {
            double most = limit(Mishap.OVER_WATER).orElse(1);
            if (played.values().stream()
                    .anyMatch(own -> own.share(Mishap.OVER_WATER) + own.unknownShare(Mishap.OVER_WATER) > most)) {
                doubt(Doubt.UNKNOWN_FLOORS, OptionalInt.empty(), caveat);
            } else {
                add(Verdict.Grade.PASSED, Doubt.UNKNOWN_FLOORS.key(), OptionalInt.empty(), caveat, Optional.empty());
            }
        });
    }

    private void doubt(Doubt doubt, OptionalInt circle, String message) {
        boolean accepted = limits.accepts(doubt);
        add(
                accepted ? Verdict.Grade.PASSED : Verdict.Grade.OPEN,
                doubt.key(),
                circle,
                message
                        + (accepted
                                ? ". The team accepts that"
                                : ". If that is meant, set the limit accept=" + doubt.key()),
                Optional.empty());
    }

    private void lengths(int circle, Survey own) {
        Outcome shortest = Collections.min(own.outcomes(), Comparator.comparingDouble(Outcome::seconds));
        Outcome longest = Collections.max(own.outcomes(), Comparator.comparingDouble(Outcome::seconds));
        if (Math.rint(shortest.seconds()) < limits.number(LimitKey.SHORTEST).orElse(0)) {
            add(
                    Verdict.Grade.FAILED,
                    LimitKey.SHORTEST.name(),
                    OptionalInt.of(circle),
                    "Circle " + circle + ": a round is over in " + SurveyTables.clock(shortest.seconds())
                            + ", under the limit of " + limits.text(LimitKey.SHORTEST),
                    Optional.of(shortest));
        }
        if (Math.rint(longest.seconds()) > limits.number(LimitKey.LONGEST).orElse(Double.POSITIVE_INFINITY)) {
            add(
                    Verdict.Grade.FAILED,
                    LimitKey.LONGEST.name(),
                    OptionalInt.of(circle),
                    "Circle " + circle + ": a round "
                            + (Double.isFinite(longest.seconds())
                                    ? "takes " + SurveyTables.clock(longest.seconds())
                                    : "has no end")
                            + ", over the limit of " + limits.text(LimitKey.LONGEST),
                    Optional.of(longest));
        }
    }

    private void shares(int circle, Survey own) {
        List<Mishap> unjudged = new ArrayList<>();
        for (Mishap mishap : survey.arena().mishaps()) {
            double share = own.share(mishap);
            if (share > limit(mishap).orElse(1)) {
                add(
                        Verdict.Grade.FAILED,
                        mishap.key(),
                        OptionalInt.of(circle),
                        "Circle " + circle + ": " + describe(own, mishap) + ", over the limit of "
                                + SurveyTables.percent(limit(mishap).orElseThrow()),
                        own.example(mishap));
            } else if (share > 0
                    && limit(mishap).isEmpty()
                    && !mishap.isOftenMeant()
                    && mishap != Mishap.SHORT_OF_SPAWNS) {
                unjudged.add(mishap);
            }
        }
        if (!unjudged.isEmpty()) {
            Mishap last = unjudged.get(unjudged.size() - 1);
            add(
                    Verdict.Grade.OPEN,
                    last.key(),
                    OptionalInt.of(circle),
                    "Circle " + circle + ": "
                            + unjudged.stream()
                                    .map(mishap -> describe(own, mishap))
                                    .collect(Collectors.joining(", and ")),
                    own.example(last));
        }
    }

    /** What is within its limit, or often meant, is still said. */
    private void note(Mishap mishap, Map<Integer, Survey> played) {
        double worst = played.values().stream()
                .mapToDouble(own -> own.share(mishap))
                .max()
                .orElse(0);
        if (survey.unknownShare(mishap) > 0) {
            return;
        }
        if (worst > 0 && limit(mishap).isEmpty() && mishap.isOftenMeant()) {
            add(
                    Verdict.Grade.PASSED,
                    mishap.key(),
                    OptionalInt.empty(),
                    describe(survey, mishap) + ". That may be meant, so it counts only against a limit",
                    survey.example(mishap));
        } else if (worst > 0 && worst <= limit(mishap).orElse(0)) {
            add(
                    Verdict.Grade.PASSED,
                    mishap.key(),
                    OptionalInt.empty(),
                    "Up to " + SurveyTables.percent(worst) + " of a circle's rounds " + mishap.verb()
                            + ", within the limit of "
                            + SurveyTables.percent(limit(mishap).orElseThrow()),
                    survey.example(mishap));
        }
    }

    /** Setting a play area means that rounds are to end in it, unless a share says otherwise. */
    private OptionalDouble limit(Mishap mishap) {
        return mishap == Mishap.OUTSIDE_PLAY_AREA
                ? OptionalDouble.of(limits.share(mishap).orElse(0))
                : limits.share(mishap);
    }

    private static String describe(Survey rounds, Mishap mishap) {
        return SurveyTables.percent(rounds.share(mishap)) + " of rounds " + mishap.verb();
    }

    private void add(Verdict.Grade grade, String id, OptionalInt circle, String message, Optional<Outcome> example) {
        found.add(new Verdict.Finding(
                grade,
                id,
                circle,
                List.of(),
                message,
                example.stream().mapToInt(Outcome::number).findFirst()));
    }
}
