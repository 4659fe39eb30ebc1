package app.turnstone.assets.schema;

import app.turnstone.assets.Dat;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A value of an asset that names something.
 *
 * @param value as written, without a count such as "x 3"
 */
public record NamedValue(AssetEntry entry, AssetKey key, ReferenceKind kind, String value) {
    /** All of an asset's, in both forms of its lists. Values that mean none or any are left out. */
    public static List<NamedValue> in(AssetEntry root) {
        List<NamedValue> found = new ArrayList<>();
        root.walk(entry -> {
            for (AssetKey key : entry.form().keys()) {
                ReferenceKind kind = key.names();
                if (kind != null) {
                    Dat value = entry.get(key.name());
                    for (Dat item : value.isList() ? value.items() : List.of(value)) {
                        String text = textOf(item, kind);
                        if (!text.isEmpty() && !kind.normalise(text).isEmpty()) {
                            found.add(new NamedValue(entry, key, kind, text));
                        }
                    }
                }
            }
        });
        return found;
    }

    /** The id, GUID or name in a value, which may be a dictionary. */
    public static String textOf(Dat item, ReferenceKind kind) {
        String text = (item.isDictionary() ? item.text("GUID").or(() -> item.text("ID")) : item.text()).orElse("");
        return kind == ReferenceKind.ITEM ? StringUtils.substringBefore(text.strip(), ' ') : text;
    }
}
