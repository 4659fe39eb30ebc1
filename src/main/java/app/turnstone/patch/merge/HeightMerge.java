package app.turnstone.patch.merge;

import app.turnstone.base.Bytes;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Merges heights sample by sample. A sample on an edge has a copy in each tile, and all its copies are decided alike. */
final class HeightMerge {
    private static final int SAMPLES = HeightTile.SAMPLES;
    private static final int LAST = HeightTile.CELLS;

    private HeightMerge() {}

    static void of(Merging merging, List<TileCoord> places, Set<TileCoord> listed) {
        Map<TileCoord, List<Integer>> clashes = new TreeMap<>();
        for (TileCoord at : places) {
            LevelFile<HeightTile> file = LevelFile.heights(at);
            if (merging.changed(Side.OURS, file) && merging.changed(Side.THEIRS, file)) {
                ThreeVersions<HeightTile> tiles = merging.values(file);
                clashes.put(
                        at,
                        IntStream.range(0, SAMPLES * SAMPLES)
                                .filter(i -> raw(tiles.ours(), i) != raw(tiles.base(), i)
                                        && raw(tiles.theirs(), i) != raw(tiles.base(), i)
                                        && raw(tiles.ours(), i) != raw(tiles.theirs(), i))
                                .boxed()
                                .toList());
            } else {
                merging.whole(file);
            }
        }
        Map<TileCoord, TileCoord> leaders = leaders(clashes);
        clashes.forEach((at, samples) -> {
            ThreeVersions<HeightTile> tiles = merging.values(LevelFile.heights(at));
            Side choice = samples.isEmpty()
                    ? Side.OURS
                    : merging.decide(conflict(at, leaders.getOrDefault(at, at), tiles, samples));
            HeightTile first = tiles.get(choice);
            HeightTile second = tiles.get(choice.other());
            merging.store(
                    LevelFile.heights(at),
                    HeightTile.of((row, column) -> (first.raw(row, column)
                                            != tiles.base().raw(row, column)
                                    ? first
                                    : second)
                            .raw(row, column)));
        });
        listed.stream()
                .sorted()
                .filter(at -> !merging.levels.ours().has(LevelFile.heights(at))
                        || !merging.levels.theirs().has(LevelFile.heights(at)))
                .forEach(at -> stitch(merging, at, listed));
    }

    static Box point(TileCoord at, HeightTile tile, int row, int column) {
        return Box.around(
                Vec3.of(
                        at.minX() + HeightTile.SPACING * column,
                        tile.metres(row, column),
                        at.minZ() + HeightTile.SPACING * row),
                Vec3.ZERO);
    }

    private static int raw(HeightTile tile, int sample) {
        return tile.raw(sample / SAMPLES, sample % SAMPLES);
    }

    private static Conflict conflict(
            TileCoord at, TileCoord leader, ThreeVersions<HeightTile> tiles, List<Integer> samples) {
        ToDoubleFunction<Integer> gap =
                i -> Math.abs(HeightTile.toMetres(raw(tiles.ours(), i)) - HeightTile.toMetres(raw(tiles.theirs(), i)));
        int worst = Collections.max(samples, Comparator.comparingDouble(gap));
        ThreeVersions<Conflict.Version> versions = tiles.map(tile -> {
            DoubleSummaryStatistics rise = samples.stream()
                    .mapToDouble(i -> HeightTile.toMetres(raw(tile, i)) - HeightTile.toMetres(raw(tiles.base(), i)))
                    .summaryStatistics();
            return new Conflict.Version(
                    Words.format("by %+.1f to %+.1f m", rise.getMin(), rise.getMax()),
                    Optional.of(
                            point(at, tile, worst / SAMPLES, worst % SAMPLES).centre()));
        });
        return new Conflict(
                LevelFile.heights(leader).path(),
                LevelFile.heights(at).path(),
                "Ground of tile " + at + ", " + Words.count(samples.size(), "sample"),
                versions.ours(),
                versions.theirs(),
                samples.stream()
                        .map(i -> point(at, tiles.ours(), i / SAMPLES, i % SAMPLES))
                        .reduce(Box::union),
                samples.size(),
                gap.applyAsDouble(worst));
    }

    /** For tiles whose conflicts meet on an edge, the one whose choice holds for all of them. */
    private static Map<TileCoord, TileCoord> leaders(Map<TileCoord, List<Integer>> clashes) {
        Map<TileCoord, TileCoord> leaders = new HashMap<>();
        Map<List<Integer>, TileCoord> owners = new HashMap<>();
        clashes.forEach((at, samples) -> {
            leaders.put(at, at);
            for (int i : samples) {
                boolean onEdge = i / SAMPLES % LAST == 0 || i % SAMPLES % LAST == 0;
                TileCoord neighbour = onEdge
                        ? owners.putIfAbsent(List.of(at.x() * LAST + i % SAMPLES, at.y() * LAST + i / SAMPLES), at)
                        : null;
                if (neighbour != null) {
                    TileCoord old = leaders.getOrDefault(at, at);
                    TileCoord now = leaders.getOrDefault(neighbour, neighbour);
                    leaders.replaceAll((tile, leader) -> leader.equals(old) ? now : leader);
                }
            }
        });
        return leaders;
    }

    /** A tile that only one side has was made to meet that side's neighbours. It follows where the merge moved their edges. */
    private static void stitch(Merging merging, TileCoord at, Set<TileCoord> listed) {
        LevelFile<HeightTile> file = LevelFile.heights(at);
        Level maker = merging.levels.get(merging.levels.ours().has(file) ? Side.OURS : Side.THEIRS);
        HeightTile own = merging.result.get(file);
        byte[] data = own.bytes().array().clone();
        for (int east = -1; east <= 1; east++) {
            for (int north = -1; north <= 1; north++) {
                TileCoord near = new TileCoord(at.x() + east, at.y() + north);
                if (near.equals(at) || !listed.contains(near)) {
                    continue;
                }
                HeightTile now = merging.result.get(LevelFile.heights(near));
                HeightTile known = maker.get(LevelFile.heights(near));
                for (int row = Math.max(0, north * LAST); row <= Math.min(LAST, LAST + north * LAST); row++) {
                    for (int column = Math.max(0, east * LAST);
                            column <= Math.min(LAST, LAST + east * LAST);
                            column++) {
                        if (!maker.has(LevelFile.heights(near))
                                || known.raw(row - north * LAST, column - east * LAST) == own.raw(row, column)) {
                            HeightTile.put(data, row, column, now.raw(row - north * LAST, column - east * LAST));
                        }
                    }
                }
            }
        }
        merging.result = merging.result.has(file) && merging.result.part(file).isReadable()
                ? merging.result.with(file, new HeightTile(Bytes.wrap(data)))
                : merging.result;
    }
}
