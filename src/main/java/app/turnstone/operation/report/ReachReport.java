package app.turnstone.operation.report;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import app.turnstone.arena.Verdict;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.reach.Access;
import app.turnstone.reach.FrameCost;
import app.turnstone.reach.PlayFault;
import app.turnstone.reach.Reach;
import app.turnstone.reach.ReachPictures;
import app.turnstone.reach.Travel;
import app.turnstone.render.export.HeatMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where players can get to, with the travel times and the cost of a frame: as lines of text, pictures, JUnit XML, or one
 * self-contained HTML page.
 *
 * @param mostTriangles the map fails where more are in range
 */
public record ReachReport(
        String name, Reach reach, Catalogue catalogue, Host host, Travel travel, FrameCost cost, long mostTriangles) {
    public static final long NO_LIMIT = Long.MAX_VALUE;

    private static final int PIXELS = 1024;
    private static final int WORST_VIEWS = 8;

    public static ReachReport of(String name, Reach reach, ModelSource models, Host host, long mostTriangles) {
        Catalogue catalogue = models.catalogue();
        return new ReachReport(
                name,
                reach,
                catalogue,
                host,
                Travel.of(reach, name, catalogue, host),
                new FrameCost(reach, models),
                mostTriangles);
    }

    public boolean passes() {
        return reach.passes() && tooHeavy().isEmpty();
    }

    public Optional<String> tooHeavy() {
        return cost.mostTriangles() > mostTriangles
                ? Optional.of(Words.format(
                        "%,d triangles are in range, over the limit of %,d", cost.mostTriangles(), mostTriangles))
                : Optional.empty();
    }

    /** A line for each, under its title. A list may be empty. */
    public Map<String, List<String>> findings() {
        Map<String, List<String>> findings = new LinkedHashMap<>();
        findings.put("Out of reach", unreached());
        for (PlayFault.Kind kind : PlayFault.Kind.values()) {
            findings.put(
                    kind.title,
                    reach.faults(kind).stream().map(ReachReport::line).toList());
        }
        return findings;
    }

    /** Those that are alike share a line, the commonest first. */
    private List<String> unreached() {
        return reach.targets().stream()
                .filter(target -> target.access() == Access.UNREACHED)
                .collect(Collectors.groupingBy(
                        target -> List.of(target.kind(), target.why()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(alike -> -alike.size()))
                .map(alike -> place(alike.get(0).position()) + ": "
                        + Words.count(alike.size(), alike.get(0).kind().noun) + " "
                        + alike.get(0).why())
                .toList();
    }

    /** A heading, then the spawns from the worst, with their times on Normal. */
    public List<List<String>> travelTable() {
        return Stream.concat(
                        Stream.of(row("Spawn", Travel.Need::label)),
                        travel.spawns().stream()
                                .map(from -> row(
                                        place(from.spawn().position()),
                                        need -> Travel.clock(from.to(need, Difficulty.NORMAL)))))
                .toList();
    }

    private static List<String> row(String first, Function<Travel.Need, String> cell) {
        return Stream.concat(Stream.of(first), Stream.of(Travel.Need.values()).map(cell))
                .toList();
    }

    public List<String> worstViews(int most) {
        return cost.worst(most).stream()
                .map(view -> Words.format(
                        "%s: %,d triangles, %s, %s. %s",
                        place(view.eyes()),
                        view.triangles(),
                        Words.count(view.objects(), "object"),
                        Words.count(view.lights(), "light"),
                        cost.causes(view)))
                .toList();
    }

    /** What the other pictures are drawn over. */
    public BufferedImage satellite(Progress progress) {
        return HeatMap.satellite(reach.level(), catalogue, PIXELS, progress);
    }

    public BufferedImage reachPicture(BufferedImage satellite) {
        return HeatMap.over(satellite, ReachPictures.reach(reach));
    }

    public BufferedImage costPicture(BufferedImage satellite) {
        return HeatMap.over(
                satellite, ReachPictures.cost(cost, reach.level().info().size(), HeatMap::ramp));
    }

    /** {@code hash} is the level hash of what was analysed, or why there is none. */
    public String html(BufferedImage satellite, String hash, LocalDate date) throws IOException {
        Map<String, String> parts = new HashMap<>();
        parts.put("verdict", verdict());
        parts.put("facts", HtmlPage.facts(date, reach.level(), hash, Map.of("Host", host.label())));
        parts.put("reached", HtmlPage.pictureAddress(reachPicture(satellite)));
        parts.put("cost", HtmlPage.pictureAddress(costPicture(satellite)));
        parts.put("most", Words.format("%,d triangles", cost.mostTriangles()));
        parts.put(
                "findings",
                findings().entrySet().stream()
                        .filter(kind -> !kind.getValue().isEmpty())
                        .map(kind -> "<h2>" + kind.getKey() + "</h2><ul>" + HtmlPage.items(kind.getValue()) + "</ul>")
                        .collect(Collectors.joining("\n")));
        parts.put("worst", "<ul>" + HtmlPage.items(worstViews(WORST_VIEWS)) + "</ul>");
        parts.put("costSummary", escapeHtml4(cost.summary()));
        parts.put("travel", HtmlPage.table(travelTable()));
        parts.put("caveats", escapeHtml4(String.join(" ", LootReport.caveats(reach.level(), catalogue))));
        return HtmlPage.of("Reach report", name, "reach.html", parts);
    }

    private String verdict() {
        return HtmlPage.verdict(
                !passes()
                        ? Verdict.Grade.FAILED
                        : reach.surelyPasses(catalogue) ? Verdict.Grade.PASSED : Verdict.Grade.OPEN,
                reach.passes() ? tooHeavy().map(why -> "Fails: " + why).orElse(reach.headline()) : reach.headline(),
                HtmlPage.items(reach.counts()),
                (catalogue.hasGame() ? "" : "The game was not found, so its buildings and objects are not solid here. ")
                        + reach.assumptions() + " Not covered: fights, and what Problems finds.");
    }

    public JUnitReport junit() {
        Stream<JUnitReport.Case> faults = Stream.of(PlayFault.Kind.values())
                .map(kind -> new JUnitReport.Case(
                        name,
                        kind.key(),
                        reach.faults(kind).stream()
                                .filter(PlayFault::fails)
                                .map(ReachReport::line)
                                .toList(),
                        reach.faults(kind).stream()
                                .filter(fault -> !fault.fails())
                                .map(ReachReport::line)
                                .toList()));
        return new JUnitReport(
                "reach " + name,
                Stream.concat(
                                faults,
                                Stream.of(new JUnitReport.Case(
                                        name,
                                        "frame_cost",
                                        tooHeavy().stream().toList(),
                                        List.of(reach.assumptions()))))
                        .toList());
    }

    private static String line(PlayFault fault) {
        return place(fault.position()) + ": " + fault.message();
    }

    private static String place(Vec3 at) {
        return Words.format("%.0f, %.0f, %.0f", at.x(), at.y(), at.z());
    }
}
