package app.turnstone.patch.merge;

import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.match.Parts;
import app.turnstone.patch.match.RowFile;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where one side shifted or turned the whole map, what the other placed is no longer at its site, so the two conflict. */
final class WholeMapMoves {
    private static final List<RowFile<?, ?>> POINTS = RowFile.ALL.stream()
            .filter(file -> file != RowFile.ROADS && file != RowFile.ITEMS)
            .toList();
    private static final Set<FileGroup> UNPLACED =
            EnumSet.of(FileGroup.ROAD_MATERIALS, FileGroup.LIGHTING, FileGroup.INFO, FileGroup.TEAM);

    /** With fewer things, it takes a change of all the ground to tell that the map has moved. */
    private static final int ENOUGH = 8;

    private WholeMapMoves() {}

    static void settle(Merging merging) {
        ThreeVersions<Level> levels = merging.levels;
        ThreeVersions<Boolean> moved = levels.map(level -> hasMoved(levels.base(), level));
        if (!moved.ours() && !moved.theirs()) {
            return;
        }
        boolean clash = (moved.ours() && moved.theirs())
                ? hasMoved(levels.ours(), levels.theirs())
                : changesPlaces(levels.base(), moved.ours() ? levels.theirs() : levels.ours());
        if (clash) {
            ThreeVersions<String> texts = moved.map(has -> has ? "moved the whole map" : "edited it in its old place");
            Side choice = merging.decide(new Conflict(
                    LevelFile.HIERARCHY + "#moved",
                    LevelFile.HIERARCHY.path(),
                    "The ground and all that is placed",
                    new Conflict.Version(texts.ours()),
                    new Conflict.Version(texts.theirs()),
                    Optional.of(Box.of(POINTS.stream()
                            .flatMap(file -> places(file, levels.base()))
                            .filter(Vec3::isFinite))),
                    0,
                    0));
            merging.notices.add(
                    "One side moved the whole map. To keep the work of both, shift the other copy and the base the same way, and reconcile those");
            // An edit that is carried over never undoes everything that happened meanwhile.
            Side other = merging.exact ? Side.THEIRS : choice.other();
            Level level = levels.get(other);
            for (LevelFile<?> file : level.changedSince(levels.base())) {
                boolean placed = !file.equals(LevelFile.CONFIG)
                        && FileGroup.of(file)
                                .filter(group -> !UNPLACED.contains(group))
                                .isPresent();
                level = placed ? level.withPartOf(levels.base(), file) : level;
            }
            merging.replace(other, level);
        }
    }

    private static boolean changesPlaces(Level base, Level level) {
        return level.changedSince(base).stream()
                .filter(file -> !Parts.same(base, level, file))
                .anyMatch(file -> RowFile.of(file)
                        .map(rows -> !rows.rowsOf(base).equals(rows.rowsOf(level)))
                        .orElseGet(() -> FileGroup.of(file)
                                .filter(group -> group == FileGroup.GROUND || group == FileGroup.FOLIAGE)
                                .isPresent()));
    }

    /** Whether next to nothing is where it was, although most of it is still there. */
    private static boolean hasMoved(Level from, Level to) {
        int all = POINTS.stream().mapToInt(file -> file.rowsOf(from).size()).sum();
        if (all == 0
                || keepsMoreThan(all / 5, from, to)
                || POINTS.stream().mapToInt(file -> file.rowsOf(to).size()).sum() < 0.5 * all) {
            return false;
        }
        boolean otherGround = hasOtherGround(from, to);
        if (!otherGround && (all < ENOUGH || !keepsNoHierarchyItem(from, to))) {
            return false;
        }
        Map<List<Float>, Float> heights = new HashMap<>();
        POINTS.stream().flatMap(file -> places(file, to)).forEach(at -> heights.put(List.of(at.x(), at.z()), at.y()));
        // By how many decimetres those have risen that kept their x and z.
        Map<Integer, Long> rises = POINTS.stream()
                .flatMap(file -> places(file, from))
                .flatMap(at ->
                        Stream.ofNullable(heights.get(List.of(at.x(), at.z()))).map(y -> Math.round(10 * (y - at.y()))))
                .collect(Collectors.groupingBy(rise -> rise, Collectors.counting()));
        boolean sideways = rises.values().stream().mapToLong(count -> count).sum() <= 0.1 * all;
        boolean upwards =
                rises.entrySet().stream().anyMatch(rise -> rise.getKey() != 0 && rise.getValue() >= 0.8 * all);
        return sideways || (upwards && otherGround);
    }

    private static boolean keepsNoHierarchyItem(Level from, Level to) {
        Set<Vec3> places = places(RowFile.ITEMS, to).collect(Collectors.toSet());
        return from.hierarchy().items().stream()
                .filter(HierarchyItem::isPlaced)
                .noneMatch(item -> places.contains(item.position()));
    }

    private static boolean hasOtherGround(Level from, Level to) {
        List<TileCoord> tiles = from.ground().tiles().stream().map(Tile::coord).toList();
        return !Set.copyOf(tiles)
                        .equals(to.ground().tiles().stream().map(Tile::coord).collect(Collectors.toSet()))
                || (!tiles.isEmpty() && tiles.stream().noneMatch(at -> Parts.same(from, to, LevelFile.heights(at))));
    }

    /** A quick way out. Where over a fifth of the records are as they were, neither test of a move can succeed. */
    private static boolean keepsMoreThan(int records, Level from, Level to) {
        int kept = 0;
        for (RowFile<?, ?> file : POINTS) {
            Rows<?> before = file.rowsOf(from);
            Rows<?> after = file.rowsOf(to);
            for (int id = 0; id < before.nextId(); id++) {
                Object record = before.find(id);
                if (record != null && record.equals(after.find(id)) && ++kept > records) {
                    return true;
                }
            }
        }
        return false;
    }

    private static <R> Stream<Vec3> places(RowFile<?, R> file, Level level) {
        return file.rowsOf(level).stream().map(file.likenessOf(level, level)::position);
    }
}
