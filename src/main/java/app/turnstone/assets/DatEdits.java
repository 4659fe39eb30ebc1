package app.turnstone.assets;

import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Splices single keys and list items anywhere in a file. Each dictionary or list that is passed must be part of that very file. */
public final class DatEdits {
    private DatEdits() {}

    /** Changes only the value. A new key stands after the keys that begin most like it. */
    public static DatFile set(DatFile file, Dat dictionary, String key, String value) {
        Dat.Entry old = dictionary.entry(key);
        if (old == null) {
            return put(file, dictionary, key, key + " " + DatFile.spell(value, false));
        } else if (old.value().isDictionary()) {
            return set(file, old.value(), "GUID", value);
        }
        return old.value().text().equals(Optional.of(value)) ? file : file.withValue(old, value);
    }

    /** Writes a key together with its value, from lines such as {@link #spelling} gives. */
    public static DatFile put(DatFile file, Dat dictionary, String key, String lines) {
        Dat.Entry old = dictionary.entry(key);
        if (old != null) {
            return file.replace(old, lines);
        }
        int after = dictionary.entries().size();
        int best = 1;
        for (int i = 0; i < dictionary.entries().size(); i++) {
            int shared = sharedWords(dictionary.entries().get(i).key(), key);
            if (shared >= best) {
                best = shared;
                after = i + 1;
            }
        }
        return insert(file, dictionary, after, lines);
    }

    public static DatFile unset(DatFile file, Dat dictionary, String key) {
        return file.remove(dictionary, key::equalsIgnoreCase);
    }

    /** A key that becomes empty is removed. */
    public static DatFile renameKeys(DatFile file, Dat dictionary, UnaryOperator<String> rename) {
        return file.renameKeys(dictionary, rename);
    }

    /** A key that is there, with its value, as written. */
    public static String spelling(DatFile file, Dat dictionary, String key) {
        return file.spelling(Objects.requireNonNull(dictionary.entry(key)));
    }

    public static String spelling(DatFile file, Dat list, int index) {
        return file.spelling(list.entries().get(index));
    }

    /** Adds lines as the entry with this index. */
    public static DatFile insert(DatFile file, Dat container, int index, String lines) {
        if (container == file.root()
                && (index == 0 || index == container.entries().size())) {
            return file.append(container, lines);
        }
        return index > 0
                ? file.insertAfter(container.entries().get(index - 1), lines)
                : file.insertFirst(holder(file.root(), container).orElseThrow(), lines);
    }

    public static DatFile remove(DatFile file, Dat list, int index) {
        return file.remove(list.entries().get(index));
    }

    private static Optional<Dat.Entry> holder(Dat within, Dat wanted) {
        return within.entries().stream()
                .flatMap(entry -> entry.value() == wanted ? Stream.of(entry) : holder(entry.value(), wanted).stream())
                .findFirst();
    }

    /** How many words between underscores two keys start with alike. A count such as Rewards goes with Reward_0. */
    private static int sharedWords(String one, String other) {
        String[] a = StringUtils.split(one, '_');
        String[] b = StringUtils.split(other, '_');
        int shared = 0;
        while (shared < Math.min(a.length, b.length)
                && (a[shared].equalsIgnoreCase(b[shared]) || a[shared].equalsIgnoreCase(b[shared] + "s"))) {
            shared++;
        }
        return shared;
    }
}
