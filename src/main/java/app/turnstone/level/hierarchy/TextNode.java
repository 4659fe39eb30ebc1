package app.turnstone.level.hierarchy;

import app.turnstone.base.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value in Level.hierarchy. The tree keeps each scalar's text, the order of keys, and whatever lay between the
 * tokens, so that writing it gives the file back. Where that filler is null, the game's own layout stands there.
 */
public sealed interface TextNode {
    /** A quoted string; {@code raw} is what stands between the quotes. */
    record Scalar(String raw) implements TextNode {
        /** Refuses the two characters that the game's own save would mangle. */
        public static Scalar of(String text) {
            if (text.contains("\"") || text.contains("\\")) {
                throw new Refusal(
                        "Names and IDs in Level.hierarchy cannot hold \" or \\: the game's next save would damage the file");
            }
            return new Scalar(text);
        }

        public String text() {
            return raw.indexOf('\\') < 0 ? raw : raw.replaceAll("(?s)\\\\(.)", "$1");
        }
    }

    /**
     * A member of a table, or an element of a list, which has no key.
     *
     * @param lead the filler before it
     * @param gap the filler between its key and its value
     */
    record Member(
            @Nullable String lead,
            @Nullable Scalar key,
            @Nullable String gap,
            TextNode value) {
        public static Member of(String key, TextNode value) {
            return new Member(null, new Scalar(key), null, value);
        }

        public static Member element(TextNode value) {
            return new Member(null, null, null, value);
        }

        public boolean is(String name) {
            return key != null && key.text().equals(name);
        }

        public Member withValue(TextNode next) {
            return new Member(lead, key, gap, next);
        }
    }

    /** Square brackets. {@code tail} is the filler before the closing one. */
    record Sequence(List<Member> members, @Nullable String tail) implements TextNode {
        public static Sequence of(List<? extends TextNode> values) {
            return new Sequence(values.stream().map(Member::element).toList(), null);
        }
    }

    /** Braces, or the file itself. Of repeated keys the first scalar wins, tables merge and lists append. */
    record Table(List<Member> members, @Nullable String tail) implements TextNode {
        public static final Table EMPTY = new Table(List.of(), null);

        public Optional<TextNode> first(String key) {
            for (Member member : members) {
                if (member.is(key)) {
                    return Optional.of(member.value());
                }
            }
            return Optional.empty();
        }

        public Optional<String> text(String key) {
            return first(key).map(node -> node instanceof Scalar scalar ? scalar.text() : null);
        }

        /** The table under this key; an empty one where there is none. */
        public Table table(String key) {
            Table found = EMPTY;
            for (Member member : members) {
                if (member.is(key) && member.value() instanceof Table table) {
                    found = found == EMPTY
                            ? table
                            : new Table(
                                    Stream.concat(found.members.stream(), table.members.stream())
                                            .toList(),
                                    null);
                }
            }
            return found;
        }

        /** The elements of the list under this key. */
        public List<TextNode> list(String key) {
            return members.stream()
                    .filter(member -> member.is(key))
                    .flatMap(member ->
                            member.value() instanceof Sequence list ? list.members().stream() : Stream.empty())
                    .map(Member::value)
                    .toList();
        }

        /** Replaces the key's value where it stands, or appends it. Repeats of the key go, since they would merge back in. */
        public Table with(String key, TextNode value) {
            List<Member> next = new ArrayList<>();
            boolean placed = false;
            for (Member member : members) {
                if (!member.is(key)) {
                    next.add(member);
                } else if (!placed) {
                    next.add(member.withValue(value));
                    placed = true;
                }
            }
            if (!placed) {
                next.add(Member.of(key, value));
            }
            return new Table(List.copyOf(next), tail);
        }

        public Table with(String key, String text) {
            return with(key, Scalar.of(text));
        }

        public Table without(String key) {
            return new Table(members.stream().filter(member -> !member.is(key)).toList(), tail);
        }
    }
}
