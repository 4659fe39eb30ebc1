package app.turnstone.operation.report;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import app.turnstone.arena.Arena;
import app.turnstone.arena.Mishap;
import app.turnstone.arena.Outcome;
import app.turnstone.arena.RoundBreak;
import app.turnstone.arena.Survey;
import app.turnstone.arena.SurveyTables;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Images;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.render.export.HeatMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringSubstitutor;

/**
 * The findings of an arena survey as one self-contained HTML page, or round by round as CSV.
 *
 * @param hash the level hash of what was surveyed, or why there is none
 */
public record ArenaReport(String mapName, String hash, Difficulty difficulty, Survey survey, Catalogue catalogue) {
    private static final int PICTURE = 900;

    public String html(Progress progress) throws IOException {
        Arena arena = survey.arena();
        Survey.Request request = survey.request();
        BufferedImage satellite = HeatMap.satellite(arena, catalogue, PICTURE, progress);
        List<RoundBreak> breaks = RoundBreak.find(arena, request.players(), request.circle());
        String verdict = breaks.isEmpty()
                ? "<p class=ok>No round can break with " + Words.count(request.players(), "player") + ".</p>"
                : breaks.stream()
                        .map(it -> "<p class=bad>" + escapeHtml4(it.message()) + ".</p>")
                        .collect(Collectors.joining());
        Map<String, String> parts = Map.of(
                "name", escapeHtml4(mapName),
                "facts",
                        escapeHtml4(Words.format(
                                "%s map · %s difficulty · %s · %s · seed %d",
                                arena.rules().size().label(),
                                difficulty.label(),
                                Words.count(request.players(), "player"),
                                Words.count(request.rounds(), "round"),
                                request.seed())),
                "hash", escapeHtml4(hash),
                "verdict", verdict,
                "heat",
                        Base64.getEncoder()
                                .encodeToString(Images.png(HeatMap.over(satellite, survey))
                                        .array()),
                "summary", table(SurveyTables.summary(survey.byDifficulty(catalogue, Host.SERVER))),
                "note", Mishap.WATER_NOTE,
                "lengths", lengths(),
                "circles", table(SurveyTables.circles(survey)),
                "spawns", table(SurveyTables.spawns(survey.fairness())));
        return new StringSubstitutor(parts)
                .setDisableSubstitutionInValues(true)
                .replace(IOUtils.resourceToString("/report/arena.html", StandardCharsets.UTF_8));
    }

    public String csv() throws IOException {
        StringBuilder text = new StringBuilder();
        // A spreadsheet would run a cell that starts like a formula.
        String name = mapName.matches("(?s)\\s*[-=+@].*") ? "'" + mapName : mapName;
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            csv.printRecord(Stream.concat(
                    Stream.of("map", "difficulty", "seed", "round", "circle", "seconds", "end_x", "end_z"),
                    Stream.of(Mishap.values()).map(Mishap::key)));
            for (Outcome outcome : survey.outcomes()) {
                Stream<Object> facts = Stream.of(
                        name,
                        difficulty.label(),
                        survey.request().seed(),
                        outcome.number(),
                        outcome.circle(),
                        Double.isFinite(outcome.seconds()) ? Words.format("%.2f", outcome.seconds()) : "",
                        Words.format("%.1f", outcome.x()),
                        Words.format("%.1f", outcome.z()));
                csv.printRecord(Stream.concat(
                        facts,
                        Stream.of(Mishap.values())
                                .map(mishap -> outcome.mishaps().contains(mishap) ? 1 : 0)));
            }
        }
        return text.toString();
    }

    private String lengths() {
        SortedMap<Long, Integer> bins = survey.histogram(24);
        if (bins.isEmpty()) {
            return "<p>No round closes.</p>";
        }
        DoubleSummaryStatistics seconds = survey.closingTimes();
        int most = Collections.max(bins.values());
        return bins.entrySet().stream()
                .map(bin -> Words.format(
                        "<i style=\"height:%.1f%%\" title=\"From %s: %s\"></i>",
                        100.0 * bin.getValue() / most,
                        SurveyTables.clock(bin.getKey().doubleValue()),
                        Words.count(bin.getValue(), "round")))
                .collect(Collectors.joining(
                        "",
                        "<div class=bars>",
                        "</div><div class=axis><span>"
                                + SurveyTables.clock(seconds.getMin()) + "</span><span>"
                                + SurveyTables.clock(seconds.getMax()) + "</span></div>"));
    }

    private static String table(List<List<String>> rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(i -> rows.get(i).stream()
                        .map(cell -> (i == 0 ? "<th>" : "<td>") + escapeHtml4(cell))
                        .collect(Collectors.joining("", "<tr>", "\n")))
                .collect(Collectors.joining("", "<table>", "</table>"));
    }
}
