package app.turnstone.operation.report;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import app.turnstone.arena.Arena;
import app.turnstone.arena.ArenaRules;
import app.turnstone.arena.Mishap;
import app.turnstone.arena.Outcome;
import app.turnstone.arena.Replay;
import app.turnstone.arena.Survey;
import app.turnstone.arena.SurveyTables;
import app.turnstone.arena.Verdict;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.loot.CircleStart;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.Stock;
import app.turnstone.render.export.HeatMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * The findings of an arena's rounds as one self-contained HTML page, or round by round as CSV.
 *
 * @param hash the level hash of what was surveyed, or why there is none
 */
public record ArenaReport(ArenaTrial trial, String hash, LocalDate date) {
    private static final int PICTURE = 900;

    public String html(Progress progress) throws IOException {
        HostedMap map = trial.map();
        Map<Difficulty, Survey> surveys = trial.play(List.of(Difficulty.values()));
        Survey survey = Objects.requireNonNull(surveys.get(map.difficulty()));
        Stock stock = trial.stock();
        BufferedImage satellite = HeatMap.satellite(map.level(), map.catalogue(), PICTURE, progress);
        double peak = HeatMap.peakPerHectare(survey.arena().rules().size(), HeatMap.endings(survey))
                / survey.outcomes().size();
        Map<String, String> parts = new HashMap<>();
        parts.put("verdict", verdict(trial.verdict(surveys)));
        parts.put("facts", facts(survey.arena()));
        parts.put("heat", HtmlPage.pictureAddress(HeatMap.over(satellite, survey)));
        parts.put("marks", marks(survey.arena()));
        parts.put("peak", escapeHtml4(SurveyTables.percent(Math.min(1, peak))) + " of rounds end in a hectare");
        parts.put("summary", HtmlPage.table(SurveyTables.summary(surveys)));
        parts.put("lengths", lengths(survey));
        parts.put("circles", HtmlPage.table(SurveyTables.circles(survey)));
        parts.put("examples", HtmlPage.table(examples(survey)));
        parts.put(
                "command",
                escapeHtml4(new ArenaTrial(
                                Path.of("MAP"), map, trial.judged(), trial.request(), trial.floors(), trial.ground())
                        .command("ROUND", true)));
        parts.put(
                "starts", HtmlPage.table(CircleStart.table(stock, survey.arena().circles())));
        parts.put(
                "loadouts",
                escapeHtml4(String.join(
                                " ",
                                CircleStart.loadouts(stock),
                                String.join(" ", LootReport.caveats(map.level(), map.catalogue())))
                        .strip()));
        parts.put("spawns", HtmlPage.table(SurveyTables.spawns(survey.fairness())));
        return HtmlPage.of("Arena report", map.mapName(), "arena.html", parts);
    }

    public String csv(Collection<Difficulty> difficulties) throws IOException {
        Map<Difficulty, Survey> surveys = trial.play(difficulties);
        List<Mishap> mishaps = surveys.values().iterator().next().arena().mishaps();
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            csv.printRecord(Stream.concat(
                    Stream.of("map", "difficulty", "seed", "round", "circle", "seconds", "end_x", "end_z"),
                    mishaps.stream().map(Mishap::key)));
            String name = Words.inert(trial.map().mapName());
            for (Map.Entry<Difficulty, Survey> survey : surveys.entrySet()) {
                for (Outcome outcome : survey.getValue().outcomes()) {
                    Stream<Object> facts = Stream.of(
                            name,
                            survey.getKey().label(),
                            trial.request().seed(),
                            outcome.number(),
                            outcome.circle(),
                            Double.isFinite(outcome.seconds()) ? Words.format("%.2f", outcome.seconds()) : "",
                            Words.format("%.1f", outcome.x()),
                            Words.format("%.1f", outcome.z()));
                    csv.printRecord(Stream.concat(
                            facts,
                            mishaps.stream()
                                    .map(mishap -> outcome.has(mishap)
                                            .map(has -> has ? "1" : "0")
                                            .orElse(""))));
                }
            }
        }
        return text.toString();
    }

    private static String verdict(Verdict verdict) {
        String items = verdict.findings().stream()
                .map(finding -> (finding.grade() == Verdict.Grade.FAILED
                                ? "<li class=fails>"
                                : finding.grade() == Verdict.Grade.PASSED ? "<li class=muted>" : "<li>")
                        + escapeHtml4(finding.message())
                        + finding.round().stream()
                                .mapToObj(round -> " <span class=muted>Round " + round + " shows it.</span>")
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
        return HtmlPage.verdict(verdict.grade(), verdict.headline(), items, verdict.covers());
    }

    private String facts(Arena arena) {
        HostedMap map = trial.map();
        ArenaRules rules = arena.rules();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "Rounds",
                Words.format(
                        "%s, %s, seed %d. The figures below are for %s",
                        Words.count(trial.request().rounds(), "round"),
                        trial.request().who(),
                        trial.request().seed(),
                        map.difficulty().label()));
        facts.put(
                "Settings",
                !rules.compactor()
                        ? "The compactor is off"
                        : Words.format(
                                "The wall moves %s m/s from %d s on, %s. It hits for %d, and %s more each second. A round needs %s. Airdrops are %s",
                                Words.amount(rules.speed()),
                                rules.firstMove(),
                                rules.staged()
                                        ? "in stages to " + Words.amount(100 * rules.factor())
                                                + "% of the radius, with pauses of " + rules.pause() + " s"
                                        : "in one sweep",
                                rules.damage(),
                                Words.amount(rules.extraDamage()),
                                Words.count(rules.minTeams(), "team"),
                                rules.airdrops() ? "on" : "off"));
        facts.put(
                "Host",
                map.host().label()
                        + map.host()
                                .on(map.difficulty())
                                .file()
                                .map(file -> ", with its " + file)
                                .orElse(", which sets nothing itself")
                        + map.gameplay().describeDefeats().stream()
                                .map(line -> ". " + line)
                                .collect(Collectors.joining()));
        facts.put(
                "Limits",
                arena.limits().areSet() ? String.join(" · ", arena.limits().describe()) : "None set");
        return HtmlPage.facts(date, map.level(), hash, facts);
    }

    /** The circles' numbers, the play area and a scale, over the picture. */
    private static String marks(Arena arena) {
        int side = arena.rules().size().side();
        double scale = PICTURE / (double) side;
        StringBuilder svg = new StringBuilder("<svg viewBox=\"0 0 " + PICTURE + " " + PICTURE + "\">");
        arena.limits()
                .area()
                .ifPresent(area -> svg.append(Words.format(
                        "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%.0f\" fill=\"none\" stroke=\"#7ee787\" stroke-width=\"3\" stroke-dasharray=\"10 6\"/>",
                        PICTURE / 2.0 + area.west() * scale,
                        PICTURE / 2.0 - area.north() * scale,
                        (area.east() - area.west()) * scale,
                        (area.north() - area.south()) * scale)));
        arena.circles()
                .forEach(start -> svg.append(Words.format(
                        "<text x=\"%.0f\" y=\"%.0f\">%d</text>",
                        PICTURE / 2.0 + start.circle().x() * scale,
                        PICTURE / 2.0 - start.circle().z() * scale + 8,
                        start.index())));
        int metres = side / 512 * 100;
        return svg
                + Words.format(
                        "<rect x=\"70\" y=\"820\" width=\"%.0f\" height=\"6\" stroke=\"#000\"/><text x=\"%.0f\" y=\"810\">%d m</text></svg>",
                        metres * scale, 70 + metres * scale / 2, metres);
    }

    /** The shortest and the longest round, and the first that goes wrong in each way. */
    private static List<List<String>> examples(Survey survey) {
        Map<String, Outcome> examples = new LinkedHashMap<>();
        survey.arena()
                .mishaps()
                .forEach(mishap -> survey.example(mishap).ifPresent(outcome -> examples.put(mishap.label(), outcome)));
        examples.put("Shortest", Collections.min(survey.outcomes(), Comparator.comparingDouble(Outcome::seconds)));
        examples.put("Longest", Collections.max(survey.outcomes(), Comparator.comparingDouble(Outcome::seconds)));
        Map<Outcome, List<String>> byRound = examples.keySet().stream()
                .collect(Collectors.groupingBy(examples::get, LinkedHashMap::new, Collectors.toList()));
        return Stream.concat(
                        Stream.of(List.of("Example of", "Round", "Circle", "Length", "What happens")),
                        byRound.entrySet().stream().map(example -> {
                            Outcome outcome = example.getKey();
                            Replay replay = Replay.of(survey.arena(), survey.request(), outcome.number(), true);
                            String faults = replay.faults().stream()
                                    .filter(fault -> example.getValue()
                                            .contains(fault.mishap().label()))
                                    .map(Replay.Fault::message)
                                    .collect(Collectors.joining(" "));
                            return List.of(
                                    String.join("; ", example.getValue()),
                                    Integer.toString(outcome.number()),
                                    Integer.toString(outcome.circle()),
                                    SurveyTables.clock(outcome.seconds()),
                                    faults.isEmpty() ? replay.headline() : faults);
                        }))
                .toList();
    }

    private static String lengths(Survey survey) {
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
                        "<div class=axis><span>" + Words.count(most, "round") + "</span></div><div class=bars>",
                        "</div><div class=axis><span>" + SurveyTables.clock(seconds.getMin())
                                + "</span><span>Length of a round</span><span>" + SurveyTables.clock(seconds.getMax())
                                + "</span></div>"));
    }
}
