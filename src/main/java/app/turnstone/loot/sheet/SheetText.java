package app.turnstone.loot.sheet;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.loot.sheet.SheetRow.Column;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** The CSV itself: written for any spreadsheet, and read as any of them saves it. */
final class SheetText {
    static final int MAX_BYTES = 32 << 20;

    private static final int MAX_ROWS = 300_000;
    /** How far down the header is looked for. */
    private static final int MOST_TITLE_ROWS = 30;

    private static final Set<Column> NEEDED = EnumSet.complementOf(EnumSet.of(Column.SHARE));

    private SheetText() {}

    /** The byte order mark makes Excel read it as UTF-8. */
    static Bytes write(List<List<Object>> rows) throws IOException {
        StringBuilder text = new StringBuilder("\uFEFF");
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            csv.printRecord(Stream.of(Column.values()).map(column -> column.title));
            for (List<Object> row : rows) {
                csv.printRecord(row.stream().map(cell -> cell instanceof String words ? Words.inert(words) : cell));
            }
        }
        return Bytes.utf8(text.toString());
    }

    /** The rows below the header, without empty ones. */
    static List<SheetRow> read(Blob file) throws IOException {
        String text = EncodedText.decode(file.read(MAX_BYTES)).text();
        if (text.startsWith("PK")) {
            throw new Refusal("This is a workbook. Save the sheet as CSV, and choose that file");
        }
        Set<Column> best = Set.of();
        for (char delimiter : new char[] {',', ';', '\t', '|'}) {
            CSVFormat format = CSVFormat.RFC4180
                    .builder()
                    .setDelimiter(delimiter)
                    .setIgnoreSurroundingSpaces(true)
                    .setTrailingData(true)
                    .get();
            try (CSVParser parser = CSVParser.parse(text, format)) {
                Map<Column, Integer> columns = Map.of();
                List<SheetRow> rows = new ArrayList<>();
                for (CSVRecord record : parser) {
                    if (columns.keySet().containsAll(NEEDED)) {
                        row(record, columns).ifPresent(rows::add);
                    } else if (record.getRecordNumber() > MOST_TITLE_ROWS) {
                        break;
                    } else {
                        columns = header(record);
                        best = columns.size() > best.size() ? columns.keySet() : best;
                    }
                }
                if (columns.keySet().containsAll(NEEDED)) {
                    return rows;
                }
            } catch (UncheckedIOException e) {
                if (best.containsAll(NEEDED)) {
                    throw new Refusal("A quote is opened and never closed: " + Refusal.describe(e), e);
                }
            }
        }
        Set<Column> found = best;
        throw new Refusal("No header row has the columns "
                + Words.some(
                        NEEDED.stream()
                                .filter(column -> !found.contains(column))
                                .map(column -> "\"" + column.title + "\"")
                                .toList(),
                        8)
                + ". Start from an exported sheet, and keep its header");
    }

    private static Map<Column, Integer> header(CSVRecord record) {
        Map<Column, Integer> columns = new EnumMap<>(Column.class);
        for (int i = 0; i < record.size(); i++) {
            String title = record.get(i).replaceAll("\\P{L}", "");
            for (Column column : Column.values()) {
                if (title.equalsIgnoreCase(column.title.replaceAll("\\P{L}", "")) && columns.put(column, i) != null) {
                    throw new Refusal(
                            "Row " + record.getRecordNumber() + " has the column \"" + column.title + "\" twice");
                }
            }
        }
        return columns;
    }

    private static Optional<SheetRow> row(CSVRecord record, Map<Column, Integer> columns) {
        if (record.getRecordNumber() > MAX_ROWS) {
            throw new Refusal(Words.format("A sheet may have at most %,d rows", MAX_ROWS));
        }
        Map<Column, String> cells = new EnumMap<>(Column.class);
        columns.forEach((column, index) -> cells.put(column, index < record.size() ? record.get(index) : ""));
        SheetRow row = new SheetRow(record.getRecordNumber(), cells);
        boolean isHeader = row.word(Column.LIST).equals(Column.LIST.title);
        return isHeader || NEEDED.stream().allMatch(column -> row.text(column).isEmpty())
                ? Optional.empty()
                : Optional.of(row);
    }
}
