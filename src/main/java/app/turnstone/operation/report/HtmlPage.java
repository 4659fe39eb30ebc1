package app.turnstone.operation.report;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import app.turnstone.arena.Verdict;
import app.turnstone.base.Images;
import app.turnstone.base.Release;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.render.export.HeatMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringSubstitutor;

/** What the self-contained reports share. Each method takes plain text and gives markup, except where it says so. */
final class HtmlPage {
    private HtmlPage() {}

    /** Fills a template of {@code resources/report} with parts that are markup already. */
    static String of(String kind, String mapName, String template, Map<String, String> parts) throws IOException {
        return fill(
                "page.html",
                Map.of(
                        "kind", kind,
                        "name", escapeHtml4(mapName),
                        "ramp",
                                HeatMap.RAMP.stream()
                                        .map(colour -> Words.format("#%06x", colour))
                                        .collect(Collectors.joining(", ")),
                        "body", fill(template, parts)));
    }

    private static String fill(String template, Map<String, String> parts) throws IOException {
        return new StringSubstitutor(parts)
                .setDisableSubstitutionInValues(true)
                .replace(IOUtils.resourceToString("/report/" + template, StandardCharsets.UTF_8));
    }

    /** {@code items} is the markup of a list's items. */
    static String verdict(Verdict.Grade grade, String headline, String items, String covers) {
        return "<div class=\"verdict " + grade.key() + "\"><h2>" + escapeHtml4(headline) + "</h2><ul>" + items
                + "</ul><p class=muted>" + escapeHtml4(covers) + "</p></div>";
    }

    /** When it was made and of which state of the map, then these. */
    static String facts(LocalDate date, Level level, String hash, Map<String, String> more) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Date", date + ", with Turnstone " + Release.version());
        facts.put(
                "Map",
                level.info().size().label() + ", version " + level.config().version() + ", level hash " + hash);
        facts.putAll(more);
        return facts.entrySet().stream()
                .map(fact -> "<dt>" + fact.getKey() + "<dd>" + escapeHtml4(fact.getValue()))
                .collect(Collectors.joining("\n"));
    }

    static String items(List<String> lines) {
        return lines.stream().map(line -> "<li>" + escapeHtml4(line)).collect(Collectors.joining("\n"));
    }

    /** The first row is the heading. */
    static String table(List<List<String>> rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(i -> rows.get(i).stream()
                        .map(cell -> (i == 0 ? "<th>" : "<td>") + escapeHtml4(cell))
                        .collect(Collectors.joining("", "<tr>", "\n")))
                .collect(Collectors.joining("", "<table>", "</table>"));
    }

    static String pictureAddress(BufferedImage picture) throws IOException {
        return "data:image/png;base64,"
                + Base64.getEncoder().encodeToString(Images.png(picture).array());
    }
}
