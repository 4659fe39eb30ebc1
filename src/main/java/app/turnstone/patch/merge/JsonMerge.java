package app.turnstone.patch.merge;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonText;
import app.turnstone.config.json.Mistake;
import app.turnstone.config.json.Syntax;
import app.turnstone.format.Formats;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.TeamFile;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeFormatter;
import org.eclipse.jgit.merge.MergeResult;

/** Merges JSON files by key. The result is our text, with their changes spliced in. */
final class JsonMerge {
    /** The members by which the entries of a list of objects are known. */
    private static final List<String> IDENTITIES = List.of("id", "vehicleid", "table_id", "name");

    private final Merging merging;
    private final LevelFile<?> file;

    private JsonMerge(Merging merging, LevelFile<?> file) {
        this.merging = merging;
        this.file = file;
    }

    static void config(Merging merging) {
        new JsonMerge(merging, LevelFile.CONFIG)
                .merge()
                .ifPresent(
                        bytes -> merging.result = merging.result.withPart(Part.ofConfig(ConfigDocument.parse(bytes))));
    }

    static void carried(Merging merging, LevelFile<Blob> file) {
        new JsonMerge(merging, file).merge().ifPresent(bytes -> merging.result = merging.result.with(file, bytes));
    }

    /** Gives the merged text, or settles the file whole where one side changed nothing or wrote no JSON. */
    private Optional<Bytes> merge() {
        if (!merging.changed(Side.OURS, file)
                || !merging.changed(Side.THEIRS, file)
                || !merging.levels.ours().has(file)
                || !merging.levels.theirs().has(file)) {
            merging.whole(file);
            return Optional.empty();
        }
        ThreeVersions<Bytes> files = merging.levels.map(level -> level.has(file)
                ? Formats.encode(level.part(file)).read(ConfigDocument.MAX_BYTES)
                : ConfigDocument.EMPTY.bytes());
        ThreeVersions<Optional<JsonText>> texts = files.map(JsonMerge::parsed);
        if (texts.stream().anyMatch(Optional::isEmpty)) {
            merging.whole(file);
            return Optional.empty();
        }
        Json merged =
                value("", texts.map(text -> text.map(it -> it.root().value()))).orElseThrow();
        // A merge of the lines keeps their comments too, so it is used where it comes to the same.
        return Optional.of(byLines(files)
                .flatMap(JsonMerge::parsed)
                .filter(text -> same(text.root().value(), merged))
                .orElseGet(() -> spliced(texts.ours().orElseThrow(), JsonText::root, merged))
                .source()
                .bytes());
    }

    private static Optional<JsonText> parsed(Bytes bytes) {
        try {
            return Optional.of(JsonText.parse(EncodedText.decode(bytes), TeamFile.MAX_VALUES))
                    .filter(text -> text.root().isObject());
        } catch (Mistake mistake) {
            return Optional.empty();
        }
    }

    private static Optional<Bytes> byLines(ThreeVersions<Bytes> files) {
        ThreeVersions<RawText> lines = files.map(bytes -> new RawText(bytes.array()));
        MergeResult<RawText> result =
                new MergeAlgorithm().merge(RawTextComparator.DEFAULT, lines.base(), lines.ours(), lines.theirs());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Uncheck.run(() -> new MergeFormatter().formatMerge(out, result, "", "", "", StandardCharsets.UTF_8));
        return result.containsConflicts() ? Optional.empty() : Optional.of(Bytes.wrap(out.toByteArray()));
    }

    private Optional<Json> value(String path, ThreeVersions<Optional<Json>> values) {
        Optional<Side> winner = values.winner((a, b) ->
                a.isPresent() ? b.filter(other -> same(a.get(), other)).isPresent() : b.isEmpty());
        if (winner.isPresent()) {
            return values.get(winner.get());
        }
        List<Json> present = values.stream().flatMap(Optional::stream).toList();
        // A list or dictionary goes with its last entry, so one that is absent counts as empty.
        boolean container = !path.contains(", ")
                || (values.ours().isPresent() && values.theirs().isPresent());
        if (container && present.stream().allMatch(Json.Obj.class::isInstance)) {
            Map<String, Json> members = new LinkedHashMap<>();
            ThreeVersions.byKey(
                            values.map(it -> List.copyOf(
                                    it.map(Json::members).orElse(Map.of()).entrySet())),
                            member -> path.isEmpty() ? member.getKey().toLowerCase(Locale.ROOT) : member.getKey(),
                            member -> {
                                String key = member.ours()
                                        .or(member::theirs)
                                        .orElseThrow()
                                        .getKey();
                                return value(
                                                path.isEmpty() ? key : path + ", " + key,
                                                member.map(it -> it.map(Map.Entry::getValue)))
                                        .map(merged -> Map.entry(key, merged));
                            })
                    .forEach(member -> members.put(member.getKey(), member.getValue()));
            return Optional.of(Json.object(members));
        } else if (container && present.stream().allMatch(Json.Arr.class::isInstance)) {
            List<Json> base = values.base().map(Json::items).orElse(List.of());
            return Optional.of(Json.list(ThreeVersions.byKey(
                            values.map(it -> identified(it.map(Json::items).orElse(List.of()), base)),
                            Map.Entry::getKey,
                            item -> {
                                String key = item.ours()
                                        .or(item::theirs)
                                        .orElseThrow()
                                        .getKey();
                                return value(path + ", " + key, item.map(it -> it.map(Map.Entry::getValue)))
                                        .map(merged -> Map.entry(key, merged));
                            })
                    .stream()
                    .map(Map.Entry::getValue)
                    .toList()));
        }
        ThreeVersions<String> texts = values.map(it -> it.map(Json::toString).orElse("removed"));
        return values.get(merging.decide(file, path, texts.ours(), texts.theirs()));
    }

    /** An object that stands where one of the base has gone is that one, with the member that it is known by changed. */
    private static List<Map.Entry<String, Json>> identified(List<Json> items, List<Json> base) {
        Set<String> known = base.stream().map(JsonMerge::identity).collect(Collectors.toSet());
        Set<String> kept = items.stream().map(JsonMerge::identity).collect(Collectors.toSet());
        return IntStream.range(0, items.size())
                .mapToObj(i -> {
                    Json item = items.get(i);
                    boolean replaces = item instanceof Json.Obj
                            && !known.contains(identity(item))
                            && i < base.size()
                            && !kept.contains(identity(base.get(i)));
                    return Map.entry(identity(replaces ? base.get(i) : item), item);
                })
                .toList();
    }

    private static String identity(Json item) {
        return IDENTITIES.stream()
                .flatMap(name -> item.members().entrySet().stream()
                        .filter(member -> member.getKey().equalsIgnoreCase(name)))
                .findFirst()
                .map(Map.Entry::getValue)
                .orElse(item)
                .text();
    }

    /** However numbers are spelled, and members ordered. */
    private static boolean same(Json a, Json b) {
        if (a instanceof Json.Num one && b instanceof Json.Num other) {
            return one.equals(other) || (!(one.isWhole() && other.isWhole()) && one.value() == other.value());
        } else if (a instanceof Json.Obj && b instanceof Json.Obj) {
            return a.members().keySet().equals(b.members().keySet())
                    && a.members().keySet().stream().allMatch(key -> same(a.get(key), b.get(key)));
        } else if (a instanceof Json.Arr && b instanceof Json.Arr) {
            return a.items().size() == b.items().size()
                    && IntStream.range(0, a.items().size())
                            .allMatch(i -> same(a.items().get(i), b.items().get(i)));
        }
        return a.equals(b);
    }

    /** Each splice parses the text again, so a node is found anew by {@code at}. */
    private static JsonText spliced(JsonText start, Function<JsonText, Syntax> at, Json wanted) {
        Syntax node = at.apply(start);
        if (same(node.value(), wanted)) {
            return start;
        } else if (!node.isObject() || !(wanted instanceof Json.Obj)) {
            return start.replace(node, wanted);
        }
        JsonText text = start;
        for (int i = node.entries().size() - 1; i >= 0; i--) {
            int index = i;
            Json value = wanted.members().get(node.entries().get(i).key());
            text = value == null
                    ? text.remove(at.apply(text), i)
                    : spliced(text, now -> at.apply(now).entries().get(index).node(), value);
        }
        for (Map.Entry<String, Json> member : wanted.members().entrySet()) {
            if (!node.value().members().containsKey(member.getKey())) {
                text = text.insert(at.apply(text), at.apply(text).entries().size(), member.getKey(), member.getValue());
            }
        }
        return text;
    }
}
