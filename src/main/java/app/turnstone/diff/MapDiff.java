package app.turnstone.diff;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Blob;
import app.turnstone.base.Words;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.store.snapshot.Difference;
import app.turnstone.things.Things;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/** What became of one level in another. They may have been loaded apart. */
public record MapDiff(
        SortedMap<String, Difference> files,
        List<SettingChange> settings,
        List<ThingChange> things,
        List<TileChange> terrain) {
    public static final MapDiff NONE = new MapDiff(new TreeMap<>(), List.of(), List.of(), List.of());

    /** The catalogue gives names. */
    public static MapDiff between(Level a, Level b, Catalogue catalogue) {
        SortedMap<String, Difference> files = new TreeMap<>();
        // With the equal files shared, each comparison below can skip what is the same object.
        Level after = b;
        for (LevelFile<?> file : b.changedSince(a)) {
            if (a.has(file) != b.has(file)) {
                files.put(file.path(), b.has(file) ? Difference.ADDED : Difference.REMOVED);
            } else if (a.has(file) && sameBytes(a.part(file), b.part(file))) {
                after = after.withPartOf(a, file);
            } else if (a.has(file)) {
                files.put(file.path(), Difference.CHANGED);
            }
        }
        return files.isEmpty()
                ? NONE
                : new MapDiff(
                        files,
                        SettingChange.between(a, after),
                        ThingMatcher.between(new Things(a, catalogue), new Things(after, catalogue)),
                        TileChange.between(a, after));
    }

    /** A few words for each sort of difference, such as "3 trees moved". */
    public List<String> digest() {
        List<String> parts =
                new ArrayList<>(settings.stream().map(SettingChange::describe).toList());
        thingGroups().forEach((title, group) -> parts.add(title));
        terrain.forEach(tile -> parts.add(tile.describe()));
        return parts;
    }

    /** The things by kind and by what became of them, under titles such as "3 trees moved". */
    public Map<String, List<ThingChange>> thingGroups() {
        Map<String, List<ThingChange>> groups = new LinkedHashMap<>();
        things.stream()
                .sorted(Comparator.comparing(ThingChange::kind).thenComparing(ThingChange::how))
                .collect(Collectors.groupingBy(
                        change -> List.of(change.kind(), change.how()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(group -> groups.put(
                        Words.count(group.size(), group.get(0).kind().label().toLowerCase(Locale.ROOT)) + " "
                                + group.get(0).how().label(),
                        group));
        return groups;
    }

    private static boolean sameBytes(Part<?> one, Part<?> other) {
        Blob a = Formats.encode(one);
        Blob b = Formats.encode(other);
        if (a.size() != b.size()) {
            return false;
        }
        try (InputStream first = a.open();
                InputStream second = b.open()) {
            return IOUtils.contentEquals(first, second);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
