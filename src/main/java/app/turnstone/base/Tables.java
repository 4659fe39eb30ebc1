package app.turnstone.base;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;

/** Reads the tab-separated tables that ship inside the application. */
public final class Tables {
    /** Quotes are ordinary characters, since some columns hold JSON. */
    private static final CSVFormat FORMAT = CSVFormat.DEFAULT
            .builder()
            .setDelimiter('\t')
            .setQuote(null)
            .setHeader()
            .setSkipHeaderRecord(true)
            .get();

    private Tables() {}

    /** The rows of {@code resources/tables/<name>}, without its header. */
    public static List<List<String>> rows(String name) {
        try (CSVParser parser =
                CSVParser.parse(IOUtils.resourceToString("/tables/" + name, StandardCharsets.UTF_8), FORMAT)) {
            return parser.stream().map(CSVRecord::toList).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
