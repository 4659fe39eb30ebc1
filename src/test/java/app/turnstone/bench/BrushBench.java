package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.bake.foliage.FoliageStroke;
import app.turnstone.base.Words;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IORunnable;

/** Painting on a very large Foliage.blob. It runs in a heap of 768 MB. */
public final class BrushBench {
    private BrushBench() {}

    public static void main(String[] args) throws IOException {
        BakeBench.withModels((models, scratch) -> strokes(
                BakeBench.baked(Levels.load(RealMaps.folder("Washington")).level(), models),
                models.catalogue(),
                scratch));
    }

    private static void strokes(Level baked, Catalogue catalogue, Path scratch) throws IOException {
        Map<TileCoord, FoliageTile> tiles = new Foliage(baked).tiles();
        Map<TileCoord, FoliageTile> many = new TreeMap<>();
        IntStream.range(0, 7)
                .forEach(copy ->
                        tiles.forEach((at, tile) -> many.put(new TileCoord(at.x() + 64 * copy, at.y()), tile)));
        Map<TileCoord, FoliageTile> few = new TreeMap<>(tiles);
        few.keySet().removeIf(at -> Math.abs(at.x() - 12) > 3 || Math.abs(at.y() + 12) > 3);
        Level large = stored(baked, many, scratch.resolve("large"));
        Bench.compare(
                Words.format(
                        "A stroke of 40 dabs on a blob of %d MB / on a small one",
                        large.get(LevelFile.FOLIAGE).size() / 1_000_000),
                2,
                41,
                stroke(large, catalogue),
                stroke(stored(baked, few, scratch.resolve("small")), catalogue));
    }

    private static Level stored(Level baked, Map<TileCoord, FoliageTile> tiles, Path file) throws IOException {
        Level level = new Foliage(baked).replaced(tiles, List.of());
        new Disk().write(file, level.get(LevelFile.FOLIAGE));
        return level.with(LevelFile.FOLIAGE, DiskFile.at(file));
    }

    private static IORunnable stroke(Level level, Catalogue catalogue) {
        Optional<Asset> pebbles =
                catalogue.search("Pebble_Shore_00_Foliage").stream().findFirst();
        return () -> {
            FoliageStroke stroke =
                    new FoliageStroke(level, catalogue, pebbles, FoliageStroke.Surface.of(level.ground()), 1);
            IntStream.range(0, 40).forEach(dab -> stroke.paint(Vec3.of(370 + dab, 50, -370), 12, 0.5, 0.5, 4));
            if (new Foliage(stroke.level()).changedSince(level).isEmpty()) {
                throw new IllegalStateException("The stroke painted nothing");
            }
        };
    }
}
