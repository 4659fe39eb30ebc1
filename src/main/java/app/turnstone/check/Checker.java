package app.turnstone.check;

import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one version of a level after another, running only the rules whose files changed. One thread at a time. */
public final class Checker {
    private static final Comparator<Problem> ORDER =
            Comparator.comparing(Problem::file).thenComparing(Problem::subject).thenComparing(Problem::message);

    /** What one rule found; never nothing. */
    public record Group(RuleId id, String title, List<Problem> problems) {}

    private final List<Rule> rules;
    private final Map<Rule, List<Problem>> unsorted = new HashMap<>();
    private final Map<Rule, Group> groups = new HashMap<>();
    private @Nullable Subject last;

    public Checker() {
        this(id -> true);
    }

    /** With only some of the rules. */
    Checker(Predicate<RuleId> wanted) {
        rules = Rules.fresh().stream().filter(rule -> wanted.test(rule.id())).toList();
    }

    public Report check(Subject subject) {
        Subject before = last;
        last = null;
        boolean afresh = before == null
                || before.catalogue() != subject.catalogue()
                || before.players() != subject.players()
                || !before.models().hasSameAnswers(subject.models())
                || before.arrivals() != subject.arrivals()
                || before.provenance() != subject.provenance();
        List<LevelFile.Kind> changed = before == null
                ? List.of()
                : subject.level().changedSince(before.level()).stream()
                        .map(LevelFile::kind)
                        .distinct()
                        .toList();
        Map<Rule, List<Problem>> results = new ConcurrentHashMap<>();
        Map<Boolean, List<Rule>> due = rules.stream()
                .filter(rule -> afresh || readsAny(rule, changed))
                .collect(Collectors.partitioningBy(Rule::runsApart));
        // This thread takes the last list, and the pool helps with its parallel work once it has done the other.
        Stream.of(true, false).map(due::get).toList().parallelStream()
                .forEach(some -> some.forEach(rule -> results.put(rule, run(rule, subject))));
        List<Group> all = new ArrayList<>();
        for (Rule rule : rules) {
            List<Problem> found = results.get(rule);
            if (found != null && !found.equals(unsorted.put(rule, found))) {
                groups.put(
                        rule,
                        new Group(
                                rule.id(),
                                rule.title(),
                                found.stream().sorted(ORDER).toList()));
            }
            Group group = groups.get(rule);
            if (group != null && !group.problems.isEmpty()) {
                all.add(group);
            }
        }
        last = subject;
        return new Report(List.copyOf(all), subject.reach().isPresent());
    }

    private static boolean readsAny(Rule rule, List<LevelFile.Kind> kinds) {
        for (LevelFile.Kind kind : kinds) {
            if (rule.reads(kind)) {
                return true;
            }
        }
        return false;
    }

    private static List<Problem> run(Rule rule, Subject subject) {
        List<Problem> found = new ArrayList<>();
        try {
            rule.check(subject, found);
        } catch (Refusal | UncheckedIOException e) {
            found.add(rule.problem(
                    Severity.WARNING,
                    LevelFile.INFO,
                    "This could not be checked: " + Refusal.describe(e),
                    "What the game will do is unknown"));
        }
        return found;
    }
}
