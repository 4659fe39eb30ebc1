package app.turnstone.cli.arena;

import app.turnstone.arena.Mishap;
import app.turnstone.arena.Outcome;
import app.turnstone.arena.Replay;
import app.turnstone.arena.StartCircle;
import app.turnstone.arena.Survey;
import app.turnstone.arena.Verdict;
import app.turnstone.loot.CircleStart;
import app.turnstone.loot.Stock;
import app.turnstone.operation.report.ArenaTrial;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What the arena command prints with --json. */
final class ArenaJson {
    private ArenaJson() {}

    static ObjectNode of(ArenaTrial trial, Survey survey, Verdict verdict) {
        ObjectNode root = head(trial);
        Stock stock = trial.stock();
        ArrayNode circles = root.putArray("circles");
        for (StartCircle start : survey.arena().circles()) {
            ObjectNode circle = circles.addObject()
                    .put("index", start.index())
                    .put("source", start.source().name().toLowerCase(Locale.ROOT))
                    .put("x", (float) start.circle().x())
                    .put("z", (float) start.circle().z())
                    .put("radius", (float) start.circle().radius())
                    .put("eligible_spawns", start.eligible().size())
                    .put(
                            "airdrop_markers",
                            survey.arena().reachableMarkers(start).size());
            putFigures(circle, survey.ofCircle(start.index()));
            CircleStart within = CircleStart.of(stock, start.circle());
            circle.putObject("starts_with")
                    .put("items", rounded(CircleStart.total(within.items())))
                    .put("guns", rounded(CircleStart.total(within.guns())))
                    .put("vehicles", rounded(CircleStart.total(within.vehicles())));
        }
        putFigures(root, survey);
        ArrayNode breaks = root.putArray("breaks");
        survey.breaks()
                .forEach(it -> breaks.addObject()
                        .put("id", it.cause().key())
                        .put("circle", it.circle().map(StartCircle::index).orElse(null))
                        .put("message", it.message()));
        ArrayNode findings = root.putObject("verdict")
                .put("grade", verdict.grade().key())
                .put("headline", verdict.headline())
                .put("covers", verdict.covers())
                .putArray("findings");
        verdict.findings()
                .forEach(it -> findings.addObject()
                        .put("grade", it.grade().key())
                        .put("id", it.id())
                        .put("circle", boxed(it.circle()))
                        .put("message", it.message())
                        .put("round", boxed(it.round())));
        return root;
    }

    /** With the names of the CSV's columns. */
    static ObjectNode of(ArenaTrial trial, Replay replay) {
        Outcome outcome = replay.outcome();
        ObjectNode root = head(trial)
                .put("round", outcome.number())
                .put("circle", outcome.circle())
                .put("seconds", rounded(outcome.seconds()))
                .put("end_x", rounded(outcome.x()))
                .put("end_z", rounded(outcome.z()));
        replay.arena()
                .mishaps()
                .forEach(mishap -> root.put(mishap.key(), outcome.has(mishap).orElse(null)));
        ArrayNode faults = root.put("headline", replay.headline()).putArray("faults");
        replay.faults()
                .forEach(it -> faults.addObject()
                        .put("id", it.mishap().key())
                        .put("message", it.message())
                        .put("x", it.where().x())
                        .put("z", it.where().z())
                        .put("seconds", rounded(it.time())));
        ArrayNode events = root.putArray("events");
        replay.round()
                .events()
                .forEach((time, what) ->
                        events.addObject().put("seconds", rounded(time)).put("what", what));
        ArrayNode placed = root.putArray("placed");
        replay.round()
                .placed()
                .forEach(it -> placed.addObject()
                        .put("team", it.team() + 1)
                        .put("x", it.spawn().x())
                        .put("z", it.spawn().z()));
        return root;
    }

    private static ObjectNode head(ArenaTrial trial) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("map", trial.map().mapName())
                .put("difficulty", trial.map().difficulty().name().toLowerCase(Locale.ROOT))
                .put("players", trial.request().players())
                .put("teams", trial.request().teams())
                .put("seed", trial.request().seed());
    }

    private static void putFigures(ObjectNode node, Survey survey) {
        double[] spread = survey.spread();
        node.put("rounds", survey.outcomes().size())
                .putObject("round_seconds")
                .put("min", rounded(spread[0]))
                .put("median", rounded(spread[1]))
                .put("max", rounded(spread[2]));
        ObjectNode shares = node.putObject("shares");
        survey.arena()
                .mishaps()
                .forEach(mishap -> shares.put(
                        mishap.key(), survey.unknownShare(mishap) > 0 ? null : (Double) survey.share(mishap)));
        double certain = survey.share(Mishap.OVER_WATER);
        node.putArray("over_water_range").add(certain).add(certain + survey.unknownShare(Mishap.OVER_WATER));
    }

    private static @Nullable Double rounded(double value) {
        return Double.isFinite(value) ? (Double) (Math.rint(value * 1000) / 1000) : null;
    }

    private static @Nullable Integer boxed(OptionalInt value) {
        return value.isPresent() ? (Integer) value.getAsInt() : null;
    }
}
