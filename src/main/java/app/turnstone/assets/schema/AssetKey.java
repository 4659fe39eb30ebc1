package app.turnstone.assets.schema;

import app.turnstone.assets.Asset;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * One key of an asset or of one of its entries.
 *
 * @param name without the entry's prefix; empty for the entry's own key, such as {@code Response_0}
 * @param names what a {@link Type#REFERENCE} names
 * @param fresh the value in a new entry; empty to leave the key out
 * @param absent what the game assumes without it
 * @param required whether the entry does not work without it
 * @param choices of a {@link Type#CHOICE}. For a {@link Type#LIST}, the form of its entries and the stem of their numbered keys
 * @param rare whether a form shows it only on request, or where it is set
 */
public record AssetKey(
        String name,
        Type type,
        @Nullable ReferenceKind names,
        String label,
        String fresh,
        String absent,
        boolean required,
        List<String> choices,
        boolean rare) {
    public enum Type {
        TEXT,
        WHOLE,
        NUMBER,
        BOOL,
        /** True by its presence among numbered keys, and by the value true in a list's entry. */
        MARK,
        CHOICE,
        COLOUR,
        /** Text for players, which stands in the language files. */
        WORDS,
        LIST,
        REFERENCE
    }

    static AssetKey of(List<String> row) {
        List<String> cells =
                Stream.concat(row.stream(), Stream.generate(() -> "")).limit(7).toList();
        ReferenceKind names = EnumUtils.getEnum(ReferenceKind.class, cells.get(2));
        List<String> options = List.of(StringUtils.split(cells.get(6)));
        boolean required = cells.get(5).equals("!");
        return new AssetKey(
                cells.get(1),
                names != null ? Type.REFERENCE : Type.valueOf(cells.get(2).toUpperCase(Locale.ROOT)),
                names,
                cells.get(3),
                cells.get(4),
                required ? "" : cells.get(5),
                required,
                options.stream().filter(option -> !option.equals("rare")).toList(),
                options.contains("rare"));
    }

    /** The form of a list's entries. */
    public String entryForm() {
        return choices.get(0);
    }

    /** Such as {@code Condition} in {@code Condition_0_Type}; empty for a list that has no numbered form. */
    public String stem() {
        return choices.size() > 1 ? choices.get(1) : "";
    }

    /** How this key names an asset: by GUID where it may and the asset has one, unless ids are in use there already. */
    public String spell(Asset asset, String old) {
        boolean byId = choices.contains("id")
                || asset.guid().isNone()
                || (!choices.contains("guid")
                        && asset.id() != 0
                        && NumberUtils.toInt(old.strip()) > 0
                        && asset.space() != IdSpace.OBJECT);
        if (byId && (asset.id() == 0 || choices.contains("guid"))) {
            throw new Refusal(asset.name() + " has no " + (asset.id() == 0 ? "legacy id" : "GUID")
                    + ", which the game needs here");
        }
        return byId ? Integer.toString(asset.id()) : asset.guid().toString();
    }

    public boolean isSwitch() {
        return type == Type.BOOL || type == Type.MARK;
    }
}
