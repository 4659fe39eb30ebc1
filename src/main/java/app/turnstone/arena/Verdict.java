package app.turnstone.arena;

import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.level.LevelFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Whether an arena can be signed off. It is green only if nothing is in doubt and every circle was tried.
 *
 * @param covers what was tried, and what was not
 * @param findings the worst first
 */
public record Verdict(Grade grade, String headline, String covers, List<Finding> findings) {
    /** Fewer rounds say too little about a share. */
    private static final int ENOUGH_ROUNDS = 1000;

    public enum Grade {
        FAILED,
        /** Nothing fails, but something is in doubt or was left out. */
        OPEN,
        PASSED;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One line of the verdict.
     *
     * @param grade PASSED for what is only worth knowing
     * @param id a {@link RoundBreak.Cause}, a {@link Mishap} or a {@link LimitKey} by its key, a {@link Doubt}, or "coverage" or "limits"
     * @param on the difficulties on which it holds
     * @param round one that shows it
     */
    public record Finding(
            Grade grade, String id, OptionalInt circle, List<Difficulty> on, String message, OptionalInt round) {}

    /** The surveys are of one request. Without {@code ground}, where players can walk is not covered. */
    public static Verdict of(Map<Difficulty, Survey> surveys, Optional<ArenaStarts> ground) {
        Survey any = surveys.values().iterator().next();
        Survey.Request request = any.request();
        Limits limits = any.arena().limits();
        Map<Finding, List<Difficulty>> where = new LinkedHashMap<>();
        surveys.forEach((difficulty, survey) -> Stream.of(
                        Judge.findings(survey), StartJudge.findings(survey, ground), gaps(survey, surveys.keySet()))
                .flatMap(each -> each)
                .forEach(finding -> where.computeIfAbsent(finding, unused -> new ArrayList<>())
                        .add(difficulty)));
        List<Finding> findings = where.entrySet().stream()
                .map(entry -> {
                    Finding found = entry.getKey();
                    String only =
                            entry.getValue().size() == surveys.size() ? "" : "On " + names(entry.getValue()) + ": ";
                    return new Finding(
                            found.grade,
                            found.id,
                            found.circle,
                            List.copyOf(entry.getValue()),
                            only + found.message + ".",
                            found.round);
                })
                .sorted(Comparator.comparing(Finding::grade))
                .toList();
        Grade grade = findings.isEmpty() ? Grade.PASSED : findings.get(0).grade;
        long failures = findings.stream()
                .filter(finding -> finding.grade == Grade.FAILED)
                .map(Finding::id)
                .distinct()
                .count();
        String headline = switch (grade) {
            case FAILED -> "Fails, on " + Words.count(failures, "count");
            case OPEN ->
                findings.stream().anyMatch(finding -> finding.grade == grade && !finding.id.equals("coverage"))
                        ? "Not signed off: some rounds go wrong"
                        : "Not signed off: only a part was tried";
            case PASSED -> limits.areSet() ? "Passes the team's limits" : "Passes: no round breaks";
        };
        int circles = any.arena().circles().size();
        return new Verdict(
                grade,
                headline,
                Words.format(
                        "Covers %s, %s, %s, in %s of seed %d. %sNot covered: fights, %sand what Problems finds.",
                        circles == 1
                                ? "the one circle"
                                : request.circle().isPresent()
                                        ? "only circle " + request.circle().getAsInt() + " of " + circles
                                        : "all " + circles + " circles",
                        request.who(),
                        names(surveys.keySet()),
                        Words.count(request.rounds(), "round"),
                        request.seed(),
                        limits.areSet() ? "" : "The team has set no limits. ",
                        ground.isPresent() ? "" : "where players can walk, "),
                findings);
    }

    public boolean concernsBorder() {
        return findings.stream()
                .anyMatch(finding -> finding.grade != Grade.PASSED
                        && Set.of(Mishap.OUT_OF_BOUNDS.key(), Mishap.COLLAPSE.key())
                                .contains(finding.id));
    }

    /** The worst grade of the findings about one circle. */
    public Grade gradeOf(int circle) {
        return findings.stream()
                .filter(finding -> finding.circle.equals(OptionalInt.of(circle)))
                .map(Finding::grade)
                .findFirst()
                .orElse(Grade.PASSED);
    }

    /** As plain text: what was found, then the verdict. */
    public List<String> lines() {
        return Stream.concat(
                        findings.stream()
                                .map(finding -> (finding.grade == Grade.FAILED
                                                ? "Fails: "
                                                : finding.grade == Grade.OPEN ? "Open: " : "Note: ")
                                        + finding.message
                                        + finding.round.stream()
                                                .mapToObj(round -> " (--replay " + round + ")")
                                                .collect(Collectors.joining())),
                        Stream.of(headline, covers))
                .toList();
    }

    /** Where less was tried than a sign-off needs. */
    private static Stream<Finding> gaps(Survey survey, Set<Difficulty> tried) {
        Arena arena = survey.arena();
        Survey.Request request = survey.request();
        Limits limits = arena.limits();
        List<String> gaps = new ArrayList<>();
        if (request.circle().isPresent() && arena.circles().size() > 1) {
            gaps.add("Only circle " + request.circle().getAsInt() + " was played, and the game picks among "
                    + arena.circles().size());
            RoundBreak.find(arena, request.players(), request.teams(), OptionalInt.empty()).stream()
                    .filter(other -> other.circle()
                            .filter(start -> start.index() != request.circle().getAsInt())
                            .isPresent())
                    .forEach(other -> gaps.add(other.message()));
        }
        if (request.rounds() < ENOUGH_ROUNDS) {
            gaps.add("Only " + Words.count(request.rounds(), "round") + ": too few to show a rare ending");
        }
        Survey.Request meant = Survey.Request.usual(limits.players().orElse(request.players()), limits);
        if (limits.areSet()
                && (request.players() < meant.players() || request.teams() != limits.teams(request.players()))) {
            gaps.add("The team signs off for " + meant.who());
        }
        if (limits.areSet() && !tried.containsAll(limits.difficulties())) {
            gaps.add("The team signs off on " + names(limits.difficulties()));
        }
        if (arena.rules().singleplayer()) {
            gaps.add("This is singleplayer, and a server needs more teams");
        } else if (request.teams() < arena.rules().minTeams()
                && !RoundBreak.neverStarts(arena, request.players(), request.teams())) {
            gaps.add("No round starts with so few: Arena_Min_Players is "
                    + arena.rules().minTeams());
        }
        limits.unknown()
                .forEach(name ->
                        gaps.add(LevelFile.TEAM + " has a limit " + name + ", which this Turnstone does not know"));
        return gaps.stream()
                .map(gap ->
                        new Finding(Grade.OPEN, "coverage", OptionalInt.empty(), List.of(), gap, OptionalInt.empty()));
    }

    private static String names(Collection<Difficulty> difficulties) {
        return difficulties.stream()
                .map(Difficulty::label)
                .collect(Collectors.joining(", "))
                .replaceFirst(", (\\w+)$", " and $1");
    }
}
