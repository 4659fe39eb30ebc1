package app.turnstone.operation;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.LegacySize;
import app.turnstone.level.LetterCase;
import app.turnstone.level.Level;
import java.util.List;
import java.util.regex.Pattern;

/** The test that a map has been wholly read, without which an operation would leave part of it behind. */
public final class WholeMap {
    /** Pictures, text and the editor's own state, which no operation moves. */
    private static final Pattern UNMOVED = Pattern.compile("Editor/.*|[^/]*\\.png|English\\.dat");

    private WholeMap() {}

    /** Refuses, by the map's name, a file in the wrong letter case and a size that does not fit the ground. */
    public static void require(String name, Level level) {
        List<String> unread = LetterCase.misspelt(level).entrySet().stream()
                .filter(file -> !UNMOVED.matcher(file.getValue().path()).matches())
                .map(file -> file.getKey() + " where " + file.getValue() + " should be")
                .toList();
        if (!unread.isEmpty()) {
            throw new Refusal(name + " was not wholly read: it has " + Words.some(unread, 3)
                    + ". Correct the letter case first, in the Problems panel or with \"turnstone check --fix\"");
        }
        LegacySize.requireFit(level, name);
    }
}
