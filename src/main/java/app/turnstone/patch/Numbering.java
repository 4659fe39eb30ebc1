package app.turnstone.patch;

import app.turnstone.base.Refusal;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.Part;
import app.turnstone.level.value.Rows;
import app.turnstone.patch.match.Alignment;
import app.turnstone.patch.match.RowFile;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The ids of a level's records in file order, for each file in which they are not simply 0, 1, 2 and so on. With it, a
 * level that was read elsewhere gets the same ids, so that patches mean the same there.
 */
public record Numbering(Map<String, List<Integer>> ids) {
    /** What gives a level that was just read the ids that its records have in {@code known}. */
    public static Numbering of(Level fresh, Level known) {
        Level aligned = Alignment.of(fresh, known, List.of());
        Map<String, List<Integer>> ids = new TreeMap<>();
        for (RowFile<?, ?> file : RowFile.ALL) {
            Rows<?> rows = file.rowsOf(aligned);
            if (!Arrays.equals(
                    rows.ids().toArray(), IntStream.range(0, rows.size()).toArray())) {
                ids.put(file.file().path(), rows.ids().boxed().toList());
            }
        }
        return new Numbering(ids);
    }

    /** The level as reading its files again would give it. */
    public static Level asRead(Level level) {
        Level read = level;
        for (RowFile<?, ?> file : RowFile.ALL) {
            read = read.withPart(asRead(file, level));
        }
        return read;
    }

    private static <T, R> Part<T> asRead(RowFile<T, R> file, Level level) {
        Part<T> part = level.part(file.file());
        return part.exists()
                ? Formats.decode(file.file(), Formats.encode(part))
                : withRows(file, part, Rows.of(file.rowsOf(level)));
    }

    /** Refuses a level that has other numbers of records. */
    public Level applyTo(Level fresh) {
        Level numbered = fresh;
        for (RowFile<?, ?> file : RowFile.ALL) {
            List<Integer> wanted = ids.get(file.file().path());
            numbered = wanted == null ? numbered : numbered.withPart(numbered(file, fresh, wanted));
        }
        return numbered;
    }

    private static <T, R> Part<T> numbered(RowFile<T, R> file, Level fresh, List<Integer> wanted) {
        List<R> records = file.rowsOf(fresh).toList();
        if (wanted.size() != records.size()
                || wanted.stream()
                                .filter(id -> id >= 0 && id < RowsDelta.MAX_ID)
                                .distinct()
                                .count()
                        != records.size()) {
            throw new Refusal(file.file() + " does not have the records that were numbered");
        }
        Map<Integer, R> byId = new LinkedHashMap<>();
        for (int i = 0; i < records.size(); i++) {
            byId.put(wanted.get(i), records.get(i));
        }
        return withRows(file, fresh.part(file.file()), Rows.<R>empty().arranged(byId));
    }

    private static <T, R> Part<T> withRows(RowFile<T, R> file, Part<T> part, Rows<R> rows) {
        return new Part<>(
                file.file(), file.withRows().apply(part.value(), rows), part.exists(), part.damage(), part.kept());
    }
}
