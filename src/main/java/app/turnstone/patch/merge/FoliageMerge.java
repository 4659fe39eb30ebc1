package app.turnstone.patch.merge;

import app.turnstone.base.Guid;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.format.foliage.Spool;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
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

/** Merges foliage by tile, in whichever form each side stores it, and within a tile that both sides changed by instance. */
final class FoliageMerge {
    /** An instance's mesh and where it stands on the map. Sculpting changes neither. */
    private record Spot(Guid asset, long place, int repeat) {}

    private FoliageMerge() {}

    static void of(Merging merging) {
        ThreeVersions<Foliage> files = merging.levels.map(Foliage::new);
        // The hierarchy has been merged, and says which form the game will read.
        Side carrier =
                files.ours().usesTileFiles() == new Foliage(merging.result).usesTileFiles() ? Side.OURS : Side.THEIRS;
        merging.take(carrier, LevelFile.FOLIAGE);
        Set<TileCoord> carried = new HashSet<>(files.get(carrier).changedSince(merging.levels.base()));
        Map<TileCoord, FoliageTile> merged = new HashMap<>();
        Map<TileCoord, ThreeVersions<FoliageTile>> bakedTwice = new TreeMap<>();
        Spool spool = new Spool();
        for (TileCoord at : files.get(carrier.other()).changedSince(merging.levels.base())) {
            ThreeVersions<FoliageTile> tiles = files.map(file -> file.tile(at));
            if (!carried.contains(at) || tiles.get(carrier).hasSameInstances(tiles.base())) {
                merged.put(at, tiles.get(carrier.other()));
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
            Side choice = BakedThings.decide(merging, "Baked foliage", bakedTwice.keySet());
            bakedTwice.forEach((at, tiles) ->
                    merged.put(at, spool.keep(merge(tiles.map(FoliageMerge::spots), Optional.of(choice)))));
        }
        if (!merged.isEmpty()) {
            merging.result = new Foliage(merging.result).with(merged);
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
