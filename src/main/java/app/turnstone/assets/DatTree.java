package app.turnstone.assets;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads and changes the values of an asset's file by their path: keys, and indices in lists. Values pass as JSON, in
 * which every leaf is text. An edit rewrites only the value that it is about.
 */
public final class DatTree {
    private DatTree() {}

    /** One with nothing in it where there is no such value. The path starts at the asset's own keys. */
    public static Dat at(DatFile file, List<?> path) {
        Dat value = file.body();
        for (Object step : path) {
            value = entry(value, step).map(Dat.Entry::value).orElse(Dat.FLAG);
        }
        return value;
    }

    /** Null JSON removes the value, and an index just past the end adds to a list. */
    public static DatFile with(DatFile file, List<?> path, Json value) {
        DatFile result = spliced(
                file,
                file.root().get("Asset").isDictionary()
                        ? Stream.concat(Stream.of("Asset"), path.stream()).toList()
                        : path,
                value);
        if (!value.isNull() && !toJson(at(result, path)).equals(value)) {
            throw new Refusal(
                    "The asset's file has an unclosed quote or bracket, so the game would not read the change");
        }
        return result;
    }

    public static Json toJson(Dat value) {
        Map<String, Json> members = new LinkedHashMap<>();
        value.keys().forEach(key -> members.put(key, toJson(value.get(key))));
        return value.isDictionary()
                ? Json.object(members)
                : value.isList()
                        ? Json.list(value.items().stream().map(DatTree::toJson).toList())
                        : Json.of(value.text().orElse(""));
    }

    /** A new asset of a class in SDG.Unturned. */
    public static DatFile create(Guid guid, String type, Json body) {
        Map<String, Json> metadata = new TreeMap<>(Map.of(
                "GUID",
                Json.of(guid.toString()),
                "Type",
                Json.of("SDG.Unturned." + type
                        + ", Assembly-CSharp, Version=0.0.0.0, Culture=neutral, PublicKeyToken=null")));
        return DatFile.parse(Bytes.utf8(lines("Metadata", Json.object(metadata)) + "\n" + lines("Asset", body) + "\n"));
    }

    private static DatFile spliced(DatFile file, List<?> path, Json value) {
        List<?> above = path.subList(0, path.size() - 1);
        Object step = path.get(path.size() - 1);
        Dat parent = file.root();
        for (Object each : above) {
            parent = entry(parent, each).map(Dat.Entry::value).orElse(Dat.FLAG);
        }
        Optional<Dat.Entry> old = entry(parent, step);
        if (value.isNull()) {
            return step instanceof String key
                    ? file.remove(parent, key::equalsIgnoreCase)
                    : old.map(file::remove).orElse(file);
        } else if (old.isPresent()) {
            return file.replace(old.get(), lines(step, value));
        } else if (above.isEmpty() || (!parent.entries().isEmpty() && parent.isList() == (step instanceof Integer))) {
            return file.append(parent, lines(step, value));
        }
        return spliced(
                file, above, step instanceof String key ? Json.object(Map.of(key, value)) : Json.list(List.of(value)));
    }

    private static Optional<Dat.Entry> entry(Dat parent, Object step) {
        return step instanceof Integer index
                ? parent.entries().stream()
                        .filter(item -> parent.isList())
                        .skip(index)
                        .findFirst()
                : Optional.ofNullable(parent.entry(step.toString()));
    }

    /** Every opening bracket gets a line of its own, as the game needs. */
    private static String lines(Object step, Json value) {
        String key = step instanceof String name ? name.matches("\\w+") ? name : DatFile.quote(name) : "";
        if (value instanceof Json.Str text) {
            return (key + " " + (text.value().matches("[\\w.-]+") ? text.value() : DatFile.quote(text.value())))
                    .strip();
        }
        String inner = Stream.concat(
                        value.items().stream().map(item -> lines(0, item)),
                        value.members().entrySet().stream().map(member -> lines(member.getKey(), member.getValue())))
                .map(entry -> "\n\t" + entry.replace("\n", "\n\t"))
                .collect(Collectors.joining());
        return (key + (value instanceof Json.Arr ? "\n[" + inner + "\n]" : "\n{" + inner + "\n}")).strip();
    }
}
