package app.turnstone.edit.terrain;

import app.turnstone.base.Blob;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Exchanges the ground with other tools, as one picture of the rectangle around all tiles. */
public final class Heightmaps {
    /** The heights in metres of black and of white. */
    public record Range(double low, double high) {
        /** All that the format stores, in which a pixel's value is the stored value itself. */
        public static final Range FULL = new Range(-1024, 1024);

        public Range {
            if (!(low < high) || !Double.isFinite(high - low)) {
                throw new Refusal("The height of black must be below that of white");
            }
        }

        /** In metres, for a picture's value. */
        public double height(double value) {
            return low + value / GreyImage.WHITE * (high - low);
        }

        /** From the lowest ground to the highest, in whole metres. */
        public static Range around(Ground ground) {
            IntSummaryStatistics raw =
                    ground.tiles().stream().flatMapToInt(Heightmaps::samples).summaryStatistics();
            double low = Math.floor(HeightTile.toMetres(raw.getMin()));
            return raw.getCount() == 0
                    ? FULL
                    : new Range(low, Math.max(low + 1, Math.ceil(HeightTile.toMetres(raw.getMax()))));
        }
    }

    /** The rectangle around all tiles, in samples. */
    public record Extent(int west, int south, int width, int height) {
        public static Extent of(Ground ground) {
            IntSummaryStatistics xs =
                    ground.tiles().stream().mapToInt(tile -> tile.coord().x()).summaryStatistics();
            IntSummaryStatistics ys =
                    ground.tiles().stream().mapToInt(tile -> tile.coord().y()).summaryStatistics();
            long across = (long) xs.getMax() - xs.getMin() + 1;
            long down = (long) ys.getMax() - ys.getMin() + 1;
            if (ground.tiles().isEmpty() || Math.max(across, down) * HeightTile.CELLS >= GreyImage.MAX_SIDE) {
                throw new Refusal(
                        ground.tiles().isEmpty()
                                ? "The map has no terrain tiles"
                                : "The tiles lie too far apart for one heightmap: the limit is 32 a side");
            }
            return new Extent(
                    xs.getMin() * HeightTile.CELLS,
                    ys.getMin() * HeightTile.CELLS,
                    (int) across * HeightTile.CELLS + 1,
                    (int) down * HeightTile.CELLS + 1);
        }

        double sample(GreyImage image, double x, double z) {
            return image.sample((x - west) / (width - 1), 1 - (z - south) / (height - 1));
        }

        Stream<TileCoord> tiles() {
            return IntStream.range(0, width / HeightTile.CELLS)
                    .boxed()
                    .flatMap(x -> IntStream.range(0, height / HeightTile.CELLS)
                            .mapToObj(y -> new TileCoord(west / HeightTile.CELLS + x, south / HeightTile.CELLS + y)));
        }
    }

    private Heightmaps() {}

    /** Reads a picture, or by its name a RAW file, which may be of the ground's own size or square. */
    public static GreyImage read(Blob content, String name, ByteOrder order, Ground ground) {
        Extent extent = Extent.of(ground);
        return GreyImage.isRaw(name)
                ? GreyFiles.raw(content, order, extent.width, extent.height)
                : GreyFiles.picture(content);
    }

    /** One pixel a sample. Where there is no tile the height is 0, as in the game. */
    public static GreyImage export(Ground ground, Range range) {
        Extent extent = Extent.of(ground);
        short[] raw = new short[extent.width * extent.height];
        Arrays.fill(raw, (short) HeightTile.toRaw(0));
        for (Tile tile : ground.tiles()) {
            TileWalk.square(
                    tile.coord(),
                    HeightTile.SAMPLES,
                    (x, z) -> raw[(z - extent.south) * extent.width + x - extent.west] = (short) tile.heights()
                            .raw(
                                    z - tile.coord().y() * HeightTile.CELLS,
                                    x - tile.coord().x() * HeightTile.CELLS));
        }
        return GreyImage.of(extent.width, extent.height, (x, y) -> {
            double share =
                    (HeightTile.toMetres(raw[(extent.height - 1 - y) * extent.width + x] & GreyImage.WHITE) - range.low)
                            / (range.high - range.low);
            return (int) Math.round(Math.max(0, Math.min(1, share)) * GreyImage.WHITE);
        });
    }

    /** Says how much of the ground an export cuts off, where it cuts any. */
    public static Optional<String> clipping(Ground ground, Range range) {
        // Half a stored step, which rounding alone can put outside.
        double slack = 0.016;
        long outside = ground.tiles().stream()
                .flatMapToInt(Heightmaps::samples)
                .mapToDouble(HeightTile::toMetres)
                .filter(height -> height < range.low - slack || height > range.high + slack)
                .count();
        Range needed = Range.around(ground);
        return outside == 0
                ? Optional.empty()
                : Optional.of(Words.format(
                        "Warning: the range clips %.1f%% of the ground, which comes out flat. The ground lies from %.0f to %.0f m",
                        Math.max(
                                0.1,
                                100.0 * outside / ground.tiles().size() / (HeightTile.SAMPLES * HeightTile.SAMPLES)),
                        needed.low,
                        needed.high));
    }

    private static IntStream samples(Tile tile) {
        return IntStream.range(0, HeightTile.LENGTH / 2)
                .map(i -> tile.heights().raw(i / HeightTile.SAMPLES, i % HeightTile.SAMPLES));
    }

    /** The same picture with its longer side on so many pixels. */
    public static GreyImage resampled(GreyImage image, int longerSide) {
        if (longerSide < 2 || longerSide > GreyImage.MAX_SIDE) {
            throw new Refusal("A heightmap has from 2 to " + GreyImage.MAX_SIDE + " pixels a side");
        }
        double scale = (longerSide - 1.0) / (Math.max(image.width(), image.height()) - 1);
        int width = (int) Math.max(2, Math.round((image.width() - 1) * scale) + 1);
        int height = (int) Math.max(2, Math.round((image.height() - 1) * scale) + 1);
        return GreyImage.of(width, height, (x, y) ->
                (int) Math.round(image.sample(x / (width - 1.0), y / (height - 1.0))));
    }

    /** Stretches the picture over the tiles. {@code fillGaps} also adds the tiles that the rectangle lacks. */
    public static Level apply(Level original, GreyImage image, Range range, boolean fillGaps, Progress progress) {
        Level level = LegacyConversion.ifNeeded(original);
        Extent extent = Extent.of(level.ground());
        for (TileCoord at : fillGaps ? extent.tiles().toList() : List.<TileCoord>of()) {
            level = TileEdits.add(level, at);
        }
        return shaped(
                level,
                progress,
                (x, z) -> image.metres()
                        .orElse(range)
                        .height(extent.sample(image, x / HeightTile.SPACING, z / HeightTile.SPACING)));
    }

    /** Sets every sample from its world x and z. */
    public static Level shaped(Level level, Progress progress, DoubleBinaryOperator heightAt) {
        AtomicInteger done = new AtomicInteger();
        Map<TileCoord, HeightTile> made = level.ground().tiles().parallelStream()
                .map(Tile::coord)
                .collect(Collectors.toMap(at -> at, at -> {
                    progress.checkCancelled();
                    progress.report(
                            "Shaping the ground",
                            done.getAndIncrement(),
                            level.ground().tiles().size());
                    return HeightTile.of((row, column) -> HeightTile.toRaw(heightAt.applyAsDouble(
                            at.minX() + (double) column * HeightTile.SPACING,
                            at.minZ() + (double) row * HeightTile.SPACING)));
                }));
        Level shaped = level;
        for (Map.Entry<TileCoord, HeightTile> tile : made.entrySet()) {
            shaped = shaped.with(LevelFile.heights(tile.getKey()), tile.getValue());
        }
        return shaped;
    }

    /** Makes the picture a material's weight everywhere: white is that material alone, and black is none of it. */
    public static Level applyMask(Level level, GreyImage mask, Guid material, Progress progress) {
        if (mask.metres().isPresent()) {
            throw new Refusal("A mask needs shades of grey, or numbers from 0 to 1. This file has other numbers");
        }
        TerrainDraft draft = new TerrainDraft(level);
        Extent extent = Extent.of(draft.start());
        TileWalk.cells(
                draft.start(),
                "Painting",
                progress,
                (x, z) ->
                        draft.setWeight(x, z, material, (int) Math.round(extent.sample(mask, x + 0.5, z + 0.5) / 257)));
        return draft.level();
    }
}
