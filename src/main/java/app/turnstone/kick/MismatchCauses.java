package app.turnstone.kick;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Words;
import app.turnstone.config.ConfigDocument;
import app.turnstone.diff.MapDiff;
import app.turnstone.format.Formats;
import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import app.turnstone.store.StoredMap;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Works out why one entry of the level hash differs. One side's file is enough to recognise what a transfer does to it. */
final class MismatchCauses {
    private static final String MARK = "\u00EF\u00BB\u00BF";

    private final HashSide a;
    private final HashSide b;

    MismatchCauses(HashSide a, HashSide b) {
        this.a = a;
        this.b = b;
    }

    /** A digest is null where that side has no such entry. */
    String explain(String path, @Nullable Digest one, @Nullable Digest other, boolean repeat) {
        if (one == null || one.equals(Digest.ZERO)) {
            return absent(path, a, repeat);
        }
        if (other == null || other.equals(Digest.ZERO)) {
            return absent(path, b, repeat);
        }
        Digest empty = Digest.of(Bytes.EMPTY);
        if (one.equals(empty) || other.equals(empty)) {
            return "The file is empty in " + (one.equals(empty) ? a : b).name();
        }
        return mangled(path, a, b, other)
                .or(() -> mangled(path, b, a, one))
                .or(() -> damaged(path, a))
                .or(() -> damaged(path, b))
                .orElseGet(() -> content(path));
    }

    private static String absent(String path, HashSide side, boolean repeat) {
        if (repeat) {
            return "The tile is listed more often on the other side than in " + side.name();
        }
        StoredMap map = side.map().orElse(null);
        if (map == null) {
            return "Missing in " + side.name()
                    + (path.equals(ConfigDocument.FILE)
                            ? ", or rejected there for a mistake in it"
                            : LevelFile.tileOf(path).isPresent() || path.equals(LevelFile.FOLIAGE.path())
                                    ? ", or not listed in its Level.hierarchy"
                                    : "")
                    + ". On Linux, a name in the wrong letter case counts as missing";
        }
        if (map.files().containsKey(path)) {
            Damage damage = map.level().part(LevelFile.of(path)).damage();
            return path.equals(ConfigDocument.FILE) && damage != null
                    ? "The game rejects the file in " + side.name() + " (" + damage.cause()
                            + "), and leaves it out of the hash"
                    : "The file is in " + side.name() + ", but its Level.hierarchy does not list it";
        }
        return map.files().keySet().stream()
                .filter(path::equalsIgnoreCase)
                .findFirst()
                .map(name -> "Named " + name + " in " + side.name() + ": on Linux the letter case must match")
                .orElse("Missing in " + side.name());
    }

    /** Tries on our file what version control, an upload in text mode or an editor would do to it. */
    private static Optional<String> mangled(String path, HashSide ours, HashSide theirs, Digest wanted) {
        if (path.equals(LevelFile.FOLIAGE.path())) {
            return Optional.empty();
        }
        return ours.content(path).flatMap(bytes -> {
            String text = new String(bytes.array(), StandardCharsets.ISO_8859_1);
            String feeds = text.replace("\r\n", "\n");
            Predicate<String> matches = tried -> Digest.of(Bytes.wrap(tried.getBytes(StandardCharsets.ISO_8859_1)))
                    .equals(wanted);
            boolean isText = path.equals(ConfigDocument.FILE) || path.equals(LevelFile.HIERARCHY.path());
            String cause = isText
                    ? ". Version control or an upload in text mode converts them"
                    : ". It was transferred as text, which damages a binary file";
            if (matches.test(feeds) || matches.test(feeds.replace("\n", "\r\n"))) {
                String ends = matches.test(feeds) ? "LF" : "CRLF";
                return Optional.of("Only line ends differ: " + theirs.name() + " has " + ends + " and " + ours.name()
                        + " does not" + cause);
            }
            if (theirs.content(path)
                    .filter(other -> new String(other.array(), StandardCharsets.ISO_8859_1)
                            .replace("\r\n", "\n")
                            .equals(feeds))
                    .isPresent()) {
                return Optional.of("Only line ends differ" + cause);
            }
            for (String ends : isText ? List.of(text, feeds, feeds.replace("\n", "\r\n")) : List.<String>of()) {
                String also = ends.equals(text) ? " differs" : " and line ends differ";
                if (matches.test(ends.startsWith(MARK) ? ends.substring(MARK.length()) : MARK + ends)) {
                    return Optional.of("Only a byte order mark" + also + ": "
                            + (ends.startsWith(MARK) ? ours : theirs).name() + " has one, as some editors add");
                }
                if (Stream.of(ends + "\n", ends + "\r\n", StringUtils.chomp(ends))
                        .anyMatch(matches)) {
                    return Optional.of("Only the final line break" + also);
                }
            }
            return Optional.empty();
        });
    }

    private static Optional<String> damaged(String path, HashSide side) {
        return side.map()
                .map(map -> map.level().part(LevelFile.of(path)).damage())
                .map(damage -> "Damaged in " + side.name() + ": " + damage.cause());
    }

    private String content(String path) {
        if (a.map().isEmpty() || b.map().isEmpty()) {
            return "The content differs"
                    + (path.equals(LevelFile.FOLIAGE.path()) ? ": the foliage was baked again" : "")
                    + ". Compare the two folders to see how";
        }
        StoredMap one = a.map().get();
        StoredMap other = b.map().get();
        LevelFile<?> file = LevelFile.of(path);
        List<String> parts = new ArrayList<>(
                MapDiff.between(one.level(), one.level().withPartOf(other.level(), file), Catalogue.EMPTY)
                        .digest());
        List<Integer> versions = Stream.of(one, other)
                .map(map -> Objects.requireNonNull(map.files().get(path)).firstByte())
                .distinct()
                .toList();
        if (Formats.isVersioned(file) && versions.size() > 1) {
            parts.add(
                    0,
                    "format version " + versions.get(0) + " against " + versions.get(1)
                            + ", as after a save in a newer game");
        }
        return !parts.isEmpty()
                ? "The content differs: " + Words.some(parts, 4)
                : file.kind() == LevelFile.Kind.CONFIG
                        ? "Only spacing, comments or keys without effect differ: every setting is the same"
                        : "The bytes differ, though no setting or placed thing does";
    }
}
