package app.turnstone.level;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonText;
import app.turnstone.config.json.Mistake;
import app.turnstone.config.json.Syntax;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Turnstone.json: what a team shares and the game has no place for, in named sections. Make a section an object whose
 * entries are keyed by id or name, so that a merge by key keeps both people's. Edits are spliced into the text in the
 * order of their keys, so unknown keys, comments and the file's own layout stay.
 */
public final class TeamFile {
    public static final int MAX_VALUES = 100_000;
    private static final int MAX_BYTES = ConfigDocument.MAX_BYTES;
    private static final String VERSION = "version";
    private static final int FORMAT = 1;
    private static final Bytes NEW = Bytes.utf8("{\n  \"version\": " + FORMAT + "\n}\n");

    /** Each splice parses the text again, so an object with more changes than this is written whole. */
    private static final int MOST_SPLICES = 20;

    private record Reading(Json root, Optional<String> problem) {}

    private static final Map<Blob, Reading> READ = Collections.synchronizedMap(new WeakHashMap<>());

    private TeamFile() {}

    /** Null JSON where there is no such section, or the file has a {@link #problem}. Names ignore letter case. */
    public static Json section(Level level, TeamSection section) {
        return member(reading(level).root, section.key());
    }

    /** All the other sections. */
    static Json besides(Level level, TeamSection section) {
        Json root = reading(level).root;
        return withMember(
                withMember(root, spelling(root, section.key()), Json.NULL), spelling(root, VERSION), Json.NULL);
    }

    /** An object's member in any letter case, as people type them. */
    public static Json member(Json object, String name) {
        return object.get(spelling(object, name));
    }

    /** Why the file cannot be used, if it is damaged or comes from a newer release. It is then never changed. */
    public static Optional<String> problem(Level level) {
        return reading(level).problem;
    }

    /** Replaces a section, making the file if need be. Null JSON or an empty object removes the section. */
    public static Level withSection(Level level, TeamSection section, Json value) {
        Reading now = reading(level);
        if (now.problem.isPresent()) {
            throw new Refusal(now.problem.get());
        }
        Json wanted = withMember(
                now.root, spelling(now.root, section.key()), value.equals(Json.object(Map.of())) ? Json.NULL : value);
        if (wanted.equals(now.root)) {
            return level;
        }
        LevelFile<Blob> file = file(level);
        JsonText text = JsonText.parse(
                EncodedText.decode(level.has(file) ? level.get(file).read(MAX_BYTES) : NEW), MAX_VALUES);
        Json versioned = withMember(wanted, spelling(wanted, VERSION), Json.of(FORMAT));
        Bytes bytes = spliced(text, JsonText::root, versioned).source().bytes();
        if (bytes.length() > MAX_BYTES) {
            throw new Refusal(file + " would grow past its limit of " + (MAX_BYTES >> 20) + " MiB");
        }
        return level.with(file, bytes);
    }

    /** Sets one entry of a section, and keeps the others. Null JSON removes it. Keys are compared exactly. */
    public static Level withEntry(Level level, TeamSection section, String key, Json value) {
        return withSection(level, section, withMember(section(level, section), key, value));
    }

    /** Whether the two levels may have different team files. It reads nothing. */
    public static boolean differs(Level one, Level other) {
        return one.differs(other, file(one), file(other));
    }

    /** The file as this level spells it. */
    public static LevelFile<Blob> file(Level level) {
        return level.has(LevelFile.TEAM)
                ? LevelFile.TEAM
                : Stream.of("TU", "Tu", "tu")
                        .flatMap(start -> level.carriedUnder(start).keySet().stream())
                        .filter(LevelFile.TEAM.path()::equalsIgnoreCase)
                        .findFirst()
                        .map(LevelFile::carried)
                        .orElse(LevelFile.TEAM);
    }

    private static Reading reading(Level level) {
        LevelFile<Blob> file = file(level);
        return READ.computeIfAbsent(level.has(file) ? level.get(file) : NEW, TeamFile::read);
    }

    private static Reading read(Blob content) {
        String text;
        try {
            text = EncodedText.decode(content.read(MAX_BYTES)).text();
        } catch (Refusal | UncheckedIOException e) {
            return unusable("cannot be read: " + Refusal.describe(e));
        }
        if (text.indexOf(0) >= 0) {
            return unusable("holds zero bytes. Save it as UTF-8, or restore it from a snapshot or from Git");
        }
        if (text.startsWith("<<<<<<<") || text.contains("\n<<<<<<<")) {
            return unusable("holds the markers of a Git conflict. Reconcile the map, or keep one side");
        }
        try {
            Json root =
                    JsonText.parse(EncodedText.utf8(text), MAX_VALUES).root().value();
            Json version = member(root, VERSION);
            double format = version.isNull() ? FORMAT : NumberUtils.toDouble(version.text(), 0);
            if (!(root instanceof Json.Obj)) {
                return unusable("must start with {. Correct it in a text editor");
            } else if (format > FORMAT) {
                return unusable("has version " + version.text() + ", from a newer Turnstone. Update Turnstone");
            }
            return format == FORMAT
                    ? new Reading(root, Optional.empty())
                    : unusable("has " + StringUtils.abbreviate(version.toString(), 40) + " as its version, where "
                            + FORMAT + " belongs. Correct it in a text editor");
        } catch (Mistake mistake) {
            long line = (text.substring(0, Math.min(mistake.index(), text.length())) + " ")
                    .lines()
                    .count();
            return unusable("is damaged at line " + line + ": " + Refusal.describe(mistake)
                    + ". Correct it in a text editor, or restore it from a snapshot or from Git");
        }
    }

    private static Reading unusable(String why) {
        return new Reading(Json.NULL, Optional.of(LevelFile.TEAM + " " + why));
    }

    private static String spelling(Json object, String name) {
        return object.members().containsKey(name)
                ? name
                : object.members().keySet().stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .orElse(name);
    }

    private static Json withMember(Json object, String key, Json value) {
        Map<String, Json> members = new LinkedHashMap<>(object.members());
        members.compute(key, (same, old) -> value.isNull() ? null : value);
        return Json.object(members);
    }

    private static Json sorted(Json value) {
        Map<String, Json> members = new TreeMap<>(value.members());
        members.replaceAll((key, member) -> sorted(member));
        return value instanceof Json.Obj
                ? Json.object(members)
                : value instanceof Json.Arr
                        ? Json.list(value.items().stream().map(TeamFile::sorted).toList())
                        : value;
    }

    /** A node is found anew by {@code at} after each splice. */
    private static JsonText spliced(JsonText start, Function<JsonText, Syntax> at, Json wanted) {
        Syntax node = at.apply(start);
        Json old = node.value();
        if (old.equals(wanted)) {
            return start;
        }
        List<String> changed = Stream.of(old, wanted)
                .flatMap(object -> object.members().keySet().stream())
                .distinct()
                .filter(key ->
                        !Objects.equals(old.members().get(key), wanted.members().get(key)))
                .toList();
        if (!node.isObject() || !(wanted instanceof Json.Obj) || changed.size() > MOST_SPLICES) {
            return start.replace(node, sorted(wanted));
        }
        JsonText text = start;
        for (String key : changed) {
            Json value = wanted.members().get(key);
            List<String> keys =
                    at.apply(text).entries().stream().map(Syntax.Entry::key).toList();
            int index = keys.lastIndexOf(key);
            if (value == null) {
                for (int i = index; i >= 0; i = keys.subList(0, i).lastIndexOf(key)) {
                    text = text.remove(at.apply(text), i);
                }
            } else if (index >= 0) {
                text = spliced(text, now -> at.apply(now).entries().get(index).node(), value);
            } else {
                long before = keys.stream()
                        .takeWhile(other -> other.compareTo(key) < 0 || other.equals(VERSION))
                        .count();
                text = text.insert(at.apply(text), (int) before, key, sorted(value));
            }
        }
        return text;
    }
}
