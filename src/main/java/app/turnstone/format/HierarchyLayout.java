package app.turnstone.format;

import java.util.ArrayList;
import java.util.List;

/** The white space that the game puts between the hierarchy's tokens: one element a line, indented by tabs. */
final class HierarchyLayout {
    private final String lineEnd;
    private final List<String> lines = new ArrayList<>();

    HierarchyLayout(String lineEnd) {
        this.lineEnd = lineEnd;
    }

    /** Before a member. */
    String lead(int depth, boolean first) {
        return depth == 0 && first ? "" : line(depth);
    }

    /** Between a key and its value. */
    String gap(int depth, boolean scalar) {
        return scalar ? " " : line(depth);
    }

    /** Before the bracket that closes members of this depth, or before the end of the file. */
    String tail(int depth) {
        return depth == 0 ? "" : line(depth - 1);
    }

    private String line(int depth) {
        while (lines.size() <= depth) {
            lines.add(lineEnd + "\t".repeat(lines.size()));
        }
        return lines.get(depth);
    }
}
