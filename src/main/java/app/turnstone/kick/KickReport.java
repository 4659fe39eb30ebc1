package app.turnstone.kick;

import app.turnstone.base.Refusal;
import app.turnstone.config.MapVersion;
import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelHash;
import app.turnstone.store.LevelHasher;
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
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Why a server refuses a player's copy of a map.
 *
 * @param same whether the two are known to have the same level hash, and no asset is known to differ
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
        boolean folders = a.map().isPresent() && b.map().isPresent();
        List<Mismatch> assets = folders
                ? AssetMismatches.between(
                        a.name(), a.map().get(), b.name(), b.map().get())
                : List.of();
        String ofAssets = !assets.isEmpty()
                ? " Of the assets that a server checks, " + assets.size() + " can get a player kicked."
                : folders
                        ? " The map's own assets agree where a server checks them. Those of the game and the Workshop were not compared."
                        : " That does not rule out a kick for an asset in Bundles: compare two folders for those.";
        String verdict = same
                ? "The level hashes are the same (" + ours.combined().orElseThrow() + ")."
                : !found.isEmpty()
                        ? "The level hashes differ, in " + found.size() + (found.size() == 1 ? " entry." : " entries.")
                        : known
                                ? "The level hashes differ, in an entry that the log leaves out."
                                : "No difference shows, but the log is incomplete.";
        return new KickReport(
                same && assets.isEmpty(),
                verdict + (same || !assets.isEmpty() ? ofAssets : ""),
                Stream.concat(found.stream(), assets.stream()).toList(),
                List.copyOf(notes));
    }

    /** Whether a server with one copy would keep a player with the other. */
    public static boolean wouldAdmit(StoredMap player, StoredMap server) {
        return LevelHasher.of(player).equals(LevelHasher.of(server))
                && AssetMismatches.between("", player, "", server).isEmpty();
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
}
