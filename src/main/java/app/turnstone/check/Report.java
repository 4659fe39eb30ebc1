package app.turnstone.check;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Everything found in one level, rule by rule. */
public record Report(List<Checker.Group> groups, boolean coversReach) {

    public static final Report EMPTY = new Report(List.of(), false);

    /** Worst first. */
    public List<Problem> problems() {
        return groups.stream()
                .flatMap(group -> group.problems().stream())
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }

    public Report where(Predicate<Problem> wanted) {
        return new Report(
                groups.stream()
                        .map(group -> new Checker.Group(
                                group.id(),
                                group.title(),
                                group.problems().stream().filter(wanted).toList()))
                        .filter(group -> !group.problems().isEmpty())
                        .toList(),
                coversReach);
    }

    public long count(Severity severity) {
        return groups.stream()
                .flatMap(group -> group.problems().stream())
                .filter(problem -> problem.severity() == severity)
                .count();
    }

    /** Such as "1 error, 2 notices". */
    public String summary() {
        return groups.isEmpty()
                ? "No problems"
                : Stream.of(Severity.values())
                        .filter(severity -> count(severity) > 0)
                        .map(severity -> Words.count(count(severity), severity.key()))
                        .collect(Collectors.joining(", "));
    }

    /** Goes with "No problems". */
    public String notCovered() {
        return "Not covered: things that have no model here, objects that overlap, the paths in navigation meshes, and the scripts in bundles."
                + (coversReach ? "" : " Where players can get to was not covered: run Reach for that.");
    }
}
