package app.turnstone.patch.group;

import app.turnstone.things.ThingId;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One named group as it stands in a level.
 *
 * @param missing the entries that name nothing in it: by key, what the thing was called
 */
public record ThingGroup(
        String name, boolean hidden, boolean locked, Set<ThingId> members, Map<String, String> missing) {
    /** Such as "Pine (tree 5 at 1, 30, 7)". */
    public List<String> describeMissing() {
        return missing.entrySet().stream()
                .map(entry -> entry.getValue() + " (" + entry.getKey() + ")")
                .toList();
    }
}
