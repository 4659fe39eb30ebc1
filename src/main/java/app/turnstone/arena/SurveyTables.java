package app.turnstone.arena;

import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.time.DurationFormatUtils;

/** A survey's figures as rows of text, the first being the header. The window, the report and the command share them. */
public final class SurveyTables {
    private SurveyTables() {}

    /** One column for each survey. */
    public static List<List<String>> summary(Map<Difficulty, Survey> columns) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("", columns.keySet(), Difficulty::label));
        rows.add(row(
                "Rounds",
                columns.values(),
                survey -> Words.format("%,d", survey.outcomes().size())));
        figures(columns.values()).forEach(figure -> rows.add(row(figure.label, figure.cells, cell -> cell)));
        return rows;
    }

    /** One line of the summary. It has a mishap where it gives the share of rounds that go wrong in that way. */
    public record Figure(String label, Optional<Mishap> mishap, List<String> cells) {}

    /** How long rounds take and how they go wrong, with a cell for each survey. */
    public static List<Figure> figures(Collection<Survey> surveys) {
        List<double[]> spreads = surveys.stream().map(Survey::spread).toList();
        List<String> names = List.of("Shortest round", "Median round", "Longest round");
        return Stream.concat(
                        IntStream.range(0, names.size())
                                .mapToObj(i -> new Figure(
                                        names.get(i),
                                        Optional.empty(),
                                        spreads.stream()
                                                .map(spread -> clock(spread[i]))
                                                .toList())),
                        surveys.iterator().next().arena().mishaps().stream()
                                .map(mishap -> new Figure(
                                        mishap.label(),
                                        Optional.of(mishap),
                                        surveys.stream()
                                                .map(survey -> share(survey, mishap))
                                                .toList())))
                .toList();
    }

    /** One row for each circle that had rounds. */
    public static List<List<String>> circles(Survey survey) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of(
                                "Circle",
                                "x, z",
                                "Radius",
                                "Seats",
                                "Markers",
                                "Rounds",
                                "Shortest",
                                "Median",
                                "Longest"),
                        survey.arena().mishaps().stream().map(Mishap::brief))
                .toList());
        for (StartCircle start : survey.arena().circles()) {
            Survey own = survey.ofCircle(start.index());
            Circle circle = start.circle();
            if (!own.outcomes().isEmpty()) {
                rows.add(Stream.of(
                                Stream.of(
                                        Integer.toString(start.index()),
                                        Words.format("%.0f, %.0f", circle.x(), circle.z()),
                                        Words.format("%.0f m", circle.radius()),
                                        Integer.toString(start.eligible().size()),
                                        Integer.toString(survey.arena()
                                                .reachableMarkers(start)
                                                .size()),
                                        Words.format("%,d", own.outcomes().size())),
                                DoubleStream.of(own.spread()).mapToObj(SurveyTables::clock),
                                survey.arena().mishaps().stream().map(mishap -> share(own, mishap)))
                        .flatMap(cells -> cells)
                        .toList());
            }
        }
        return rows;
    }

    /** One row for each arena spawn, from the one nearest to where rounds end. */
    public static List<List<String>> spawns(List<Survey.Fairness> spawns) {
        double mean = spawns.stream()
                .mapToDouble(Survey.Fairness::meanDistance)
                .filter(Double::isFinite)
                .average()
                .orElse(0);
        Stream<List<String>> rows = spawns.stream()
                .sorted(Comparator.comparingDouble(Survey.Fairness::meanDistance))
                .map(spawn -> List.of(
                        Words.format(
                                "%.0f, %.0f", spawn.spawn().x(), spawn.spawn().z()),
                        spawn.usableShare() == 0 ? "never used" : Words.format("%.0f m", spawn.meanDistance()),
                        spawn.usableShare() == 0 ? "" : Words.format("%+d m", Math.round(spawn.meanDistance() - mean)),
                        percent(spawn.usableShare())));
        return Stream.concat(
                        Stream.of(List.of("Spawn at x, z", "To the final circle", "Against the mean", "Eligible in")),
                        rows)
                .toList();
    }

    /** Minutes and seconds, with hours where there are any. */
    public static String clock(double seconds) {
        return Double.isFinite(seconds)
                ? DurationFormatUtils.formatDuration(1000 * Math.round(seconds), seconds < 3599.5 ? "m:ss" : "H:mm:ss")
                : "never";
    }

    private static String share(Survey survey, Mishap mishap) {
        return survey.unknownShare(mishap) > 0 ? "unknown" : percent(survey.share(mishap));
    }

    public static String percent(double share) {
        return share == 0
                ? "0%"
                : share < 0.0005 ? "<0.1%" : Words.format(share == 1 ? "%.0f%%" : "%.1f%%", 100 * share);
    }

    private static <T> List<String> row(String name, Collection<T> values, Function<T, String> cell) {
        return Stream.concat(Stream.of(name), values.stream().map(cell)).toList();
    }
}
