package app.turnstone.patch.merge;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Refusal;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.links.AssetFiles;
import app.turnstone.patch.match.Parts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The work of two sides on one base, together in one level.
 *
 * @param level with each conflict settled as the choices said
 * @param conflicts all of them, settled or not, by file and then by place
 */
public record Reconciliation(Level level, List<Conflict> conflicts, List<String> notices) {
    /** For levels that the game's editor may have saved: its noise is no edit. The catalogue gives names. */
    public static Reconciliation of(
            ThreeVersions<Level> levels, Catalogue catalogue, Function<Conflict, Side> choices) {
        return run(new Merging(levels, false, catalogue, choices));
    }

    /** Carries an edit that was made here, from {@code before} to {@code after}, over to a level that has moved on. */
    public static Reconciliation ofEdit(Level before, Level after, Level onto, Catalogue catalogue, Side preferred) {
        return onto == before
                ? new Reconciliation(after, List.of(), List.of())
                : run(new Merging(new ThreeVersions<>(before, onto, after), true, catalogue, conflict -> preferred));
    }

    /** Whether two files name each other's entries by index, so that neither can be replaced alone. */
    public static boolean areTied(LevelFile<?> a, LevelFile<?> b) {
        return a.equals(b)
                || FileGroup.of(a)
                        .filter(group -> group == FileGroup.ITEMS_AND_ZOMBIES || group == FileGroup.NAVIGATION)
                        .filter(group -> FileGroup.of(b).equals(Optional.of(group)))
                        .isPresent();
    }

    /** Whether a file is merged by its content. Any other is taken whole from one side. */
    public static boolean understands(LevelFile<?> file) {
        return FileGroup.of(file).isPresent() || AssetFiles.isText(file);
    }

    private static Reconciliation run(Merging merging) {
        WholeMapMoves.settle(merging);
        BakedThings.settle(merging);
        ThreeVersions<Level> levels = merging.levels;
        Map<FileGroup, List<LevelFile<?>>> groups = new EnumMap<>(FileGroup.class);
        List<LevelFile<?>> theirs = levels.theirs().changedSince(levels.base());
        for (LevelFile<?> file : theirs) {
            Optional<FileGroup> group = FileGroup.of(file);
            if (group.isPresent()) {
                groups.computeIfAbsent(group.get(), unused -> new ArrayList<>()).add(file);
            } else if (LevelFile.isEditorState(file.path()) || file.equals(LevelFile.VISIBILITY)) {
                merging.take(merging.changed(Side.OURS, file) ? Side.OURS : Side.THEIRS, file);
            } else if (!AssetFiles.isText(file)) {
                if (merging.changed(Side.OURS, file)) {
                    merging.whole(file);
                } else {
                    merging.take(Side.THEIRS, file);
                }
            }
        }
        levels.ours()
                .changedSince(levels.base())
                .forEach(file -> FileGroup.of(file)
                        .map(groups::get)
                        .filter(files -> !files.contains(file))
                        .ifPresent(files -> files.add(file)));
        groups.forEach((group, files) -> merge(merging, group, files));
        AssetFilesMerge.of(merging);
        return new Reconciliation(
                merging.result,
                merging.conflicts.stream()
                        .sorted(Comparator.comparing(Conflict::file)
                                .thenComparingDouble(conflict ->
                                        conflict.area().map(Box::minX).orElse(0f))
                                .thenComparingDouble(conflict ->
                                        conflict.area().map(Box::minZ).orElse(0f)))
                        .toList(),
                List.copyOf(merging.notices));
    }

    private static void merge(Merging merging, FileGroup group, List<LevelFile<?>> files) {
        files.forEach(file -> settleDamage(merging, file));
        if (files.stream().noneMatch(file -> merging.changed(Side.OURS, file))) {
            files.forEach(file -> merging.take(Side.THEIRS, file));
        } else if (files.stream().anyMatch(file -> merging.changed(Side.THEIRS, file))) {
            ThreeVersions<Level> levels = merging.levels;
            Level before = merging.result;
            int known = merging.conflicts.size();
            try {
                group.merge.accept(merging);
            } catch (Refusal refusal) {
                merging.result = before;
                merging.numbers.remove(group == FileGroup.NAVIGATION ? ReferenceKind.AREA : ReferenceKind.ZOMBIE_TABLE);
                merging.levels = levels;
                merging.conflicts.subList(known, merging.conflicts.size()).clear();
                Side choice = merging.decide(
                        files.get(0),
                        group.label + ", which cannot be combined (" + refusal.getMessage() + ")",
                        "all of ours",
                        "all of theirs");
                files.forEach(file -> merging.take(choice, file));
            }
        }
    }

    /** A damaged file has no records to compare, and never replaces a good one unasked. */
    private static void settleDamage(Merging merging, LevelFile<?> file) {
        ThreeVersions<Level> levels = merging.levels;
        if (levels.stream().allMatch(level -> level.part(file).isReadable())) {
            return;
        }
        Side side = levels.winner((a, b) -> Parts.same(a, b, file))
                .filter(winner -> merging.exact
                        || levels.get(winner).part(file).isReadable()
                        || !levels.base().part(file).isReadable()
                        || winner == Side.OURS)
                .orElseGet(() -> merging.decideWhole(file));
        merging.take(side, file);
        merging.levels = levels.map(level -> level.withPartOf(levels.get(side), file));
    }
}
