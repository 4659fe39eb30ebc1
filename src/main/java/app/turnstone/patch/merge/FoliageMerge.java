package app.turnstone.patch.merge;

import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.format.foliage.FoliageBlob;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.format.foliage.Spool;
import app.turnstone.geometry.Box;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Merges Foliage.blob by tile, and within a tile that both sides changed by instance. */
final class FoliageMerge {
    /** An instance's mesh and where it stands on the map. Sculpting changes neither. */
    private record Spot(Guid asset, long place, int repeat) {}

    private FoliageMerge() {}

    static void of(Merging merging) {
        ThreeVersions<FoliageBlob> files = merging.levels.map(FoliageBlob::in);
        Set<TileCoord> ours = new HashSet<>(files.ours().changedSince(files.base()));
        Map<TileCoord, FoliageTile> merged = new HashMap<>();
        Map<TileCoord, ThreeVersions<FoliageTile>> bakedTwice = new TreeMap<>();
        Spool spool = new Spool();
        for (TileCoord at : files.theirs().changedSince(files.base())) {
            ThreeVersions<FoliageTile> tiles = files.map(file -> file.tile(at));
            if (!ours.contains(at)) {
                merged.put(at, tiles.theirs());
            } else if (!tiles.ours().hasSameInstances(tiles.theirs())) {
                ThreeVersions<Map<Spot, Instances>> spots = tiles.map(FoliageMerge::spots);
                if (baked(spots, Side.OURS) && baked(spots, Side.THEIRS)) {
                    bakedTwice.put(at, tiles);
                } else {
                    merged.put(at, spool.keep(merge(spots, Optional.empty())));
                }
            }
        }
        if (!bakedTwice.isEmpty()) {
            Box area = Box.of(bakedTwice.keySet().stream()
                    .map(at -> Vec3.of(at.x() + 0.5, 0, at.y() + 0.5).times(FoliageTile.SIDE)));
            Conflict.Version version = new Conflict.Version("baked");
            Side choice = merging.decide(new Conflict(
                    LevelFile.FOLIAGE + "#baked",
                    LevelFile.FOLIAGE.path(),
                    "Baked foliage of " + Words.count(bakedTwice.size(), "tile"),
                    version,
                    version,
                    Optional.of(area),
                    0,
                    0));
            bakedTwice.forEach((at, tiles) ->
                    merged.put(at, spool.keep(merge(tiles.map(FoliageMerge::spots), Optional.of(choice)))));
        }
        if (!merged.isEmpty()) {
            merging.result = merging.result.with(
                    LevelFile.FOLIAGE, files.ours().with(merged).content());
        }
    }

    private static boolean baked(ThreeVersions<Map<Spot, Instances>> spots, Side side) {
        return spots.get(side).entrySet().stream()
                .anyMatch(spot -> spot.getValue().isBaked(0) && !spots.base().containsKey(spot.getKey()));
    }

    /** With a {@code baker}, the baked instances are that side's alone, since two bakes would add up. */
    private static FoliageTile merge(ThreeVersions<Map<Spot, Instances>> spots, Optional<Side> baker) {
        Map<Guid, Instances.Builder> meshes = new LinkedHashMap<>();
        Stream.concat(spots.ours().keySet().stream(), spots.theirs().keySet().stream())
                .distinct()
                .forEach(spot -> {
                    ThreeVersions<Optional<Instances>> versions =
                            spots.map(side -> Optional.ofNullable(side.get(spot)));
                    boolean isBaked =
                            versions.ours().or(versions::theirs).orElseThrow().isBaked(0);
                    Optional<Instances> kept = (isBaked && baker.isPresent())
                            ? versions.get(baker.get())
                            : versions.merged(() -> versions.ours()
                                    .filter(ours -> versions.theirs().isPresent()));
                    kept.ifPresent(one -> meshes.computeIfAbsent(spot.asset, asset -> new Instances.Builder())
                            .addAll(one));
                });
        Map<Guid, Instances> built = new LinkedHashMap<>();
        meshes.forEach((asset, mesh) -> built.put(asset, mesh.shuffled(new SplittableRandom(mesh.count()))));
        return FoliageTile.of(built);
    }

    private static Map<Spot, Instances> spots(FoliageTile tile) {
        Map<Spot, Instances> spots = new LinkedHashMap<>();
        tile.read().forEach((asset, instances) -> {
            Map<Long, Integer> seen = new HashMap<>();
            IntStream.range(0, instances.count())
                    .forEach(i -> spots.put(
                            new Spot(asset, instances.spot(i), seen.merge(instances.spot(i), 1, Integer::sum)),
                            instances.one(i)));
        });
        return spots;
    }
}
