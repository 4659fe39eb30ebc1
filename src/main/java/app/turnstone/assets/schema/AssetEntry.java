package app.turnstone.assets.schema;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.SpawnTableFile;
import app.turnstone.base.Refusal;
import app.turnstone.level.value.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** An asset's own keys, or one entry of one of its lists. It reads alike whether that list is numbered keys or dictionaries in brackets. */
public final class AssetEntry {
    private final AssetForm form;
    private final Dat keys;
    private final String prefix;
    private final @Nullable Position position;

    /** Where an entry stands in the entry above it. */
    public record Position(AssetEntry parent, AssetKey list, int index) {}

    private AssetEntry(AssetForm form, Dat keys, String prefix, @Nullable Position position) {
        this.keys = keys;
        this.prefix = prefix;
        this.position = position;
        AssetKey first = form.keys().isEmpty() ? null : form.keys().get(0);
        this.form = position != null && first != null && first.name().equals("Type")
                ? form.withType(
                        keys.text(prefix + "Type").orElse(first.absent()).strip())
                : form;
    }

    public static AssetEntry of(Asset asset) {
        return new AssetEntry(AssetForm.ofType(asset.type()), asset.body(), "", null);
    }

    public static AssetEntry of(DatFile file) {
        return new AssetEntry(AssetForm.ofType(file.type()), file.body(), "", null);
    }

    /** The entry at the same place in another version of the file. Refuses where that has none. */
    public AssetEntry in(DatFile file) {
        if (position == null) {
            return of(file);
        }
        List<AssetEntry> siblings = position.parent.in(file).entries(position.list);
        if (position.index >= siblings.size()) {
            throw new Refusal("The asset no longer has " + where());
        }
        return siblings.get(position.index);
    }

    public AssetForm form() {
        return form;
    }

    public boolean is(String formName) {
        return form.name().equals(formName);
    }

    public Optional<Position> position() {
        return Optional.ofNullable(position);
    }

    /** From 0; and 0 for the asset itself. */
    public int index() {
        return position == null ? 0 : position.index;
    }

    /** The dictionary that holds its keys, which numbered entries share. */
    public Dat dictionary() {
        return keys;
    }

    /** Whether it is a dictionary in a list, as against numbered keys. */
    public boolean isListed() {
        return position != null && prefix.isEmpty();
    }

    /** A key as the file spells it. */
    public String fullKey(String key) {
        return key.isEmpty() ? StringUtils.chop(prefix) : prefix.isEmpty() ? key : prefix + key;
    }

    /** The key of the language files that holds this text; empty where a listed entry names none. */
    public String textKey(String key) {
        return isListed() && key.isEmpty() ? keys.text("TextId").orElse("").strip() : fullKey(key);
    }

    public Dat get(String key) {
        return keys.get(fullKey(key));
    }

    public boolean has(String key) {
        return keys.has(fullKey(key));
    }

    /** The value in force, without the spaces round it. */
    public String text(String key) {
        Dat value = get(key);
        return value.isDictionary()
                ? value.text("GUID").orElse("").strip()
                : value.text()
                        .map(String::strip)
                        .orElseGet(() -> form.key(key).map(AssetKey::absent).orElse(""));
    }

    public int whole(String key) {
        return keys.integer(
                fullKey(key),
                form.key(key)
                        .map(AssetKey::absent)
                        .filter(NumberUtils::isParsable)
                        .map(NumberUtils::toInt)
                        .orElse(0));
    }

    public boolean isOn(String key) {
        Optional<AssetKey> known = form.key(key);
        boolean byPresence = !isListed()
                && known.filter(it -> it.type() == AssetKey.Type.MARK).isPresent();
        return byPresence
                ? has(key)
                : keys.bool(
                        fullKey(key),
                        known.filter(it -> it.absent().equals("true")).isPresent());
    }

    /** A choice as the table spells it; empty where the value is none of them. A comparison may also be a symbol. */
    public String choice(String key) {
        String text = text(key);
        List<String> choices = form.key(key).map(AssetKey::choices).orElse(List.of());
        int symbol = key.equals("Logic")
                ? List.of("==", "!=", "<", "<=", ">", ">=").indexOf(text.equals("=") ? "==" : text)
                : -1;
        return symbol >= 0
                ? choices.get(symbol)
                : choices.stream().filter(text::equalsIgnoreCase).findFirst().orElse("");
    }

    /** The asset that a key names. */
    public Optional<Asset> asset(String key, Catalogue catalogue) {
        return form.key(key).map(AssetKey::names).flatMap(kind -> kind.resolve(catalogue, text(key)));
    }

    public List<AssetKey> lists() {
        return form.keys().stream()
                .filter(key -> key.type() == AssetKey.Type.LIST)
                .toList();
    }

    /** None where its form has no such list. */
    public List<AssetEntry> entries(String list) {
        return form.key(list).map(this::entries).orElse(List.of());
    }

    /** Those that the game reads. A numbered list is cut off at 255 entries, and a spawn table at 4,096. */
    public List<AssetEntry> entries(AssetKey list) {
        Dat value = get(list.name());
        List<AssetEntry> entries = new ArrayList<>();
        if (value.isList() || value.isDictionary()) {
            List<Dat> items = value.isList()
                    ? value.items()
                    : value.keys().stream()
                            .flatMap(key -> value.get(key).items().stream())
                            .toList();
            items.forEach(item -> entries.add(new AssetEntry(
                    AssetForm.named(list.entryForm()), item, "", new Position(this, list, entries.size()))));
        } else if (!list.stem().isEmpty() && !(isListed() && !has(list.name()))) {
            int count = Math.min(whole(list.name()), is("Spawn") ? SpawnTableFile.MAX_ENTRIES : Limit.BYTE);
            for (int i = 0; i < count; i++) {
                entries.add(numbered(list, i));
            }
        }
        return entries;
    }

    /** The numbered entries that have keys, and that the game ignores because the count is too low. */
    public List<AssetEntry> beyondCount(AssetKey list) {
        if (list.stem().isEmpty() || get(list.name()).isList()) {
            return List.of();
        }
        int count = entries(list).size();
        return keys.keys().stream()
                .mapToInt(key -> indexIn(list, key))
                .filter(index -> index >= count)
                .distinct()
                .sorted()
                .mapToObj(index -> numbered(list, index))
                .toList();
    }

    /** Whether a key, as the file spells it, is one of its lists or belongs to an entry that they count. */
    public boolean isOfList(String key) {
        return lists().stream()
                .anyMatch(list -> key.equalsIgnoreCase(fullKey(list.name()))
                        || (indexIn(list, key) >= 0
                                && indexIn(list, key) < entries(list).size()));
    }

    /** The number of the list's entry that a key belongs to, or -1. */
    int indexIn(AssetKey list, String key) {
        String start = prefix + list.stem() + "_";
        if (!Strings.CI.startsWith(key, start)) {
            return -1;
        }
        String digits = StringUtils.substringBefore(key.substring(start.length()), '_');
        int index = NumberUtils.toInt(digits, -1);
        return digits.equals(Integer.toString(index)) ? index : -1;
    }

    /** Itself and every entry below it, each before its own entries. */
    public void walk(Consumer<AssetEntry> visit) {
        visit.accept(this);
        for (AssetKey key : form.keys()) {
            if (key.type() == AssetKey.Type.LIST) {
                entries(key).forEach(entry -> entry.walk(visit));
            }
        }
    }

    public List<AssetEntry> andBelow() {
        List<AssetEntry> all = new ArrayList<>();
        walk(all::add);
        return all;
    }

    /** Whether it is, or lies within, an entry of this form. */
    public boolean isWithin(String family) {
        return form.family().equals(family) || (position != null && position.parent.isWithin(family));
    }

    /** Where a key stands: {@code Condition_0_Nav}, or {@code Conditions[0].Nav}. */
    public String path(String key) {
        if (position == null) {
            return key;
        }
        return isListed()
                ? position.parent.path(position.list.name()) + "[" + position.index + "]"
                        + (key.isEmpty() ? "" : "." + key)
                : position.parent.path(position.list.stem() + "_" + position.index + (key.isEmpty() ? "" : "_" + key));
    }

    /** Such as "response 1, reward 0", numbered as in the file. Empty for the asset itself. */
    public String where() {
        if (position == null) {
            return "";
        }
        String above = position.parent.where();
        return (above.isEmpty() ? "" : above + ", ")
                + AssetForm.named(form.family()).label().toLowerCase(Locale.ROOT) + " " + position.index;
    }

    private AssetEntry numbered(AssetKey list, int index) {
        return new AssetEntry(
                AssetForm.named(list.entryForm()),
                keys,
                prefix + list.stem() + "_" + index + "_",
                new Position(this, list, index));
    }
}
