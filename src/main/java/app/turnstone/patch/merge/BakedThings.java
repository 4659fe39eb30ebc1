package app.turnstone.patch.merge;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Tree;
import app.turnstone.patch.match.RowFile;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where both sides baked trees or objects on the same ground, keeps one side's, since two bakes would add up. */
final class BakedThings {
    /** Fewer new ones, with no new grass, were moved by hand. */
    private static final int FEWEST = 8;

    /** A bake of trees alone leaves most tiles empty, so it is taken to reach this many tiles from each. */
    private static final int SPREAD = 4;

    /** Sculpting changes a baked thing's height only. */
    private record Spot(float x, float z) {
        Spot(Vec3 at) {
            this(at.x(), at.z());
        }

        TileCoord tile() {
            return FoliageTile.at(x, z);
        }
    }

    private BakedThings() {}

    static void settle(Merging merging) {
        ThreeVersions<Level> levels = merging.levels;
        if (!mayHaveBaked(levels, Side.OURS)
                || !mayHaveBaked(levels, Side.THEIRS)
                || !levels.stream().allMatch(BakedThings::isReadable)) {
            return;
        }
        ThreeVersions<Set<Spot>> spots = levels.map(BakedThings::spots);
        Set<TileCoord> both = bakedTiles(levels, spots, Side.OURS);
        both.retainAll(bakedTiles(levels, spots, Side.THEIRS));
        Set<TileCoord> differing = Stream.concat(spots.ours().stream(), spots.theirs().stream())
                .filter(spot -> spots.ours().contains(spot) != spots.theirs().contains(spot))
                .map(Spot::tile)
                .filter(both::contains)
                .collect(Collectors.toSet());
        if (!differing.isEmpty()) {
            Side other = decide(merging, "Baked trees and objects", differing).other();
            Predicate<Vec3> there = at -> differing.contains(new Spot(at).tile());
            Level trees = asInBase(
                    levels.get(other),
                    levels.base(),
                    RowFile.TREES,
                    tree -> tree.generated() && there.test(tree.position()));
            merging.replace(
                    other,
                    asInBase(
                            trees,
                            levels.base(),
                            RowFile.OBJECTS,
                            object -> object.origin() == LevelObject.BAKED && there.test(object.position())));
        }
    }

    /** Grass, trees and objects share the conflict's key, so that they follow one choice. */
    static Side decide(Merging merging, String what, Set<TileCoord> tiles) {
        Box area = Box.of(tiles.stream()
                .map(at -> Vec3.of(at.x() + 0.5, 0, at.y() + 0.5).times(FoliageTile.SIDE)));
        Conflict.Version version = new Conflict.Version("baked");
        return merging.decide(new Conflict(
                LevelFile.FOLIAGE + "#baked",
                LevelFile.FOLIAGE.path(),
                what + " of " + Words.count(tiles.size(), "tile"),
                version,
                version,
                Optional.of(area),
                0,
                0));
    }

    private static boolean mayHaveBaked(ThreeVersions<Level> levels, Side side) {
        return changes(levels, side, RowFile.TREES, Tree::generated)
                || changes(levels, side, RowFile.OBJECTS, object -> object.origin() == LevelObject.BAKED);
    }

    private static <R> boolean changes(ThreeVersions<Level> levels, Side side, RowFile<?, R> file, Predicate<R> baked) {
        Rows<R> rows = file.rowsOf(levels.get(side));
        return Rows.changedIds(file.rowsOf(levels.base()), rows)
                .anyMatch(id -> rows.find(id) != null && baked.test(rows.get(id)));
    }

    private static boolean isReadable(Level level) {
        return level.part(LevelFile.TREES).isReadable()
                && level.part(LevelFile.OBJECTS).isReadable();
    }

    private static Set<Spot> spots(Level level) {
        return Stream.concat(
                        RowFile.TREES.rowsOf(level).stream()
                                .filter(Tree::generated)
                                .map(Tree::position),
                        RowFile.OBJECTS.rowsOf(level).stream()
                                .filter(object -> object.origin() == LevelObject.BAKED)
                                .map(LevelObject::position))
                .map(Spot::new)
                .collect(Collectors.toSet());
    }

    private static Set<TileCoord> bakedTiles(ThreeVersions<Level> levels, ThreeVersions<Set<Spot>> spots, Side side) {
        List<TileCoord> grown = spots.get(side).stream()
                .filter(spot -> !spots.base().contains(spot))
                .map(Spot::tile)
                .toList();
        Set<TileCoord> tiles =
                new HashSet<>(grown.isEmpty() ? List.of() : changedGrass(levels.get(side), levels.base()));
        if (2 * grown.stream().filter(tiles::contains).count() > grown.size()) {
            tiles.addAll(grown);
            return tiles;
        }
        tiles.clear();
        for (TileCoord at : grown.size() < FEWEST ? List.<TileCoord>of() : grown) {
            for (int x = -SPREAD; x <= SPREAD; x++) {
                for (int z = -SPREAD; z <= SPREAD; z++) {
                    tiles.add(new TileCoord(at.x() + x, at.y() + z));
                }
            }
        }
        return tiles;
    }

    /** Damaged foliage tells nothing here, and becomes a conflict of its own. */
    private static List<TileCoord> changedGrass(Level level, Level base) {
        try {
            return new Foliage(level).changedSince(base);
        } catch (Refusal damaged) {
            return List.of();
        }
    }

    private static <T, R> Level asInBase(Level level, Level base, RowFile<T, R> file, Predicate<R> chosen) {
        Rows<R> old = file.rowsOf(base);
        Rows<R> own = file.rowsOf(level);
        Rows.Editor<R> rows = own.removeIf(chosen).edit();
        old.ids().filter(id -> chosen.test(old.get(id))).forEach(id -> {
            if (own.sharesIdsWith(old)) {
                rows.put(id, old.get(id));
            } else {
                rows.add(old.get(id));
            }
        });
        return level.update(file.file(), content -> file.withRows().apply(content, rows.done()));
    }
}
