package app.turnstone.assets.schema;

import app.turnstone.assets.Asset;
import app.turnstone.assets.DatEdits;
import app.turnstone.assets.DatFile;
import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * The files of one of the map's own assets, being edited. Every change splices them, and leaves all other lines as they are.
 *
 * @param path of the asset's file, from the map's folder
 * @param languages the text files beside it, by language
 */
public record AssetDraft(String path, DatFile file, PSortedMap<String, DatFile> languages) {
    public static final String BUNDLES = "Bundles/";
    public static final String ENGLISH = "English";

    public static AssetDraft read(Level level, Asset asset) {
        return read(level, BUNDLES + asset.path());
    }

    public static AssetDraft read(Level level, String path) {
        if (!level.has(LevelFile.carried(path))) {
            throw new Refusal(FilenameUtils.getBaseName(path) + " is not one of this map's own assets");
        }
        String folder = FilenameUtils.getPath(path);
        Map<String, DatFile> languages = new TreeMap<>();
        if (!folder.isEmpty()) {
            level.carriedUnder(folder).forEach((other, content) -> {
                String name = other.substring(folder.length());
                if (!other.equals(path) && name.matches("[A-Za-z]+\\.dat") && !name.equals("MasterBundle.dat")) {
                    languages.put(FilenameUtils.getBaseName(name), DatFile.read(content));
                }
            });
        }
        return new AssetDraft(path, DatFile.read(level.get(LevelFile.carried(path))), TreePMap.from(languages));
    }

    /** Applies one change to one of the level's own assets. */
    public static Level edit(Level level, Asset asset, UnaryOperator<AssetDraft> change) {
        return change.apply(read(level, asset)).into(level);
    }

    /** Stores the files whose bytes differ from the level's. */
    public Level into(Level level) {
        Level result = stored(level, path, file);
        for (Map.Entry<String, DatFile> language : languages.entrySet()) {
            result = stored(result, pathOf(language.getKey()), language.getValue());
        }
        return result;
    }

    public String pathOf(String language) {
        return FilenameUtils.getPath(path) + language + ".dat";
    }

    public AssetEntry root() {
        return AssetEntry.of(file);
    }

    public DatFile language(String language) {
        return languages.getOrDefault(language, DatFile.EMPTY);
    }

    public AssetDraft withFile(DatFile next) {
        return new AssetDraft(path, next, languages);
    }

    public AssetDraft withLanguage(String language, DatFile next) {
        return next == language(language) ? this : new AssetDraft(path, file, languages.plus(language, next));
    }

    /** Sets a key of the entry that stands where this one does. An empty value removes the key. */
    public AssetDraft set(AssetEntry at, String key, String value) {
        AssetEntry entry = at.in(file);
        String full = entry.fullKey(key);
        if (value.isEmpty()) {
            return withFile(DatEdits.unset(file, entry.dictionary(), full));
        }
        if (!entry.dictionary().isDictionary()) {
            throw new Refusal(entry.path("") + " is no dictionary, so the game skips it. Remove it");
        }
        DatFile next = DatEdits.set(file, entry.dictionary(), full, value);
        if (!at.in(next).text(key).equals(value.strip())) {
            throw new Refusal("The game would not read " + full + " there: a quote or a bracket earlier in " + path
                    + " is not closed");
        }
        return withFile(next);
    }

    /** Turns a switch on or off, in the way that the entry's form needs. */
    public AssetDraft setOn(AssetEntry at, String key, boolean on) {
        AssetEntry entry = at.in(file);
        if (entry.isOn(key) == on && (entry.has(key) || !on)) {
            return this;
        } else if (entry.form()
                .key(key)
                .filter(known -> known.type() == AssetKey.Type.MARK)
                .isEmpty()) {
            return set(entry, key, on ? "True" : "False");
        }
        return !on
                ? set(entry, key, "")
                : entry.isListed()
                        ? set(entry, key, "true")
                        : withFile(DatEdits.put(file, entry.dictionary(), entry.fullKey(key), entry.fullKey(key)));
    }

    /** Sets text for players. An empty one is removed, so that English or the game's stock line shows. */
    public AssetDraft setWords(AssetEntry at, String key, String language, String words) {
        AssetEntry entry = at.in(file);
        String textKey = entry.textKey(key);
        DatFile texts = language(language);
        if (textKey.isEmpty()) {
            String fresh = IntStream.iterate(0, i -> i + 1)
                    .mapToObj(i -> entry.form().family() + "_Text_" + i)
                    .filter(name -> languages.values().stream()
                            .noneMatch(other -> other.root().has(name)))
                    .findFirst()
                    .orElseThrow();
            return words.isEmpty() ? this : set(entry, "TextId", fresh).setWords(entry, key, language, words);
        }
        return withLanguage(
                language,
                words.isEmpty()
                        ? texts.unset(textKey)
                        : texts.root().has(textKey)
                                ? texts.set(textKey, words)
                                : DatEdits.set(texts, texts.root(), textKey, words));
    }

    private static Level stored(Level level, String path, DatFile content) {
        LevelFile<Blob> file = LevelFile.carried(path);
        return level.has(file)
                        && level.get(file).size() == content.bytes().length()
                        && level.get(file).read(DatFile.MAX_BYTES).equals(content.bytes())
                ? level
                : level.with(file, content.bytes());
    }
}
