package app.turnstone.cli.arena;

import app.turnstone.arena.Arena;
import app.turnstone.arena.Mishap;
import app.turnstone.arena.RoundBreak;
import app.turnstone.arena.StartCircle;
import app.turnstone.arena.Survey;
import app.turnstone.arena.SurveyTables;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import app.turnstone.operation.report.ArenaReport;
import app.turnstone.render.export.HeatMap;
import app.turnstone.store.StoredMap;
import app.turnstone.store.maps.SaveOutlook;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "arena", description = "Plays many rounds of an arena map. Exits with 1 where a round can break.")
public final class ArenaCommand implements Callable<Integer> {
    private static final int HEAT_MAP_PIXELS = 1024;

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(names = "--difficulty", paramLabel = "D", description = "easy, normal (the default) or hard.")
    private Difficulty difficulty = Difficulty.NORMAL;

    @Option(names = "--players", paramLabel = "N", description = "Players in a round, each on their own (default 8).")
    private int players = 8;

    @Option(names = "--circle", paramLabel = "I", description = "Start every round with this circle, counted from 0.")
    private @Nullable Integer circle;

    @Option(names = "--rounds", paramLabel = "N", description = "Rounds to play (default 10000).")
    private int rounds = 10_000;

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
        Survey.Request request = new Survey.Request(
                players, circle == null ? OptionalInt.empty() : OptionalInt.of(circle), rounds, seed);
        StoredMap stored = session.read(map.name);
        Level level = stored.level();
        Stream.of(LevelFile.INFO, LevelFile.PLAYERS, LevelFile.HIERARCHY, LevelFile.NODES)
                .forEach(level::require);
        if (level.info().type() != LevelType.ARENA) {
            throw new Refusal(stored.name() + " has no arena rounds: Level.dat makes it a "
                    + level.info().type().label().toLowerCase(Locale.ROOT) + " map");
        }
        Catalogue catalogue = session.catalogue(stored);
        Survey survey = Survey.of(Arena.of(level, catalogue, difficulty, Host.SERVER), request);
        List<RoundBreak> breaks = RoundBreak.find(survey.arena(), players, request.circle());
        ArenaReport findings = new ArenaReport(
                stored.name(), SaveOutlook.of(stored, level).describeHashAfter(), difficulty, survey, catalogue);
        if (heatMap != null) {
            session.write(
                    heatMap,
                    HeatMap.over(HeatMap.satellite(survey.arena(), catalogue, HEAT_MAP_PIXELS, Progress.NONE), survey));
        }
        if (report != null) {
            session.write(report, Bytes.utf8(findings.html(Progress.NONE)));
        }
        if (csv != null) {
            session.write(csv, Bytes.utf8(findings.csv()));
        }
        if (json.on) {
            session.printJson(toJson(findings, breaks));
        } else {
            session.printTable(SurveyTables.circles(survey));
            session.print("");
            session.printTable(SurveyTables.summary(Map.of(difficulty.label(), survey)));
            session.print("");
            breaks.forEach(it -> session.print("Breaks: " + it.message()));
            session.print(
                    breaks.isEmpty()
                            ? "No round can break with " + Words.count(players, "player")
                            : Words.count(breaks.size(), "thing") + " can break a round");
        }
        return breaks.isEmpty() ? Exit.DONE : Exit.FOUND;
    }

    private ObjectNode toJson(ArenaReport findings, List<RoundBreak> breaks) {
        Survey survey = findings.survey();
        ObjectNode root = JsonNodeFactory.instance
                .objectNode()
                .put("map", findings.mapName())
                .put("difficulty", difficulty.name().toLowerCase(Locale.ROOT))
                .put("players", players)
                .put("seed", seed);
        ArrayNode circles = root.putArray("circles");
        for (StartCircle start : survey.arena().circles()) {
            putFigures(
                    circles.addObject()
                            .put("index", start.index())
                            .put("source", start.source().name().toLowerCase(Locale.ROOT))
                            .put("x", (float) start.circle().x())
                            .put("z", (float) start.circle().z())
                            .put("radius", (float) start.circle().radius())
                            .put("eligible_spawns", start.eligible().size())
                            .put(
                                    "airdrop_markers",
                                    survey.arena().reachableMarkers(start).size()),
                    survey.ofCircle(start.index()));
        }
        putFigures(root, survey);
        ArrayNode found = root.putArray("breaks");
        breaks.forEach(it -> found.addObject()
                .put("id", it.cause().key())
                .put("circle", it.circle().map(StartCircle::index).orElse(null))
                .put("message", it.message()));
        return root;
    }

    private static void putFigures(ObjectNode node, Survey survey) {
        ObjectNode seconds = node.put("rounds", survey.outcomes().size()).putObject("round_seconds");
        double[] spread = survey.spread();
        List<String> names = List.of("min", "median", "max");
        IntStream.range(0, names.size())
                .forEach(i -> seconds.put(
                        names.get(i),
                        Double.isFinite(spread[i]) ? (Double) (Math.rint(spread[i] * 1000) / 1000) : null));
        ObjectNode shares = node.putObject("shares");
        Stream.of(Mishap.values()).forEach(mishap -> shares.put(mishap.key(), survey.share(mishap)));
    }
}
