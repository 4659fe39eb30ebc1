package app.turnstone.patch;

import app.turnstone.base.Bytes;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.SplatTile;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rectangle of a tile's heights or paint in which anything differs.
 *
 * @param offset of the rectangle's first byte in the file
 * @param width in bytes
 */
record TileDelta(String path, int offset, int width, Bytes before, Bytes after) implements Delta {
    static Optional<Delta> between(LevelFile<?> file, Level a, Level b) {
        int stride = stride(file);
        if (stride == 0
                || !Stream.of(a, b)
                        .map(level -> level.part(file))
                        .allMatch(part -> part.exists()
                                && part.isReadable()
                                && part.kept().size() == 0)) {
            return Optional.empty();
        }
        byte[] old = bytes(a, file);
        byte[] now = bytes(b, file);
        IntSummaryStatistics rows = new IntSummaryStatistics();
        IntSummaryStatistics columns = new IntSummaryStatistics();
        for (int start = 0; start < old.length; start += stride) {
            int first = Arrays.mismatch(old, start, start + stride, now, start, start + stride);
            for (int column = first; first >= 0 && column < stride; column++) {
                if (old[start + column] != now[start + column]) {
                    rows.accept(start / stride);
                    columns.accept(column);
                }
            }
        }
        int offset = rows.getMin() * stride + columns.getMin();
        int width = columns.getMax() - columns.getMin() + 1;
        int height = rows.getMax() - rows.getMin() + 1;
        return Optional.of(new TileDelta(
                file.path(),
                offset,
                width,
                cut(old, offset, width, height, stride),
                cut(now, offset, width, height, stride)));
    }

    @Override
    public Level applyTo(Level level) {
        LevelFile<?> file = LevelFile.of(path);
        int stride = stride(file);
        require(stride > 0
                && level.has(file)
                && level.part(file).isReadable()
                && width > 0
                && offset >= 0
                && before.length() == after.length());
        byte[] data = bytes(level, file).clone();
        int height = before.length() / width;
        require(offset + (height - 1L) * stride + width <= data.length
                && cut(data, offset, width, height, stride).equals(before));
        for (int row = 0; row < height; row++) {
            System.arraycopy(after.array(), row * width, data, offset + row * stride, width);
        }
        return level.withPart(Formats.decode(file, Bytes.wrap(data)));
    }

    @Override
    public Delta inverse() {
        return new TileDelta(path, offset, width, after, before);
    }

    private static int stride(LevelFile<?> file) {
        return switch (file.kind()) {
            case HEIGHTS -> HeightTile.LENGTH / HeightTile.SAMPLES;
            case SPLATS -> SplatTile.LENGTH / SplatTile.CELLS;
            default -> 0;
        };
    }

    private static byte[] bytes(Level level, LevelFile<?> file) {
        return (level.get(file) instanceof HeightTile heights ? heights.bytes() : ((SplatTile) level.get(file)).bytes())
                .array();
    }

    private static Bytes cut(byte[] data, int offset, int width, int height, int stride) {
        byte[] part = new byte[width * height];
        for (int row = 0; row < height; row++) {
            System.arraycopy(data, offset + row * stride, part, row * width, width);
        }
        return Bytes.wrap(part);
    }
}
