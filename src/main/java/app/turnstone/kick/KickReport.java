package app.turnstone.kick;

import app.turnstone.base.Digest;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.MapVersion;
import app.turnstone.edit.mapinfo.MapText;
import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelHash;
import app.turnstone.store.StoredMap;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * Why a server refuses a player's copy of a map.
 *
 * @param same whether the two are known to have the same level hash
 * @param notes what else bears on the kick, or on how far the comparison can be trusted
 */
public record KickReport(boolean same, String verdict, List<Mismatch> mismatches, List<String> notes) {
    /** {@code entry} is the name in the game's log. */
    public record Mismatch(String entry, String file, String why) {}

    /** {@code snapshots} gives those of a map's folder, in which the other side may be recognised. */
    public static KickReport between(HashSide a, HashSide b, Function<Path, Snapshots> snapshots) {
        HashLog ours = a.loadLike(b);
        HashLog theirs = b.loadLike(a);
        Map<String, LevelHash.Entry> left = byLabel(ours);
        Map<String, LevelHash.Entry> right = byLabel(theirs);
        List<Mismatch> found = new ArrayList<>();
        MismatchCauses causes = new MismatchCauses(a, b);
        Stream.concat(left.keySet().stream(), right.keySet().stream())
                .distinct()
                .forEach(key -> {
                    LevelHash.Entry one = left.get(key);
                    LevelHash.Entry other = right.get(key);
                    LevelHash.Entry any = Objects.requireNonNullElse(one, other);
                    if ((one != null && other != null)
                            ? !one.digest().equals(other.digest())
                            : (one == null ? ours : theirs).isComplete()) {
                        found.add(new Mismatch(
                                any.label(),
                                any.path(),
                                causes.explain(
                                        any.path(),
                                        one == null ? null : one.digest(),
                                        other == null ? null : other.digest(),
                                        !key.endsWith("#1"))));
                    }
                });
        if (!left.keySet().stream()
                .filter(right::containsKey)
                .toList()
                .equals(right.keySet().stream().filter(left::containsKey).toList())) {
            found.add(
                    new Mismatch(
                            "(order)",
                            LevelFile.HIERARCHY.path(),
                            "The entries come in a different order: the tiles, or the Landscape and foliage items, are listed differently"));
        }
        List<String> notes = new ArrayList<>(notesOn(a, ours));
        notes.addAll(notesOn(b, theirs));
        if (a.map().isPresent() && b.map().isPresent()) {
            differingAssets(a.map().get(), b.map().get()).ifPresent(notes::add);
            List<String> versions = Stream.of(a, b)
                    .map(side -> side.map().orElseThrow().level().config().version())
                    .toList();
            if (versions.stream()
                            .map(text -> MapVersion.parse(text)
                                    .map(MapVersion::packed)
                                    .orElse(0))
                            .distinct()
                            .count()
                    > 1) {
                notes.add("The versions differ too (" + String.join(" and ", versions)
                        + "), which a server refuses on its own.");
            }
        }
        boolean known = ours.combined().isPresent() && theirs.combined().isPresent();
        boolean same = found.isEmpty() && known && ours.combined().equals(theirs.combined());
        if (known && !same) {
            Set<String> differing = found.stream().map(Mismatch::file).collect(Collectors.toSet());
            a.map()
                    .flatMap(map -> recognise(b.name(), theirs, differing, map, snapshots))
                    .or(() -> b.map().flatMap(map -> recognise(a.name(), ours, differing, map, snapshots)))
                    .ifPresent(note -> notes.add(0, note));
        }
        String verdict = same
                ? "The level hashes are the same (" + ours.combined().orElseThrow()
                        + "), so the level's files are not the cause of a kick. Assets are compared apart from them."
                : !found.isEmpty()
                        ? "The level hashes differ, in " + found.size() + (found.size() == 1 ? " entry." : " entries.")
                        : known
                                ? "The level hashes differ, in an entry that the log leaves out."
                                : "No difference shows, but the log is incomplete.";
        return new KickReport(same, verdict, List.copyOf(found), List.copyOf(notes));
    }

    private static Optional<String> recognise(
            String name, HashLog load, Set<String> differing, StoredMap map, Function<Path, Snapshots> snapshots) {
        try {
            return EarlierVersion.of(name, load, differing, map, snapshots.apply(map.folder()));
        } catch (IOException | UncheckedIOException | Refusal e) {
            return Optional.of("The snapshots of " + map.name() + " could not be searched for an earlier version: "
                    + Refusal.describe(e));
        }
    }

    /** As plain text, for a terminal or a message. */
    public List<String> lines() {
        return Stream.of(
                        Stream.of(verdict),
                        mismatches.stream()
                                .map(it -> "  " + it.entry + (it.file.equals(it.entry) ? "" : " (" + it.file + ")")
                                        + ": " + it.why),
                        notes.stream())
                .flatMap(lines -> lines)
                .toList();
    }

    /** Not by index, since one missing file shifts all after it. A tile that is listed twice has its files twice. */
    private static Map<String, LevelHash.Entry> byLabel(HashLog load) {
        Map<String, Integer> seen = new HashMap<>();
        Map<String, LevelHash.Entry> entries = new LinkedHashMap<>();
        load.entries()
                .forEach(entry -> entries.put(entry.label() + "#" + seen.merge(entry.label(), 1, Integer::sum), entry));
        return entries;
    }

    private static List<String> notesOn(HashSide side, HashLog load) {
        List<String> notes = new ArrayList<>();
        String name = "The log for " + side.name();
        if (side.loads().size() > 1) {
            notes.add(name + " holds " + side.loads().size() + " loads. This compares number "
                    + (side.loads().lastIndexOf(load) + 1) + ", the last that looks like this map.");
        }
        if (!load.isComplete()) {
            notes.add(name
                    + (load.combined().isPresent()
                            ? " does not add up to its \"Combined level hash\": lines are missing or altered"
                            : " stops before its \"Combined level hash\" line")
                    + ". Entries that it lacks were not compared.");
        }
        return notes;
    }

    /** A server compares the text of an asset when a player first meets it, and its master bundle if that has a hash file. */
    private static Optional<String> differingAssets(StoredMap one, StoredMap other) {
        BiFunction<StoredMap, String, Optional<Digest>> digest = (map, path) ->
                Optional.ofNullable(map.files().get(path)).map(file -> Uncheck.get(() -> file.digest(Long.MAX_VALUE)));
        List<String> differing = Stream.of(one, other)
                .flatMap(map -> map.level().carriedUnder("Bundles/").keySet().stream())
                .distinct()
                .filter(path -> FilenameUtils.isExtension(path, "dat", "asset", "hash", "masterbundle"))
                .filter(path -> !MapText.LANGUAGES.contains(FilenameUtils.getBaseName(path))
                        && !path.endsWith("/MasterBundle.dat"))
                .filter(path -> !digest.apply(one, path).equals(digest.apply(other, path)))
                .toList();
        return differing.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "Assets differ, which can get a player kicked long after joining, whatever the level hash: "
                                + Words.some(differing, 3) + ".");
    }
}
