package app.turnstone.cli.problems;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.check.Acknowledged;
import app.turnstone.check.Checker;
import app.turnstone.check.Repairs;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.report.JUnitReport;
import app.turnstone.store.StoredMap;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description =
                "Finds what the game would reject, lose or hang on, and what is probably not meant. Exits with 1 on any error.")
public final class CheckCommand implements Callable<Integer> {
    /** Of one rule's findings, the text output shows this many. */
    private static final int SHOWN = 5;

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private PlayersOption players = new PlayersOption();

    @Option(names = "--fix", description = "Apply the fixes that are beyond doubt, save, and report what is left.")
    private boolean fix;

    @Option(
            names = "--rule",
            paramLabel = "ID",
            description =
                    "Report only this rule. With --fix, apply its first fix even where that is a matter of choice.")
    private List<String> rules = new ArrayList<>();

    @Option(
            names = "--choice",
            paramLabel = "N",
            description =
                    "With --fix and --rule, apply this one of the rule's fixes, counted from 1, in place of the first.")
    private @Nullable Integer choice;

    @Option(
            names = "--only",
            paramLabel = "NAME",
            description =
                    "With --fix and --rule, fix only the listed things whose name has this in it. May be repeated.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--all", description = "Show every repeat, and what has been acknowledged.")
    private boolean all;

    @Option(
            names = "--fail-on",
            paramLabel = "SEVERITY",
            description = "Exit with 1 on this or worse: error (the default), warning or notice.")
    private Severity failOn = Severity.ERROR;

    @Option(
            names = "--junit",
            paramLabel = "FILE",
            description = "Write the findings as JUnit XML, with a test for each rule.")
    private @Nullable Path junit;

    @Option(
            names = "--acknowledge",
            description = "With --rule, accept its warnings and notices for the whole team, in the team's file.")
    private boolean acknowledge;

    @Mixin
    private JsonOption json = new JsonOption();

    @Mixin
    private DryRun dryRun = new DryRun();

    public CheckCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Set<RuleId> chosen = rules.stream().map(RuleId::withKey).collect(Collectors.toSet());
        if (choice != null && (!fix || chosen.size() != 1 || choice < 1)) {
            throw new Refusal("--choice takes a number from 1, and goes with --fix and one --rule");
        }
        if (!only.isEmpty() && (!fix || chosen.isEmpty())) {
            throw new Refusal("--only goes with --fix and --rule");
        }
        if (acknowledge && (fix || chosen.isEmpty())) {
            throw new Refusal("--acknowledge goes with --rule, and not with --fix");
        }
        int fixIndex = choice == null ? 0 : choice - 1;
        Path folder = session.folder(map.name);
        StoredMap stored = (fix || acknowledge) && !dryRun.on
                ? session.store().open(folder, Progress.NONE, session::note)
                : session.store().read(folder, Progress.NONE, session::note);
        Acknowledged accepted = all
                ? Acknowledged.NONE
                : Acknowledged.read(session.data(), folder).andShared(stored.level());
        Predicate<Problem> wanted =
                problem -> !accepted.covers(problem) && (rules.isEmpty() || chosen.contains(problem.id()));
        Subject subject = players.subject(session, stored);
        Things named = new Things(stored.level(), subject.catalogue());
        Repairs repairs = Repairs.of(
                subject,
                problem -> !fix || !wanted.test(problem)
                        ? Optional.empty()
                        : rules.isEmpty()
                                ? problem.sureFix()
                                : problem.fixes().stream()
                                        .skip(fixIndex)
                                        .findFirst()
                                        .flatMap(cure ->
                                                only.isEmpty() ? Optional.of(cure) : forChosen(problem, cure, named)));
        if (choice != null && repairs.applied().isEmpty() && repairs.refused().isEmpty()) {
            requireNoneLeft(repairs.left().where(wanted));
        }
        if (fix) {
            repairs.applied()
                    .forEach(applied -> session.note((dryRun.on ? "Would fix " : "Fixed ") + applied.describe()));
            repairs.refused().forEach(session::note);
            session.save(stored, dryRun.on, level -> repairs.level());
        }
        if (acknowledge) {
            session.save(
                    stored,
                    dryRun.on,
                    level -> Acknowledged.share(
                            level,
                            repairs.left()
                                    .where(problem -> chosen.contains(problem.id()))
                                    .problems(),
                            true));
        }
        Report report =
                repairs.left().where(wanted.and(problem -> !acknowledge || problem.severity() == Severity.ERROR));
        if (junit != null) {
            session.write(
                    junit,
                    JUnitReport.of(stored.name(), report, id -> chosen.isEmpty() || chosen.contains(id), failOn)
                            .xml());
        }
        if (json.on) {
            Things things = named.on(repairs.level());
            Map<String, Object> result = new LinkedHashMap<>();
            result.put("map", stored.name());
            result.put(
                    "problems",
                    report.problems().stream()
                            .map(problem -> toJson(problem, things))
                            .toList());
            result.put(
                    "fixed",
                    repairs.applied().stream()
                            .map(applied -> toJson(applied.problem(), named))
                            .toList());
            session.printJson(result);
        } else {
            print(session, report, all || !rules.isEmpty());
        }
        return report.problems().stream().anyMatch(problem -> problem.severity().compareTo(failOn) <= 0)
                ? Exit.FOUND
                : Exit.DONE;
    }

    public static void print(Session session, Report report, boolean everyRepeat) {
        for (Severity severity : Severity.values()) {
            for (Checker.Group group :
                    report.where(problem -> problem.severity() == severity).groups()) {
                int shown = everyRepeat
                        ? group.problems().size()
                        : Math.min(SHOWN, group.problems().size());
                String said = "";
                session.print(severity.key() + " " + group.id() + ": " + group.title());
                for (Problem problem : group.problems().subList(0, shown)) {
                    session.print("  " + problem.file() + ": " + StringUtils.normalizeSpace(problem.message()));
                    String advice = problem.effect() + fixes(problem);
                    if (!advice.equals(said)) {
                        session.print("    " + advice.strip());
                    }
                    said = advice;
                }
                if (shown < group.problems().size()) {
                    session.print("  and " + (group.problems().size() - shown) + " more (--all shows them)");
                }
            }
        }
        session.print(report.summary());
        if (report.groups().isEmpty()) {
            session.note(report.notCovered());
        }
    }

    private Optional<Fix> forChosen(Problem problem, Fix cure, Things things) {
        List<ThingId> ids = things.find(problem.things()).stream()
                .filter(thing -> only.stream().anyMatch(name -> Strings.CI.contains(thing.label(), name)))
                .map(Thing::id)
                .toList();
        return ids.isEmpty()
                ? Optional.empty()
                : Optional.of(cure.only(ids)
                        .orElseThrow(
                                () -> new Refusal("\"" + cure.label() + "\" cannot be done for some things alone")));
    }

    /** Findings that are left although nothing was tried have fewer fixes than --choice counts. */
    private void requireNoneLeft(Report report) {
        report.problems().stream()
                .max(Comparator.comparingInt(problem -> problem.fixes().size()))
                .ifPresent(problem -> {
                    throw new Refusal(problem.id() + " has no fix " + choice + " here."
                            + (problem.fixes().isEmpty() ? " It has to be corrected by hand" : fixes(problem)));
                });
    }

    /** Each fix, after the options that apply it. */
    private static String fixes(Problem problem) {
        return IntStream.range(0, problem.fixes().size())
                .mapToObj(index -> {
                    Fix fix = problem.fixes().get(index);
                    String options = index == 0 && fix.sure()
                            ? "--fix"
                            : "--fix --rule " + problem.id() + (index == 0 ? "" : " --choice " + (index + 1));
                    return ((index == 0 ? " Fix (" : " Or (") + options + "): " + fix.label() + ". " + fix.outcome())
                            .stripTrailing();
                })
                .collect(Collectors.joining());
    }

    private static Map<String, Object> toJson(Problem problem, Things things) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("id", problem.id().key());
        entry.put("severity", problem.severity().key());
        entry.put("file", problem.file());
        entry.put("message", problem.message());
        entry.put("effect", problem.effect());
        Optional<Vec3> position = Optional.empty();
        if (problem.place() instanceof Place.Line at) {
            entry.put("line", at.line());
            entry.put("column", at.column());
        } else if (problem.place() instanceof Place.Offset at) {
            entry.put("offset", at.bytes());
        } else if (problem.place() instanceof Place.Setting at) {
            entry.put("setting", at.key());
        } else if (problem.place() instanceof Place.InAsset at) {
            entry.put("key", at.key());
        } else if (problem.place() instanceof Place.Spot at) {
            position = Optional.of(at.centre());
        } else if (problem.place() instanceof Place.Placed at) {
            entry.put("count", at.ids().size());
            entry.put(
                    "things",
                    things.find(at.ids()).stream()
                            .filter(thing -> thing.position().isFinite())
                            .map(thing -> new TreeMap<>(Map.of(
                                    "name",
                                    thing.label(),
                                    "position",
                                    List.of(
                                            thing.position().x(),
                                            thing.position().y(),
                                            thing.position().z()))))
                            .toList());
            position = at.ids().stream().findFirst().flatMap(things::find).map(Thing::position);
        }
        position.filter(Vec3::isFinite).ifPresent(at -> entry.put("position", List.of(at.x(), at.y(), at.z())));
        entry.put("fixes", problem.fixes().stream().map(Fix::label).toList());
        return entry;
    }
}
