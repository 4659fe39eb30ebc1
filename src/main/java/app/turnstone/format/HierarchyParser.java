package app.turnstone.format;

import app.turnstone.level.hierarchy.TextNode;
import app.turnstone.level.hierarchy.TextNode.Member;
import app.turnstone.level.hierarchy.TextNode.Scalar;
import app.turnstone.level.hierarchy.TextNode.Sequence;
import app.turnstone.level.hierarchy.TextNode.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads Level.hierarchy's text into a tree that holds every character. After a fault it closes what is open. */
final class HierarchyParser {
    /** Real files nest six deep. */
    private static final int MAX_DEPTH = 64;

    /** The first thing wrong, at a character index. {@code strayBrace} says that the game stops reading there. */
    record Fault(int index, String cause, boolean abortsLoad, boolean strayBrace) {}

    private final String text;
    private final HierarchyLayout layout;
    private final Map<String, Scalar> scalars = new HashMap<>();
    private final List<Integer> itemStarts = new ArrayList<>();
    private int at;
    private @Nullable Fault fault;

    HierarchyParser(String text, HierarchyLayout layout) {
        this.text = text;
        this.layout = layout;
    }

    Table parse() {
        return table(0);
    }

    @Nullable
    Fault fault() {
        return fault;
    }

    /** Where each element of the top-level item list starts. */
    List<Integer> itemStarts() {
        return itemStarts;
    }

    private Table table(int depth) {
        List<Member> members = new ArrayList<>(4);
        int filler = at;
        while (fault == null && next(']', ']') == '"') {
            int keyStart = at;
            Scalar key = scalar();
            int gapStart = at;
            char opener = key.raw().isEmpty() ? '}' : next(']', ']');
            if (opener != '}' && opener != 0) {
                String lead = unlessUsual(filler, keyStart, layout.lead(depth, members.isEmpty()));
                String gap = unlessUsual(gapStart, at, layout.gap(depth, opener == '"'));
                members.add(new Member(
                        lead,
                        key,
                        gap,
                        value(opener, depth, depth == 0 && key.raw().equals("Items"))));
                filler = at;
            }
        }
        String tail = unlessUsual(filler, at, layout.tail(depth));
        char closer = at < text.length() ? text.charAt(at) : 0;
        if (closer == '{' || closer == '[') {
            fail("a bracket has no key before it", true, false);
        } else if (depth == 0 && closer == '}') {
            fail("a stray } ends the file here for the game", false, true);
        } else if (depth > 0) {
            close();
        }
        return new Table(List.copyOf(members), tail);
    }

    private Sequence list(int depth, boolean ofItems) {
        List<Member> members = new ArrayList<>();
        int filler = at;
        for (char opener; fault == null && (opener = next('[', '}')) != ']' && opener != 0; filler = at) {
            if (ofItems) {
                itemStarts.add(at);
                if (opener == '"') {
                    fail("a string stands where an item is required", true, false);
                }
            }
            members.add(new Member(
                    unlessUsual(filler, at, layout.lead(depth, false)), null, null, value(opener, depth, false)));
        }
        String tail = unlessUsual(filler, at, layout.tail(depth));
        close();
        return new Sequence(List.copyOf(members), tail);
    }

    private TextNode value(char opener, int depth, boolean ofItems) {
        if (opener == '"') {
            return scalar();
        }
        if (depth >= MAX_DEPTH) {
            fail("brackets nest more than " + MAX_DEPTH + " deep, which is the limit", true, false);
            return Table.EMPTY;
        }
        at++;
        return opener == '{' ? table(depth + 1) : list(depth + 1, ofItems);
    }

    private Scalar scalar() {
        int start = ++at;
        while (at < text.length() && text.charAt(at) != '"') {
            at = Math.min(text.length(), at + (text.charAt(at) == '\\' ? 2 : 1));
        }
        Scalar scalar = scalars.computeIfAbsent(text.substring(start, at), Scalar::new);
        close();
        return scalar;
    }

    /** Moves to the next quote or bracket, other than the two that mean nothing here, and returns it; 0 at the end. */
    private char next(char skipped, char alsoSkipped) {
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\\' && at + 1 < text.length()) {
                at++;
            } else if ((c == '"' || c == '{' || c == '}' || c == '[' || c == ']') && c != skipped && c != alsoSkipped) {
                return c;
            }
        }
        return 0;
    }

    private void close() {
        if (at >= text.length()) {
            fail("the file ends before its quotes and brackets are closed; it was cut short", false, false);
        } else if (fault == null) {
            at++;
        }
    }

    private @Nullable String unlessUsual(int from, int to, String usual) {
        return to - from == usual.length() && text.startsWith(usual, from) ? null : text.substring(from, to);
    }

    private void fail(String cause, boolean abortsLoad, boolean strayBrace) {
        if (fault == null) {
            fault = new Fault(at, cause, abortsLoad, strayBrace);
        }
    }
}
