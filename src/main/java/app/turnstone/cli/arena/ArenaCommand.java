package app.turnstone.cli.arena;

import app.turnstone.arena.ArenaStarts;
import app.turnstone.arena.Limits;
import app.turnstone.arena.Mishap;
import app.turnstone.arena.Outcome;
import app.turnstone.arena.Replay;
import app.turnstone.arena.Survey;
import app.turnstone.arena.SurveyTables;
import app.turnstone.arena.Verdict;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.cli.problems.PlayersOption;
import app.turnstone.cli.session.Difficulties;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.HostOption;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import app.turnstone.loot.CircleStart;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.Stock;
import app.turnstone.model.site.Floors;
import app.turnstone.operation.report.ArenaReport;
import app.turnstone.operation.report.ArenaTrial;
import app.turnstone.operation.report.JUnitReport;
import app.turnstone.reach.Reach;
import app.turnstone.render.export.HeatMap;
import app.turnstone.store.StoredMap;
import app.turnstone.store.maps.SaveOutlook;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "arena", description = "Plays many rounds of an arena map. Exits with 1 unless it can be signed off.")
public final class ArenaCommand implements Callable<Integer> {
    private static final int HEAT_MAP_PIXELS = 1024;

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private Difficulties difficulties = new Difficulties();

    @Mixin
    private HostOption host = new HostOption();

    @Mixin
    private PlayersOption players = new PlayersOption();

    @Option(
            names = "--teams",
            paramLabel = "N",
            description = "Deal the players into so many teams (default: the team's limit, or each on their own).")
    private @Nullable Integer teams;

    @Option(
            names = "--replay",
            paramLabel = "N",
            description = "Tell how round N of the seed goes. Rounds count from 0, as in the CSV.")
    private @Nullable Integer replay;

    @Option(names = "--stand", description = "With --replay, players stay where they were placed.")
    private boolean stand;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the verdict as JUnit XML.")
    private @Nullable Path junit;

    @Option(names = "--circle", paramLabel = "I", description = "Start every round with this circle, counted from 0.")
    private @Nullable Integer circle;

    @Option(names = "--rounds", paramLabel = "N", description = "Rounds to play (default 10000).")
    private int rounds = Survey.ROUNDS;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same rounds (default 1).")
    private long seed = 1;

    @Option(names = "--heatmap", paramLabel = "PNG", description = "Write a picture of where rounds end.")
    private @Nullable Path heatMap;

    @Option(names = "--report", paramLabel = "HTML", description = "Write a self-contained report.")
    private @Nullable Path report;

    @Option(names = "--csv", paramLabel = "CSV", description = "Write one line for each round.")
    private @Nullable Path csv;

    @Mixin
    private JsonOption json = new JsonOption();

    public ArenaCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if (replay != null && Stream.of(heatMap, report, csv, junit).anyMatch(Objects::nonNull)) {
            throw new Refusal("--replay tells one round, so it writes no --heatmap, --report, --csv or --junit");
        }
        Host runBy = host.host();
        StoredMap stored = session.read(map.name);
        Level level = stored.level();
        Stream.of(LevelFile.INFO, LevelFile.PLAYERS, LevelFile.HIERARCHY, LevelFile.NODES)
                .forEach(level::require);
        if (level.info().type() != LevelType.ARENA) {
            throw new Refusal(stored.name() + " has no arena rounds: Level.dat makes it a "
                    + level.info().type().label().toLowerCase(Locale.ROOT) + " map");
        }
        Limits limits = Limits.of(level);
        int count = players.count(limits);
        Survey.Request request = new Survey.Request(
                count,
                Objects.requireNonNullElse(teams, limits.teams(count)),
                circle == null ? OptionalInt.empty() : OptionalInt.of(circle),
                rounds,
                seed);
        List<Difficulty> named = difficulties.orPlayedBy(runBy);
        List<Difficulty> judged =
                !named.isEmpty() ? named : limits.areSet() ? limits.difficulties() : List.of(Difficulty.NORMAL);
        Catalogue catalogue = session.catalogue(stored);
        Function<Difficulty, HostedMap> on =
                difficulty -> new HostedMap(stored.name(), level, catalogue, difficulty, runBy);
        ArenaTrial trial = new ArenaTrial(
                stored.folder(),
                on.apply(judged.contains(Difficulty.NORMAL) ? Difficulty.NORMAL : judged.get(0)),
                judged,
                request,
                new Floors(level, session.models(stored)),
                replay == null ? ground(stored) : Optional.empty());
        List<ArenaTrial> shown = difficulties.isAll()
                ? judged.stream()
                        .map(each -> new ArenaTrial(
                                stored.folder(),
                                on.apply(each),
                                List.of(each),
                                request,
                                trial.floors(),
                                trial.ground()))
                        .toList()
                : List.of(trial);
        HostOption.explain(session, runBy, level.config(), judged);
        return replay != null ? replay(shown, replay) : survey(stored, trial, shown);
    }

    private Optional<ArenaStarts> ground(StoredMap stored) {
        return Optional.of(stored.level())
                .filter(Reach::isPossible)
                .map(level -> new ArenaStarts(
                        Reach.of(level, session.models(stored), false, Optional.empty(), session.progress())
                                .reachable()));
    }

    private int survey(StoredMap stored, ArenaTrial trial, List<ArenaTrial> shown) throws IOException {
        Map<Difficulty, Survey> surveys = trial.play(trial.judged());
        Function<ArenaTrial, Survey> figures =
                each -> Objects.requireNonNull(surveys.get(each.map().difficulty()));
        Survey survey = figures.apply(trial);
        Verdict verdict = trial.verdict(surveys);
        ArenaReport findings = new ArenaReport(
                trial,
                SaveOutlook.of(stored, stored.level()).describeHashAfter(),
                LocalDate.now(ZoneId.systemDefault()));
        if (heatMap != null) {
            session.write(
                    heatMap,
                    HeatMap.over(
                            HeatMap.satellite(stored.level(), trial.map().catalogue(), HEAT_MAP_PIXELS, Progress.NONE),
                            survey));
        }
        if (report != null) {
            session.write(report, Bytes.utf8(findings.html(Progress.NONE)));
        }
        if (csv != null) {
            session.write(
                    csv,
                    Bytes.utf8(findings.csv(
                            shown.stream().map(each -> each.map().difficulty()).toList())));
        }
        if (junit != null) {
            session.write(
                    junit,
                    JUnitReport.of(trial, survey.arena().circles().size(), verdict)
                            .xml());
        }
        if (json.on) {
            printJson(shown.stream()
                    .map(each -> ArenaJson.of(each, figures.apply(each), each.verdict(surveys)))
                    .toList());
        } else {
            Stock stock = trial.stock();
            for (List<List<String>> table : List.of(
                    SurveyTables.circles(survey),
                    CircleStart.table(stock, survey.arena().circles()),
                    List.of(List.of(CircleStart.loadouts(stock))),
                    SurveyTables.summary(surveys))) {
                session.printTable(table);
                session.print("");
            }
            verdict.lines().forEach(session::print);
        }
        return verdict.grade() == Verdict.Grade.PASSED ? Exit.DONE : Exit.FOUND;
    }

    private int replay(List<ArenaTrial> trials, int number) throws IOException {
        List<ObjectNode> objects = new ArrayList<>();
        boolean broken = false;
        for (ArenaTrial trial : trials) {
            HostedMap on = trial.map();
            Replay round = Replay.of(trial.arena(), trial.request(), number, !stand);
            Outcome outcome = round.outcome();
            broken |= round.isStuck() || outcome.mishaps().contains(Mishap.SHORT_OF_SPAWNS);
            objects.add(ArenaJson.of(trial, round));
            if (!json.on) {
                session.print(Words.format(
                        "Round %d of seed %d, from circle %d, on %s with %s",
                        number,
                        seed,
                        outcome.circle(),
                        on.difficulty().label(),
                        trial.request().who()));
                session.printTable(round.round().events().entrySet().stream()
                        .map(event -> List.of("", SurveyTables.clock(event.getKey()), event.getValue()))
                        .toList());
                session.print(round.headline()
                        + (Double.isFinite(outcome.seconds())
                                ? Words.format(" The last circle is at x %.1f, z %.1f.", outcome.x(), outcome.z())
                                : ""));
                round.faults().forEach(fault -> session.print(fault.message()));
            }
        }
        if (json.on) {
            printJson(objects);
        }
        return broken ? Exit.FOUND : Exit.DONE;
    }

    private void printJson(List<ObjectNode> objects) throws IOException {
        session.printJson(difficulties.isAll() ? objects : objects.get(0));
    }
}
