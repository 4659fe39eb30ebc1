package app.turnstone.edit.mapinfo;

import app.turnstone.assets.DatFile;
import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import app.turnstone.config.LevelConfig;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The map's language files, such as English.dat. The game uses one of them whole, with no fallback for a missing key. */
public final class MapText {
    public static final String ENGLISH = "English";

    /** How many tips are shown for editing, whatever count the config claims. */
    public static final int MAX_TIPS = 200;

    private MapText() {}

    /** English, then each other language that has a file. */
    public static List<String> languages(Level level) {
        Stream<String> others = level.carriedUnder("").keySet().stream()
                .filter(path -> path.endsWith(".dat") && !path.contains("/"))
                .map(FilenameUtils::removeExtension)
                .filter(name -> MapFiles.LANGUAGES.contains(name) || holdsMapText(level, name));
        return Stream.concat(Stream.of(ENGLISH), others).distinct().toList();
    }

    /** A translation may have any name, and old maps keep binary .dat files in the same folder. */
    private static boolean holdsMapText(Level level, String name) {
        try {
            return Stream.of("Name", "Description", tipKey(0))
                    .anyMatch(read(level, name).root()::has);
        } catch (Refusal notText) {
            return false;
        }
    }

    public static DatFile read(Level level, String language) {
        try {
            return DatFile.read(level.get(file(language)));
        } catch (Refusal | UncheckedIOException e) {
            throw new Refusal(file(language) + " cannot be read: " + Refusal.describe(e), e);
        }
    }

    /** An empty value removes the key, since the game would show the key's name for it. */
    public static Level set(Level level, String language, String key, String value) {
        return update(level, language, text -> value.isBlank() ? text.unset(key) : text.set(key, value));
    }

    /** Starts a translation as a copy of the English text. */
    public static Level addLanguage(Level level, String language) {
        return level.has(file(language))
                ? level
                : level.with(file(language), read(level, ENGLISH).bytes());
    }

    public static Level removeLanguage(Level level, String language) {
        return level.without(file(language));
    }

    public static String tipKey(int index) {
        return "Tip_" + index;
    }

    /** The tips that the config counts; one that the file lacks is empty. */
    public static List<String> tips(DatFile text, LevelConfig config) {
        return IntStream.range(0, Math.min(config.integer("Tips"), MAX_TIPS))
                .mapToObj(i -> text.text(tipKey(i)).orElse(""))
                .toList();
    }

    /** How many tips the file has in an unbroken run from the first, counted by the config or not. */
    public static int tipsWritten(DatFile text) {
        return (int) IntStream.iterate(0, i -> text.root().has(tipKey(i)), i -> i + 1)
                .count();
    }

    /** Adds a tip and counts it in the config. Other languages get the same words until they are translated. */
    public static Level addTip(Level level, String tip) {
        int count = Math.max(0, level.config().integer("Tips"));
        if (count >= MAX_TIPS) {
            throw new Refusal("At most " + MAX_TIPS + " tips can be edited here");
        }
        Level result = ConfigEdits.update(level, config -> config.set("Tips", count + 1));
        for (String language : languages(level)) {
            result = update(result, language, text -> {
                // Tips that are written but not counted move down, and stay uncounted.
                DatFile shifted = text;
                int end = (int) IntStream.iterate(count, i -> text.root().has(tipKey(i)), i -> i + 1)
                                .count()
                        + count;
                for (int i = end; i > count; i--) {
                    shifted = shifted.set(tipKey(i), text.text(tipKey(i - 1)).orElse(""));
                }
                return shifted.set(tipKey(count), tip);
            });
        }
        return result;
    }

    /** Removes a tip from every language, moving the later ones up. */
    public static Level removeTip(Level level, int index) {
        int count = level.config().integer("Tips");
        Level result = ConfigEdits.update(level, config -> config.set("Tips", count - 1));
        for (String language : languages(level)) {
            result = update(result, language, text -> {
                DatFile shifted = text;
                for (int i = index; i < Math.min(count, MAX_TIPS) || text.root().has(tipKey(i)); i++) {
                    String next = text.text(tipKey(i + 1)).orElse(null);
                    shifted = next == null ? shifted.unset(tipKey(i)) : shifted.set(tipKey(i), next);
                }
                return shifted;
            });
        }
        return result;
    }

    /** What the game shows for a key: its text, the key itself where that is empty, or else the fallback. */
    public static String shown(DatFile text, String key, String fallback) {
        return text.root().has(key)
                ? text.text(key).filter(value -> !value.isEmpty()).orElse(key)
                : fallback;
    }

    /** The credit lists that have names, under their headings, in the order shown. */
    public static List<Map.Entry<String, List<String>>> credits(DatFile text, LevelConfig config) {
        return Stream.concat(
                        Stream.of("Creators", "Collaborators", "Thanks")
                                .map(field -> Map.entry(field, config.get(field).texts())),
                        config.get("CustomCredits").members().entrySet().stream()
                                .map(list -> Map.entry(
                                        shown(text, list.getKey(), list.getKey()),
                                        list.getValue().texts())))
                .filter(list -> !list.getValue().isEmpty())
                .toList();
    }

    /** Where the feedback button leads; empty where the game hides it. The Workshop id is 0 for a local map. */
    public static Optional<String> feedback(LevelConfig config, long workshopId) {
        String given = config.get("Feedback").text();
        if (given.isEmpty()) {
            return workshopId == 0
                    ? Optional.empty()
                    : Optional.of("https://steamcommunity.com/sharedfiles/filedetails/discussions/"
                            + Long.toUnsignedString(workshopId));
        }
        String address = given.strip().matches("(?is)https?://.*") ? given.strip() : "https://" + given.strip();
        return Optional.of(address).filter(link -> link.matches("(?is)https?://[\\p{L}\\p{N}._-]+(:\\d+)?([/?#].*)?"));
    }

    private static Level update(Level level, String language, UnaryOperator<DatFile> change) {
        DatFile text = read(level, language);
        DatFile changed = change.apply(text);
        return changed.bytes().equals(text.bytes()) ? level : level.with(file(language), changed.bytes());
    }

    private static LevelFile<Blob> file(String language) {
        return LevelFile.carried(language + ".dat");
    }
}
