package app.turnstone.diff;

import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.store.snapshot.Difference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tile whose ground differs. Areas are in square metres.
 *
 * @param before null for a tile that was added, as {@code after} is for one that was removed
 * @param raised the most that any point rose, in metres; {@code lowered} likewise
 */
public record TileChange(
        TileCoord coord,
        @Nullable Tile before,
        @Nullable Tile after,
        int reshaped,
        double raised,
        double lowered,
        int repainted,
        int holes,
        boolean materials)
        implements Change {
    private static final int CELL_AREA = HeightTile.SPACING * HeightTile.SPACING;

    static List<TileChange> between(Level a, Level b) {
        Ground old = a.ground();
        Ground now = b.ground();
        return Stream.concat(old.tiles().stream(), now.tiles().stream())
                .map(Tile::coord)
                .distinct()
                .sorted()
                .filter(at -> !Objects.equals(old.tile(at), now.tile(at)))
                .map(at -> of(at, old.tile(at), now.tile(at)))
                .toList();
    }

    private static TileChange of(TileCoord at, @Nullable Tile before, @Nullable Tile after) {
        TileChange bare = new TileChange(at, before, after, 0, 0, 0, 0, 0, false);
        if (before == null || after == null) {
            return bare;
        }
        DoubleSummaryStatistics rises = new DoubleSummaryStatistics();
        int repainted = 0;
        int holes = 0;
        for (int row = 0; row < HeightTile.SAMPLES; row++) {
            for (int column = 0; column < HeightTile.SAMPLES; column++) {
                if (bare.rise(row, column) != 0) {
                    rises.accept(bare.rise(row, column));
                }
                if (row < HeightTile.CELLS && column < HeightTile.CELLS) {
                    repainted += bare.isRepainted(row, column) ? CELL_AREA : 0;
                    holes += bare.holeDiffers(row, column) ? CELL_AREA : 0;
                }
            }
        }
        return new TileChange(
                at,
                before,
                after,
                CELL_AREA * (int) rises.getCount(),
                Math.max(0, rises.getMax()),
                Math.max(0, -rises.getMin()),
                repainted,
                holes,
                !before.materials().equals(after.materials()));
    }

    public Difference how() {
        return before == null ? Difference.ADDED : after == null ? Difference.REMOVED : Difference.CHANGED;
    }

    /** In metres. */
    public double rise(int row, int column) {
        return before == null || after == null
                ? 0
                : after.heights().metres(row, column) - before.heights().metres(row, column);
    }

    public boolean isRepainted(int row, int column) {
        int at = SplatTile.offset(row, column);
        return before != null
                && after != null
                && !Arrays.equals(
                        before.splats().bytes().array(),
                        at,
                        at + SplatTile.LAYERS,
                        after.splats().bytes().array(),
                        at,
                        at + SplatTile.LAYERS);
    }

    public boolean holeDiffers(int row, int column) {
        return before != null
                && after != null
                && before.holes().isHole(row, column) != after.holes().isHole(row, column);
    }

    @Override
    public String describe() {
        List<String> parts = new ArrayList<>();
        if (reshaped > 0) {
            parts.add(Words.format("%,d m² reshaped, up to %.2f m higher and %.2f m lower", reshaped, raised, lowered));
        }
        if (repainted > 0) {
            parts.add(Words.format("%,d m² repainted", repainted));
        }
        if (holes > 0) {
            parts.add(Words.format("%,d m² of holes cut or filled", holes));
        }
        if (materials) {
            parts.add("other materials");
        }
        return "Tile (" + coord + ") " + (parts.isEmpty() ? how().label() : "has " + String.join("; ", parts));
    }
}
