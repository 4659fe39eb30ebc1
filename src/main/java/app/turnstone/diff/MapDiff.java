package app.turnstone.diff;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.match.Parts;
import app.turnstone.patch.match.Steps;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.store.snapshot.Difference;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What became of one level in another. They may have been loaded apart. */
public record MapDiff(
        Level before,
        Level after,
        List<FileChange> files,
        List<SettingChange> settings,
        List<ThingChange> things,
        List<TileChange> terrain) {
    public static final MapDiff NONE =
            new MapDiff(Level.EMPTY, Level.EMPTY, List.of(), List.of(), List.of(), List.of());

    /** So many things that went the same way are told as one move. */
    private static final int BLOCK = 3;

    /** The catalogue gives names. */
    public static MapDiff between(Level a, Level b, Catalogue catalogue) {
        return between(a, b, () -> catalogue);
    }

    /** The catalogue is asked for only if something differs that may name an asset. */
    public static MapDiff between(Level a, Level b, Supplier<Catalogue> assets) {
        List<FileChange> files = new ArrayList<>();
        // With the equal files shared, each comparison below can skip what is the same object.
        Level after = b;
        for (LevelFile<?> file : b.changedSince(a)) {
            if (a.has(file) != b.has(file)) {
                files.add(new FileChange(file.path(), b.has(file) ? Difference.ADDED : Difference.REMOVED));
            } else if (a.has(file) && Parts.same(Formats.encode(a.part(file)), Formats.encode(b.part(file)))) {
                after = after.withPartOf(a, file);
            } else if (a.has(file)) {
                files.add(new FileChange(file.path(), Difference.CHANGED));
            }
        }
        Set<LevelFile.Kind> plain =
                Set.of(LevelFile.Kind.CONFIG, LevelFile.Kind.HEIGHTS, LevelFile.Kind.SPLATS, LevelFile.Kind.HOLES);
        Catalogue catalogue = after.changedSince(a).stream().allMatch(file -> plain.contains(file.kind()))
                ? Catalogue.EMPTY
                : assets.get();
        return files.isEmpty()
                ? NONE
                : new MapDiff(
                        a,
                        b,
                        files,
                        Stream.of(
                                        SettingChanges.between(a, after),
                                        TableChanges.between(a, after, catalogue),
                                        AssetChanges.between(a, after, catalogue))
                                .flatMap(List::stream)
                                .toList(),
                        ThingMatcher.between(new Things(a, catalogue), new Things(after, catalogue)),
                        TileChange.between(a, after));
    }

    /** A few words for each sort of difference, such as "3 trees moved". */
    public List<String> digest() {
        List<String> parts =
                new ArrayList<>(settings.stream().map(SettingChange::describe).toList());
        parts.addAll(thingGroups().keySet());
        terrain.forEach(tile -> parts.add(tile.describe()));
        return parts;
    }

    /** The things under titles: each block that moved as one, such as "254 things moved by 149 m", then the rest by kind. */
    public Map<String, List<ThingChange>> thingGroups() {
        Map<String, List<ThingChange>> groups = new LinkedHashMap<>();
        Set<ThingChange> inBlocks = Collections.newSetFromMap(new IdentityHashMap<>());
        for (List<ThingChange> block : Steps.alike(
                things.stream()
                        .filter(change -> change.how() == ThingChange.How.MOVED)
                        .toList(),
                change -> change.to().minus(change.from()),
                BLOCK)) {
            Vec3 step = block.get(0).to().minus(block.get(0).from());
            String title =
                    ThingKind.describe(block.stream().map(ThingChange::id).toList()) + " moved by "
                            + Steps.metres(step.withY(0).length());
            groups.put(
                    groups.containsKey(title)
                            ? title
                                    + Words.format(
                                            ", to near (%.0f, %.0f)",
                                            block.get(0).to().x(),
                                            block.get(0).to().z())
                            : title,
                    block);
            inBlocks.addAll(block);
        }
        things.stream()
                .filter(change -> !inBlocks.contains(change))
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

    /**
     * Makes these rows in a level what they are at one end: {@code BEFORE} reverts them, and {@code AFTER} takes them.
     * The level need not be either of the two that were compared.
     */
    public Level carry(Collection<? extends Change> rows, Change.End end, Level onto, Catalogue catalogue) {
        Level source = end.of(before, after);
        Level target = end.other().of(before, after);
        Level result = Copies.things(
                rows.stream()
                        .filter(ThingChange.class::isInstance)
                        .map(ThingChange.class::cast)
                        .toList(),
                end,
                source,
                target,
                catalogue);
        for (Change row : rows) {
            if (row instanceof SettingChange setting) {
                result = setting.copy().apply(end, result);
            } else if (row instanceof TileChange tile) {
                result = Copies.tile(tile.coord(), source, result);
            } else if (row instanceof FileChange file) {
                for (FileChange other : files) {
                    boolean tied = Reconciliation.areTied(LevelFile.of(file.path()), LevelFile.of(other.path()));
                    result = tied ? result.withPartOf(source, LevelFile.of(other.path())) : result;
                }
            }
        }
        return Reconciliation.ofEdit(target, result, onto, catalogue, Side.THEIRS)
                .level();
    }
}
