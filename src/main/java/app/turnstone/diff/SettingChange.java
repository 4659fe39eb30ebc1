package app.turnstone.diff;

import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A value in force that differs: of Config.json, Level.dat, the lighting, a road material or a spawn table.
 *
 * @param describe the row in words, such as "Town, hat: added Tophat (27)"
 * @param copy gives a level that was made from the other end the value that this end has
 */
public record SettingChange(
        String file, String name, String before, String after, String describe, BiFunction<End, Level, Level> copy)
        implements Change {
    static final String UNSET = "(none)";

    private static final int SHOWN = 70;

    static SettingChange of(
            LevelFile<?> file, String name, String before, String after, BiFunction<End, Level, Level> copy) {
        // A long text is cut around the place where it differs.
        int from = Math.max(0, StringUtils.indexOfDifference(before, after) - SHOWN / 3);
        UnaryOperator<String> cut = text -> StringUtils.abbreviate(
                StringUtils.normalizeSpace(text.length() > SHOWN && from > 0 ? "…" + text.substring(from) : text),
                "…",
                SHOWN);
        return new SettingChange(
                file.path(), name, before, after, name + ": " + cut.apply(before) + " → " + cut.apply(after), copy);
    }

    /** Names what a list gained and lost. */
    static SettingChange ofList(
            LevelFile<?> file,
            String name,
            List<String> before,
            List<String> after,
            BiFunction<End, Level, Level> copy) {
        List<String> added = new ArrayList<>(after);
        List<String> removed = new ArrayList<>(before);
        before.forEach(added::remove);
        after.forEach(removed::remove);
        String words = Stream.of(
                        added.isEmpty() ? "" : "added " + Words.some(added, 6),
                        removed.isEmpty() ? "" : "removed " + Words.some(removed, 6))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        return new SettingChange(
                file.path(),
                name,
                String.join(", ", before),
                String.join(", ", after),
                name + ": " + StringUtils.defaultIfEmpty(words, "in another order"),
                copy);
    }
}
