package app.turnstone.diff;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.DatTree;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.EntryEdits;
import app.turnstone.assets.schema.EntryPairs;
import app.turnstone.base.Blob;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.links.AssetFiles;
import app.turnstone.links.EntryWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.pcollections.TreePSet;

/** Finds what differs in the map's text assets and language files, by key and by entry. */
public final class AssetChanges {
    private static final int SHOWN = 5;
    private static final int LONGEST = 60;

    private final AssetDraft before;
    private final AssetDraft after;
    private final EntryWords was;
    private final EntryWords is;
    private final List<String> found = new ArrayList<>();

    private AssetChanges(AssetDraft before, AssetDraft after, EntryWords was, EntryWords is) {
        this.before = before;
        this.after = after;
        this.was = was;
        this.is = is;
    }

    /** A row for each asset, such as "Frost Guns: JK47 12% → 4%". Its {@code after} lists every difference. */
    public static List<SettingChange> between(Level a, Level b, Catalogue catalogue) {
        EntryWords was = new EntryWords(a, catalogue);
        EntryWords is = new EntryWords(b, catalogue);
        List<SettingChange> rows = new ArrayList<>();
        for (String path : b.changedSince(a).stream()
                .filter(AssetFiles::isText)
                .map(file -> AssetFiles.ownerOf(b.has(file) ? b : a, file.path()))
                .distinct()
                .toList()) {
            Optional<AssetDraft> old = AssetFiles.read(a, path);
            Optional<AssetDraft> now = AssetFiles.read(b, path);
            List<LevelFile<Blob>> files = Stream.concat(old.stream(), now.stream())
                    .flatMap(draft -> AssetFiles.of(draft).stream())
                    .distinct()
                    .toList();
            BiFunction<Change.End, Level, Level> copy = (end, level) -> files.stream()
                    .reduce(level, (next, file) -> next.withPartOf(end.of(a, b), file), (first, second) -> second);
            if (old.isPresent() && now.isPresent()) {
                List<String> changes = new AssetChanges(old.get(), now.get(), was, is).all();
                String name = AssetFiles.name(now.get());
                if (!changes.isEmpty()) {
                    rows.add(new SettingChange(
                            path,
                            name,
                            "",
                            String.join("; ", changes),
                            name + ": " + Words.some(changes, SHOWN),
                            copy));
                }
            } else if (a.has(LevelFile.carried(path)) != b.has(LevelFile.carried(path))) {
                old.or(() -> now)
                        .filter(draft -> !draft.file().type().isEmpty())
                        .map(draft -> draft.root().form().label() + " " + AssetFiles.name(draft))
                        .ifPresent(name -> rows.add(new SettingChange(
                                path,
                                name,
                                old.isPresent() ? "present" : SettingChange.UNSET,
                                old.isPresent() ? SettingChange.UNSET : "present",
                                name + (old.isPresent() ? " removed" : " added"),
                                copy)));
            }
        }
        return rows;
    }

    private List<String> all() {
        values(
                "",
                "",
                flat(before.file().root().get("Metadata")),
                flat(after.file().root().get("Metadata")),
                (side, key) -> Optional.empty());
        compare(before.root(), after.root());
        return found;
    }

    private void compare(AssetEntry old, AssetEntry now) {
        String where = now.where().isEmpty() ? "" : now.where() + ", ";
        if (!now.form().sentence().isEmpty()
                && !was.sentence(old).equals(is.sentence(now))
                && !own(old, old.dictionary()).equals(own(now, now.dictionary()))) {
            found.add(now.where() + ": " + was.sentence(old) + " → " + is.sentence(now));
        } else {
            values(
                    where,
                    "",
                    own(old, old.dictionary()),
                    own(now, now.dictionary()),
                    (end, key) -> end.of(old, now).form().keys().stream()
                            .filter(known -> known.names() != null
                                    && known.name().equalsIgnoreCase(key)
                                    && end.of(old, now).get(key).text().isPresent())
                            .findFirst()
                            .map(known -> end.of(was, is).value(end.of(old, now), known.name())));
        }
        for (String language : now.isListed()
                ? Set.<String>of()
                : TreePSet.from(before.languages().keySet())
                        .plusAll(after.languages().keySet())) {
            values(
                    where,
                    language.equals(AssetDraft.ENGLISH) ? "" : " in " + language,
                    own(old, before.language(language).root()),
                    own(now, after.language(language).root()),
                    (end, key) -> Optional.empty());
        }
        now.lists()
                .forEach(list -> entries(
                        old.entries(list),
                        now.entries(list),
                        where + list.label().toLowerCase(Locale.ROOT)));
    }

    private void entries(List<AssetEntry> old, List<AssetEntry> now, String list) {
        List<Integer> origins = EntryPairs.origins(before, old, after, now);
        List<Integer> kept =
                origins.stream().filter(index -> index != EntryEdits.BLANK).toList();
        for (AssetEntry entry : now) {
            int origin = origins.get(entry.index());
            if (origin == EntryEdits.BLANK) {
                found.add(
                        entry.is("Table")
                                ? is.title(entry) + " 0% → " + EntryWords.share(entry)
                                : "added " + describe(is, after, entry));
            } else if (!entry.is("Table")) {
                compare(old.get(origin), entry);
            } else if (old.get(origin).whole("Weight") != entry.whole("Weight")) {
                String from = EntryWords.share(old.get(origin));
                found.add(is.title(entry) + " "
                        + (from.equals(EntryWords.share(entry))
                                ? "weight " + old.get(origin).whole("Weight") + " → " + entry.whole("Weight")
                                : from + " → " + EntryWords.share(entry)));
            }
        }
        old.stream()
                .filter(entry -> !kept.contains(entry.index()))
                .forEach(entry -> found.add(
                        entry.is("Table")
                                ? was.title(entry) + " " + EntryWords.share(entry) + " → 0%"
                                : "removed " + describe(was, before, entry)));
        if (!kept.equals(kept.stream().sorted().toList())) {
            found.add(list + " in another order");
        }
    }

    private static String describe(EntryWords words, AssetDraft draft, AssetEntry entry) {
        String says = entry.form().sentence().isEmpty()
                ? draft.language(AssetDraft.ENGLISH)
                        .text(entry.textKey(""))
                        .map(EntryWords::plain)
                        .orElse("")
                : words.sentence(entry);
        return entry.where() + (says.isEmpty() ? "" : " (" + StringUtils.abbreviate(says, "…", LONGEST) + ")");
    }

    private void values(
            String where,
            String language,
            Map<String, String> old,
            Map<String, String> now,
            BiFunction<Change.End, String, Optional<String>> named) {
        Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        keys.addAll(now.keySet());
        keys.addAll(old.keySet());
        for (String key : keys) {
            if (!Objects.equals(old.get(key), now.get(key))) {
                found.add(SettingChange.of(
                                LevelFile.carried(after.path()),
                                where + (key.isEmpty() ? "text" : key) + language,
                                named.apply(Change.End.BEFORE, key).orElse(old.getOrDefault(key, SettingChange.UNSET)),
                                named.apply(Change.End.AFTER, key).orElse(now.getOrDefault(key, SettingChange.UNSET)),
                                (end, level) -> level)
                        .describe());
            }
        }
    }

    /** The values of an entry in one dictionary, without its prefix, and without those of its own lists' entries. */
    private static Map<String, String> own(AssetEntry entry, Dat dictionary) {
        String prefix = entry.fullKey("");
        Map<String, String> own = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        flat(dictionary).forEach((key, value) -> {
            if ((prefix.isEmpty() || key.equalsIgnoreCase(prefix) || Strings.CI.startsWith(key, prefix + "_"))
                    && !entry.isOfList(key)) {
                own.put(Strings.CS.removeStart(key.substring(prefix.length()), "_"), value);
            }
        });
        return own;
    }

    private static Map<String, String> flat(Dat dictionary) {
        Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        dictionary.keys().stream()
                .filter(key -> !key.equalsIgnoreCase("Metadata"))
                .forEach(key -> values.put(
                        key,
                        StringUtils.defaultIfBlank(
                                DatTree.toJson(dictionary.get(key)).text().strip(), "set")));
        return values;
    }
}
