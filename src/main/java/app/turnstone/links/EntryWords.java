package app.turnstone.links;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetForm;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Lazy;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Puts the entries of assets into words, with names in place of ids: "Has 3 Canned Beans, which are taken". */
public final class EntryWords {
    /** In a form's sentence, {@code [Key:text]} is said only where the key is set, and {@code [!Key:text]} where it is not. */
    private static final Pattern OPTIONAL = Pattern.compile("\\[(!?)(\\w+):([^]]*)]");
    /** {@code {Key}} is its value. With {@code ~} or {@code #} it is a word that depends on the value. */
    private static final Pattern VALUE = Pattern.compile("\\{(\\w*)([~#]?)}");

    private static final List<String> IS = List.of("is", "is not", "is below", "is at most", "is above", "is at least");
    private static final List<String> HAS =
            List.of("exactly ", "anything but ", "fewer than ", "at most ", "more than ", "");

    private final Catalogue catalogue;
    private final Lazy<MapNames> names;
    private final Lazy<SortedMap<Integer, String>> flags;

    public EntryWords(Level level, Catalogue catalogue) {
        this.catalogue = catalogue;
        names = new Lazy<>(() -> new MapNames(level));
        flags = new Lazy<>(() -> FlagNames.of(level));
    }

    /** The form's sentence, filled in; or for an entry that has none, what it is called. */
    public String sentence(AssetEntry entry) {
        AssetForm form = entry.form();
        if (form.sentence().isEmpty()) {
            return form.variants().isEmpty()
                    ? title(entry)
                    : entry.has("Type") ? "Of the unknown kind " + entry.text("Type") : "Of no kind";
        }
        String chosen = OPTIONAL.matcher(form.sentence())
                .replaceAll(part -> isSet(entry, part.group(2)) == part.group(1).isEmpty()
                        ? Matcher.quoteReplacement(part.group(3))
                        : "");
        return StringUtils.capitalize(VALUE.matcher(chosen)
                .replaceAll(part -> Matcher.quoteReplacement(word(entry, part.group(1), part.group(2)))));
    }

    /** What a spawn table's entry gives; for any other, its place in the file. */
    public String title(AssetEntry entry) {
        return entry.is("Table")
                ? entry.form().keys().stream()
                        .filter(key -> key.names() != null && isSet(entry, key.name()))
                        .findFirst()
                        .map(key -> value(entry, key.name()))
                        .orElse("nothing")
                : entry.where();
    }

    /** The part of its spawn table's rolls that an entry gets, such as "12%". */
    public static String share(AssetEntry entry) {
        long total = entry.position().orElseThrow().parent().entries("Tables").stream()
                .mapToLong(other -> Math.max(0, other.whole("Weight")))
                .sum();
        return Words.amount(100.0 * Math.max(0, entry.whole("Weight")) / Math.max(1, total)) + "%";
    }

    /** One value: the name of what it names, "on" or "off", or else the text itself. */
    public String value(AssetEntry entry, String name) {
        AssetKey key = entry.form().key(name).orElse(null);
        if (key == null) {
            return entry.text(name);
        }
        ReferenceKind kind = key.names();
        return kind != null
                ? name(kind, entry.text(name))
                : switch (key.type()) {
                    case BOOL, MARK -> entry.isOn(name) ? "on" : "off";
                    case CHOICE -> choice(name, StringUtils.defaultIfEmpty(entry.choice(name), entry.text(name)));
                    case WHOLE -> Integer.toString(entry.whole(name));
                    default -> entry.text(name);
                };
    }

    /** A choice as people say it. */
    public static String choice(String key, String value) {
        int logic = key.equals("Logic")
                ? AssetForm.named("Condition.Item")
                        .key("Logic")
                        .orElseThrow()
                        .choices()
                        .indexOf(value)
                : -1;
        return logic >= 0
                ? IS.get(logic)
                : value.isEmpty()
                        ? "(not set)"
                        : key.equals("Status") && value.equals("None")
                                ? "not taken"
                                : value.replace('_', ' ').toLowerCase(Locale.ROOT);
    }

    public String name(ReferenceKind kind, String value) {
        String normal = kind.normalise(value);
        if (normal.isEmpty()) {
            return kind == ReferenceKind.AREA ? "any area" : "(no " + kind.label() + ")";
        } else if (kind == ReferenceKind.FLAG) {
            return flag(Integer.parseInt(normal));
        } else if (kind.isAsset()) {
            return kind.resolve(catalogue, value)
                    .map(asset -> plain(asset.name()))
                    .orElse(kind.label() + " " + value.strip());
        }
        return MapNames.covers(kind)
                ? names.get().find(kind, value).stream()
                        .findFirst()
                        .map(MapNames.Named::label)
                        .orElse(kind.label() + " " + value.strip())
                : kind.label() + " " + normal;
    }

    /** By the team's name, else as the quest that has its number, else by number. */
    public String flag(int flag) {
        return Optional.ofNullable(flags.get().get(flag))
                .map(name -> "\"" + name + "\"")
                .or(() -> catalogue
                        .find(IdSpace.NPC, flag)
                        .filter(asset -> asset.is("Quest"))
                        .map(quest -> "flag " + flag + " (quest " + plain(quest.name()) + ")"))
                .orElse("flag " + flag);
    }

    /** Without the markup for colours and pauses. */
    public static String plain(String text) {
        return StringUtils.normalizeSpace(
                text.replace("<br>", " ").replaceAll("</?(color|b|i|size|pause)\\b[^<>]*>", ""));
    }

    private static boolean isSet(AssetEntry entry, String name) {
        AssetKey key = entry.form().key(name).orElseThrow();
        ReferenceKind kind = key.names();
        return kind != null
                ? !kind.normalise(entry.text(name)).isEmpty()
                : key.isSwitch()
                        ? entry.isOn(name)
                        : !entry.text(name).isEmpty() && !entry.choice(name).equals("None");
    }

    private String word(AssetEntry entry, String key, String mark) {
        String choice = entry.choice(key);
        return switch (mark.isEmpty() ? "" : key + mark) {
            case "" -> key.equals("Logic") && choice.isEmpty() ? "(no comparison)" : value(entry, key);
            case "Logic~" ->
                entry.is("Condition.Item") && entry.isOn("Reset")
                        ? ""
                        : choice.isEmpty()
                                ? "(no comparison) "
                                : HAS.get(entry.form()
                                        .key(key)
                                        .orElseThrow()
                                        .choices()
                                        .indexOf(choice));
            case "Amount~" -> entry.whole(key) == 1 ? "is" : "are";
            case "Status~" ->
                Map.of("Active", "abandoned", "Ready", "handed in", "Completed", "made repeatable")
                        .getOrDefault(choice, "left alone");
            case "Modification~" ->
                Map.of("Assign", "Sets", "Increment", "Raises", "Decrement", "Lowers")
                        .getOrDefault(choice, "Does not change");
            case "Modification#" -> choice.equals("Assign") ? "to" : "by";
            case "Second~" -> Words.format("%02d:%02d", entry.whole(key) / 3600, entry.whole(key) / 60 % 60);
            default -> entry.whole(key) == 1 ? "" : "s";
        };
    }
}
