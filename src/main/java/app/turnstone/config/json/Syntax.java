package app.turnstone.config.json;

import java.util.List;

/**
 * A value where it stands in a text: the characters from {@code start} up to {@code end}.
 *
 * @param entries a list's items or an object's members as written, repeated keys included
 */
public record Syntax(Json value, int start, int end, List<Entry> entries) {
    /**
     * One member or item.
     *
     * @param key empty in a list, where {@code start} and {@code keyEnd} are the value's start
     * @param comma where the comma after the value stands, or -1
     */
    public record Entry(String key, int start, int keyEnd, Syntax node, int comma) {
        /** Just past the value, or past its comma. */
        int end() {
            return comma < 0 ? node.end() : comma + 1;
        }
    }

    public boolean isObject() {
        return value instanceof Json.Obj;
    }

    public boolean isContainer() {
        return isObject() || value instanceof Json.Arr;
    }
}
