package app.turnstone.assets;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.regex.Pattern;

/** The text of a spawn table, in both of its syntaxes: a list of dictionaries, or a count with numbered keys. */
public final class SpawnTableFile {
    /** Many times the longest real table. */
    public static final int MAX_ENTRIES = 4096;

    private static final Pattern NUMBERED = Pattern.compile("(?i)Table_\\d+_(Spawn_ID|Asset_ID|GUID|Weight)");

    /** Every edit of an asset links all tables anew. */
    private static final Map<Dat, List<SpawnEntry>> CHILDREN = Collections.synchronizedMap(new WeakHashMap<>());

    private SpawnTableFile() {}

    /** The table's own entries, without those that other tables insert into it. */
    public static List<SpawnEntry> children(Dat body) {
        return CHILDREN.computeIfAbsent(body, unused -> entries(body, "Table"));
    }

    static boolean isCutShort(Dat body) {
        return body.integer("Tables", 0) > MAX_ENTRIES;
    }

    /** Its requests to be inserted into other tables. */
    static List<SpawnEntry> roots(Dat body) {
        return entries(body, "Root");
    }

    private static List<SpawnEntry> entries(Dat body, String kind) {
        Dat list = body.get(kind + "s");
        List<SpawnEntry> entries = new ArrayList<>();
        for (Dat item : list.items()) {
            boolean override = item.bool("IsOverride", false);
            SpawnEntry entry = new SpawnEntry(
                    item.id("LegacySpawnId"),
                    item.id("LegacyAssetId"),
                    item.guid("Guid"),
                    item.integer("Weight", override ? 1 : 0),
                    override);
            if (entry.hasTarget() && entry.weight() > 0) {
                entries.add(entry);
            }
        }
        int count = Math.min(body.integer(kind + "s", 0), MAX_ENTRIES);
        for (int i = 0; i < count; i++) {
            String prefix = kind + "_" + i + "_";
            boolean override = kind.equals("Root") && body.has(prefix + "Override");
            entries.add(new SpawnEntry(
                    body.id(prefix + "Spawn_ID"),
                    body.id(prefix + "Asset_ID"),
                    body.guid(prefix + "GUID"),
                    body.integer(prefix + "Weight", override ? 1 : 0),
                    override));
        }
        return List.copyOf(entries);
    }

    public static DatFile create(Guid guid, int id, List<SpawnEntry> children) {
        return withChildren(
                DatFile.parse(Bytes.utf8("GUID " + guid + "\nType Spawn\nID " + id + "\n\nTables\n[\n]\n")), children);
    }

    /** Changes the entries in the file's own syntax. Where only weights differ, nothing but those numbers is rewritten. */
    public static DatFile withChildren(DatFile file, List<SpawnEntry> children) {
        List<SpawnEntry> old = children(file.body());
        if (old.equals(children)) {
            return file;
        }
        if (children.size() > MAX_ENTRIES || isCutShort(file.body())) {
            throw new Refusal("A spawn table can have at most " + MAX_ENTRIES + " entries");
        }
        if (children.stream().anyMatch(child -> !old.contains(child) && child.weight() <= 0)) {
            throw new Refusal("A weight must be 1 or more");
        }
        // A list discards an entry without a target, so only numbered keys can express a chance of nothing.
        boolean list = file.body().get("Tables").isList() && children.stream().allMatch(SpawnEntry::hasTarget);
        DatFile result = list ? asList(file, old, children) : asNumbered(file, children);
        if (!children(result.body()).equals(children)) {
            throw new Refusal(
                    "The table's file has an unclosed quote or bracket, so the game would not read the change");
        }
        return result;
    }

    /** Keeps the text of the entries that stay, with their comments. */
    private static DatFile asList(DatFile file, List<SpawnEntry> old, List<SpawnEntry> children) {
        if (old.size() != file.body().get("Tables").items().size()) {
            return asList(emptyList(file), List.of(), children);
        }
        DatFile result = file;
        int kept = 0;
        for (SpawnEntry was : old) {
            Dat list = result.body().get("Tables");
            Dat.Entry entry = list.entries().get(kept);
            if (kept < children.size()
                    && was.withWeight(0).equals(children.get(kept).withWeight(0))) {
                result = was.equals(children.get(kept))
                        ? result
                        : put(
                                result,
                                entry.value(),
                                "Weight",
                                children.get(kept).weight());
                kept++;
            } else {
                result = result.remove(entry);
            }
        }
        List<String> added = children.subList(kept, children.size()).stream()
                .map(SpawnTableFile::dictionary)
                .toList();
        if (added.isEmpty()) {
            return result;
        }
        String lines = String.join("\n", added);
        return kept > 0
                ? result.append(result.body().get("Tables"), lines)
                : put(result, result.body(), "Tables", "\n[\n\t" + lines.replace("\n", "\n\t") + "\n]");
    }

    private static DatFile emptyList(DatFile file) {
        return put(file, file.body(), "Tables", "\n[\n]");
    }

    private static String dictionary(SpawnEntry child) {
        String target = child.tableId() != 0
                ? "LegacySpawnId " + child.tableId()
                : child.assetId() != 0 ? "LegacyAssetId " + child.assetId() : "Guid " + child.guid();
        return "{\n\t" + target + "\n\tWeight " + child.weight() + (child.isOverride() ? "\n\tIsOverride true" : "")
                + "\n}";
    }

    private static DatFile asNumbered(DatFile file, List<SpawnEntry> children) {
        Map<String, String> wanted = new LinkedHashMap<>();
        wanted.put("Tables", String.valueOf(children.size()));
        for (int i = 0; i < children.size(); i++) {
            SpawnEntry child = children.get(i);
            wanted.put("Table_" + i + "_Spawn_ID", String.valueOf(child.tableId()));
            wanted.put("Table_" + i + "_Asset_ID", String.valueOf(child.assetId()));
            wanted.put(
                    "Table_" + i + "_GUID",
                    child.guid().isNone() ? "0" : child.guid().toString());
            wanted.put("Table_" + i + "_Weight", String.valueOf(child.weight()));
        }
        wanted.entrySet()
                .removeIf(pair -> pair.getValue().equals("0") && !pair.getKey().equals("Tables"));
        DatFile result = file.remove(
                file.body(),
                key -> NUMBERED.matcher(key).matches()
                        && wanted.keySet().stream().noneMatch(key::equalsIgnoreCase));
        for (Map.Entry<String, String> pair : wanted.entrySet()) {
            if (!result.body().text(pair.getKey()).equals(Optional.of(pair.getValue()))) {
                result = put(result, result.body(), pair.getKey(), pair.getValue());
            }
        }
        return result;
    }

    private static DatFile put(DatFile file, Dat dictionary, String key, Object value) {
        String lines = (key + " " + value).replace(" \n", "\n");
        Dat.Entry entry = dictionary.entry(key);
        return entry == null ? file.append(dictionary, lines) : file.replace(entry, lines);
    }
}
