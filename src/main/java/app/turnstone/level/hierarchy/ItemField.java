package app.turnstone.level.hierarchy;

import app.turnstone.base.Guid;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One of an item type's own keys.
 *
 * @param fresh the text in a newly created item; null for a key that the game leaves out of one
 * @param absent the text that the game assumes where the key is missing
 * @param members the names of an {@link Type#ENUM}
 */
public record ItemField(
        String key, String label, Type type, @Nullable String fresh, String absent, List<String> members) {
    /** A {@code COLOUR}'s text is its four channels, separated by spaces; a {@code REFERENCE}'s is its GUID. */
    public enum Type {
        BOOL,
        U16,
        U32,
        I32,
        FLOAT,
        TEXT,
        ENUM,
        GUID,
        ID_OR_GUID,
        REFERENCE,
        COLOUR
    }

    static ItemField of(String key, String label, Type type, String fresh) {
        return new ItemField(key, label, type, fresh, fresh, List.of());
    }

    static ItemField bool(String key, String label, boolean fresh) {
        return of(key, label, Type.BOOL, Boolean.toString(fresh));
    }

    static ItemField number(String key, String label, String fresh) {
        return of(key, label, Type.FLOAT, fresh);
    }

    static ItemField text(String key, String label) {
        return of(key, label, Type.TEXT, "");
    }

    static ItemField guid(String key, String label) {
        return of(key, label, Type.GUID, Guid.NONE.toString());
    }

    static ItemField idOrGuid(String key, String label) {
        return of(key, label, Type.ID_OR_GUID, "0");
    }

    /** {@code members} is separated by spaces; an absent key means the first. */
    static ItemField choice(String key, String label, String fresh, String members) {
        List<String> names = List.of(StringUtils.split(members));
        return new ItemField(key, label, Type.ENUM, fresh, names.get(0), names);
    }

    ItemField whenAbsent(String text) {
        return new ItemField(key, label, type, fresh, text, members);
    }

    ItemField leftOutWhenNew() {
        return new ItemField(key, label, type, null, absent, members);
    }
}
