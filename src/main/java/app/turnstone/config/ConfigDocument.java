package app.turnstone.config;

import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonParser;
import app.turnstone.config.json.JsonText;
import app.turnstone.config.json.Mistake;
import app.turnstone.config.json.Syntax;
import app.turnstone.config.json.Syntax.Entry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A Config.json: its bytes, the game's verdict on them, and edits that change nothing but their own span. Immutable. */
public final class ConfigDocument {
    public static final String FILE = "Config.json";

    /** Hundreds of times the largest real file. */
    public static final int MAX_BYTES = 2 << 20;

    /** Stands for the absent file. */
    public static final ConfigDocument EMPTY = parse(Bytes.utf8("{\n}\n"));

    private final EncodedText source;
    private final LevelConfig values;
    private final @Nullable JsonText json;
    private final @Nullable Mistake mistake;

    private ConfigDocument(JsonText json) {
        this.source = json.source();
        this.values = new LevelConfig(FieldReader.readRoot(json.root()));
        this.json = json;
        this.mistake = null;
    }

    private ConfigDocument(EncodedText source, Mistake mistake) {
        this.source = source;
        this.values = LevelConfig.DEFAULTS;
        this.json = null;
        this.mistake = mistake;
    }

    /** Never throws for bad content: see {@link #rejection}. */
    public static ConfigDocument parse(Bytes bytes) {
        return parse(EncodedText.decode(bytes));
    }

    private static ConfigDocument parse(EncodedText source) {
        if (source.bytes().length() > MAX_BYTES) {
            return new ConfigDocument(source, Mistake.unsupported(0, "the file is larger than the limit of 2 MiB"));
        }
        try {
            return new ConfigDocument(JsonText.parse(source));
        } catch (Mistake mistake) {
            return new ConfigDocument(source, mistake);
        }
    }

    public Bytes bytes() {
        return source.bytes();
    }

    /** The decoded text, with the file's own line ends. */
    public String text() {
        return source.text();
    }

    public Optional<Rejection> rejection() {
        return mistake == null ? Optional.empty() : Optional.of(Rejection.of(source, mistake));
    }

    /** The values in force: the defaults when the file is rejected. */
    public LevelConfig values() {
        return values;
    }

    /** What the game silently ignores or trips over in an accepted file, in file order. */
    public List<Remark> remarks() {
        return json == null ? List.of() : Remark.on(json.root(), values);
    }

    /** A rejected file with its mistakes put right, where each has one obvious cure and the result is accepted. */
    public Optional<ConfigDocument> repaired() {
        ConfigDocument document = this;
        // Each cure parses the file again, so a long file gets fewer.
        for (int cures = Math.min(2000, (16 << 20) / (text().length() + 1));
                cures > 0 && document.mistake != null;
                cures--) {
            Mistake.Fix fix = document.mistake.fix().orElse(null);
            if (fix == null) {
                break;
            }
            document = parse(document.source.replace(fix.start(), fix.end(), fix.replacement()));
        }
        return document != this && document.mistake == null ? Optional.of(document) : Optional.empty();
    }

    /**
     * Takes the text of an editor that knows only line feeds. What was not changed keeps its bytes, and new lines end as
     * the file's do. The result may be rejected.
     */
    public ConfigDocument withText(String edited) {
        String shown = shownText();
        if (shown.equals(edited)) {
            return this;
        }
        int head = StringUtils.indexOfDifference(shown, edited);
        int tail = StringUtils.getCommonPrefix(
                        StringUtils.reverse(shown.substring(head)), StringUtils.reverse(edited.substring(head)))
                .length();
        String middle = edited.substring(head, edited.length() - tail).replace("\n", source.lineEnd("\n"));
        return parse(source.withText(text().substring(0, indexOfShown(head))
                + middle
                + text().substring(indexOfShown(shown.length() - tail))));
    }

    /** The text for such an editor. */
    public String shownText() {
        return text().replace("\r\n", "\n").replace('\r', '\n');
    }

    private int indexOfShown(int shown) {
        int index = 0;
        for (int i = 0; i < shown; i++) {
            index += text().startsWith("\r\n", index) ? 2 : 1;
        }
        return index;
    }

    /** Refuses a value that would make the game reject the file. Gives this same document if it already reads so. */
    public ConfigDocument set(String name, Json value) {
        Field field = Field.named(name);
        JsonText text = editable();
        if (value.isNull()) {
            return unset(name);
        }
        Json read = FieldReader.read(field.name(), field.type(), JsonParser.parse(value.toString()));
        return read.isNull() ? unset(name) : edited(FieldWriter.set(text, field, read));
    }

    public ConfigDocument set(String name, boolean value) {
        return set(name, Json.of(value));
    }

    public ConfigDocument set(String name, int value) {
        return set(name, Json.of(value));
    }

    public ConfigDocument set(String name, float value) {
        return set(name, Json.of(value));
    }

    public ConfigDocument set(String name, String value) {
        return set(name, Json.of(value));
    }

    /** Removes a key, in every letter case and however often it is repeated. It need not be a field. */
    public ConfigDocument unset(String key) {
        return edited(FieldWriter.remove(editable(), key::equalsIgnoreCase));
    }

    /** Whether the root object has this key, in any letter case. */
    public boolean has(String key) {
        return json != null
                && json.root().entries().stream().anyMatch(entry -> entry.key().equalsIgnoreCase(key));
    }

    /** Respells a key of the root, refusing if the game would then reject its value. */
    public ConfigDocument rename(String key, String newKey) {
        return respellKeys(root -> root.entries().stream(), key, newKey);
    }

    /** Respells a key of one of the override dictionaries. */
    public ConfigDocument renameOverride(Scope scope, String key, String newKey) {
        return respellKeys(
                root -> root.entries().stream()
                        .filter(entry -> entry.key().equalsIgnoreCase(scope.field()))
                        .flatMap(entry -> entry.node().entries().stream()),
                key,
                newKey);
    }

    private ConfigDocument respellKeys(Function<Syntax, Stream<Entry>> entries, String key, String newKey) {
        JsonText text = editable();
        List<Entry> found = entries.apply(text.root())
                .filter(entry -> entry.key().equals(key))
                .toList();
        for (int i = found.size() - 1; i >= 0; i--) {
            text = text.respell(
                    found.get(i).start(), found.get(i).keyEnd(), Json.of(newKey).toString());
        }
        return edited(text);
    }

    public ConfigDocument withTrains(List<Train> trains) {
        return setOrDrop("Trains", Json.list(trains.stream().map(Train::toJson).toList()));
    }

    /** The field is {@link Loadout#ARENA} or {@link Loadout#SPAWN}. */
    public ConfigDocument withLoadouts(String field, List<Loadout> loadouts) {
        return setOrDrop(field, Json.list(loadouts.stream().map(Loadout::toJson).toList()));
    }

    /** Overrides a gameplay setting, refusing where the game would not apply the entry. */
    public ConfigDocument setOverride(Scope scope, String key, Json value) {
        Map<String, Json> entries = new LinkedHashMap<>(values.overrides(scope));
        GameplayKey setting = GameplayKey.named(key);
        Json converted = setting.accept(value);
        if (entries.containsKey(key)
                && !(entries.get(key) instanceof Json.Str)
                && setting.convert(entries.get(key)).equals(Optional.of(converted))) {
            return this;
        }
        entries.put(key, converted);
        ConfigDocument result = set(scope.field(), Json.object(entries));
        Gameplay.flags(result.values).stream()
                .filter(flag ->
                        flag.scope() == scope && flag.key().equals(key) && flag.kind() == OverrideFlag.Kind.DROPPED)
                .findFirst()
                .ifPresent(flag -> {
                    throw new Refusal(key + " would have no effect: " + flag.reason() + ". Remove that entry first");
                });
        return result;
    }

    /** Removes an entry, known to the game or not, and the dictionary with its last entry. */
    public ConfigDocument unsetOverride(Scope scope, String key) {
        editable();
        Map<String, Json> entries = new LinkedHashMap<>(values.overrides(scope));
        return entries.remove(key) == null ? this : setOrDrop(scope.field(), Json.object(entries));
    }

    /** Like {@link #set}, but a list or dictionary left with nothing in it, not even a comment, is removed. */
    public ConfigDocument setOrDrop(String name, Json value) {
        if (value.equals(values.get(name))) {
            editable();
            return this;
        }
        ConfigDocument result = set(name, value);
        JsonText text = result.editable();
        boolean hollow = text.root().entries().stream()
                .filter(entry -> entry.key().equalsIgnoreCase(name))
                .allMatch(entry -> text.spelling(entry.node()).matches("[\\[{]\\s*+[]}]"));
        return hollow ? result.unset(name) : result;
    }

    private JsonText editable() {
        if (json == null) {
            throw new Refusal(FILE + " cannot be edited until it is corrected at "
                    + rejection().orElseThrow().describe());
        }
        return json;
    }

    private ConfigDocument edited(JsonText text) {
        if (text.source().bytes().length() > MAX_BYTES) {
            throw new Refusal(FILE + " would grow past the limit of 2 MiB");
        }
        return text.source().bytes().equals(bytes()) ? this : new ConfigDocument(text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ConfigDocument document && bytes().equals(document.bytes());
    }

    @Override
    public int hashCode() {
        return bytes().hashCode();
    }

    @Override
    public String toString() {
        return text();
    }
}
