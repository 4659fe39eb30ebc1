package app.turnstone.operation.report;

import app.turnstone.arena.Verdict;
import app.turnstone.base.Bytes;
import app.turnstone.base.Words;
import app.turnstone.check.Report;
import app.turnstone.check.Rules;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.config.Difficulty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Results in the XML that CI systems show as tests. */
public record JUnitReport(String suite, List<Case> cases) {
    /** It fails if it has any failures. Its notes are only shown. */
    public record Case(String group, String name, List<String> failures, List<String> notes) {}

    /** A case for each rule. {@code failOn} is the mildest severity that fails it. */
    public static JUnitReport of(String mapName, Report report, Predicate<RuleId> ran, Severity failOn) {
        return new JUnitReport(
                "check " + mapName,
                Rules.fresh().stream()
                        .filter(rule -> ran.test(rule.id()))
                        .map(rule -> {
                            Map<Boolean, List<String>> lines =
                                    report.where(problem -> problem.id() == rule.id()).problems().stream()
                                            .collect(Collectors.partitioningBy(
                                                    problem ->
                                                            problem.severity().compareTo(failOn) <= 0,
                                                    Collectors.mapping(
                                                            problem -> problem.severity()
                                                                            .key() + " " + problem.file() + ": "
                                                                    + problem.message() + " " + problem.effect(),
                                                            Collectors.toList())));
                            return new Case(
                                    mapName,
                                    rule.id().key(),
                                    lines.getOrDefault(true, List.of()),
                                    lines.getOrDefault(false, List.of()));
                        })
                        .toList());
    }

    /** For each difficulty, a case for the map as a whole and one for each circle that was played. */
    public static JUnitReport of(ArenaTrial trial, int circles, Verdict verdict) {
        List<Case> cases = new ArrayList<>();
        for (Difficulty difficulty : trial.judged()) {
            IntStream.range(-1, circles)
                    .filter(circle -> circle < 0 || trial.request().circle().orElse(circle) == circle)
                    .forEach(circle -> {
                        Map<Boolean, List<String>> lines = verdict.findings().stream()
                                .filter(finding -> finding.on().contains(difficulty)
                                        && finding.circle().orElse(-1) == circle)
                                .collect(Collectors.partitioningBy(
                                        finding -> finding.grade() != Verdict.Grade.PASSED,
                                        Collectors.mapping(
                                                Verdict.Finding::message, Collectors.toCollection(ArrayList::new))));
                        cases.add(new Case(
                                trial.map().mapName() + "." + difficulty.label(),
                                circle < 0 ? "settings" : "circle " + circle,
                                lines.getOrDefault(true, List.of()),
                                Stream.concat(
                                                lines.getOrDefault(false, List.of()).stream(),
                                                circle < 0
                                                        ? Stream.of(verdict.headline(), verdict.covers())
                                                        : Stream.empty())
                                        .toList()));
                    });
        }
        return new JUnitReport("arena " + trial.map().mapName(), cases);
    }

    public Bytes xml() {
        String counts = Words.format(
                "tests=\"%d\" failures=\"%d\" errors=\"0\"",
                cases.size(),
                cases.stream().filter(one -> !one.failures.isEmpty()).count());
        return Bytes.utf8(cases.stream()
                .map(one -> Words.format(
                        "    <testcase classname=\"%s\" name=\"%s\">%s%s</testcase>\n",
                        escaped(one.group),
                        escaped(one.name),
                        one.failures.isEmpty()
                                ? ""
                                : "<failure message=\"" + escaped(Words.some(one.failures, 1)) + "\">"
                                        + escaped(String.join("\n", one.failures)) + "</failure>",
                        one.notes.isEmpty()
                                ? ""
                                : "<system-out>" + escaped(String.join("\n", one.notes)) + "</system-out>"))
                .collect(Collectors.joining(
                        "",
                        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites " + counts + ">\n  <testsuite name=\""
                                + escaped(suite) + "\" " + counts + ">\n",
                        "  </testsuite>\n</testsuites>\n")));
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }
}
