package app.turnstone.operation.combine;

import static app.turnstone.operation.combine.MovedGround.ABSENT;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.TileWalk;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.operation.Proposal;
import java.util.Comparator;
import java.util.Optional;

/**
 * Builds one tile out of a ground that lies on top and one that lies under it. Near where the top one ends and the
 * other goes on, the two are blended. Where there is neither, the tile gets holes, as there was no ground before.
 */
final class TileMosaic {
    private static final int CELLS = HeightTile.CELLS;

    private final TileCoord at;
    private final MovedGround top;
    private final MovedGround under;
    private final boolean meets;
    private final Dab seam;
    private final Proposal.Findings findings;

    /** {@code blend} is the seam's width in metres. */
    TileMosaic(TileCoord at, MovedGround top, MovedGround under, double blend, Proposal.Findings findings) {
        this.at = at;
        this.top = top;
        this.under = under;
        this.findings = findings;
        seam = new Dab(Math.max(1, blend / HeightTile.SPACING), 1, 1);
        meets = under.covered().anyMatch(tile -> Math.abs(tile.x() - at.x()) <= 1 && Math.abs(tile.y() - at.y()) <= 1);
    }

    Tile build() {
        HeightTile heights = HeightTile.of((row, column) -> {
            int raw = height(at.x() * CELLS + column, at.y() * CELLS + row, column / CELLS + 2 * (row / CELLS));
            if (raw < 0 || raw > HeightTile.MAX_RAW) {
                throw new Refusal("The ground of tile " + at
                        + " would pass the heights that the level format stores, 1,024 m up or down");
            }
            return raw;
        });
        double[] shares = new double[CELLS * CELLS];
        LayerPlan layers = new LayerPlan();
        TileWalk.square(at, CELLS, (x, z) -> {
            double share = top.tileOfCell(x, z) == null
                    ? 0
                    : under.tileOfCell(x, z) == null
                            ? 1
                            : 1
                                    - seam.weight(seam(x, z)
                                            .map(MovedGround.Near::distance)
                                            .orElse(Double.MAX_VALUE));
            shares[cell(x, z)] = share;
            layers.count(top.tileOfCell(x, z), top.row(z), top.column(x), share);
            layers.count(under.tileOfCell(x, z), under.row(z), under.column(x), 1 - share);
        });
        layers.decide()
                .ifPresent(
                        loss -> findings.notices.add("Tile " + at + " would need more than eight materials: " + loss));
        byte[] splats = SplatTile.PLAIN.bytes().array().clone();
        byte[] holes = HoleTile.SOLID.bytes().array().clone();
        TileWalk.square(at, CELLS, (x, z) -> paint(x, z, shares[cell(x, z)], layers, splats, holes));
        return new Tile(
                at, heights, new SplatTile(Bytes.wrap(splats)), new HoleTile(Bytes.wrap(holes)), layers.materials());
    }

    private void paint(int x, int z, double share, LayerPlan layers, byte[] splats, byte[] holes) {
        int row = cell(x, z) / CELLS;
        int column = cell(x, z) % CELLS;
        MovedGround main = share >= 0.5 ? top : under;
        Tile source = main.tileOfCell(x, z);
        HoleTile.put(holes, row, column, source == null || source.holes().isHole(main.row(z), main.column(x)));
        if (source == null) {
            return;
        }
        double[] weights = new double[SplatTile.LAYERS];
        boolean whole = layers.gather(top.tileOfCell(x, z), top.row(z), top.column(x), share, weights);
        whole = layers.gather(under.tileOfCell(x, z), under.row(z), under.column(x), 1 - share, weights) && whole;
        if (whole && (share == 0 || share == 1)) {
            // Real weights do not always sum to 255, and a cell that is only moved keeps its own.
            for (int layer = 0; layer < weights.length; layer++) {
                splats[SplatTile.offset(row, column) + layer] = (byte) Math.min(255, weights[layer]);
            }
        } else {
            SplatTile.put(splats, SplatTile.offset(row, column), weights);
        }
    }

    private int height(int x, int z, int ownCopy) {
        int upper = top.raw(x, z, ownCopy);
        int lower = meets ? under.raw(x, z, ownCopy) : ABSENT;
        if (upper == ABSENT) {
            return lower != ABSENT ? lower : padding(x, z);
        }
        return seam(x, z)
                .map(near -> (int) Math.round(upper
                        + ((lower != ABSENT ? lower : under.raw(near.x(), near.z(), 0)) - upper)
                                * seam.weight(near.distance())))
                .orElse(upper);
    }

    /** The nearest sample of the ground below that lies where the top one has ended, if it is within the seam. */
    private Optional<MovedGround.Near> seam(int x, int z) {
        if (!meets) {
            return Optional.empty();
        }
        return top.nearestInSlots(x, z, false)
                .filter(edge -> edge.distance() < seam.radius())
                .flatMap(edge -> under.nearestGround(edge.x(), edge.z()).stream()
                        .map(near -> new MovedGround.Near(near.x(), near.z(), edge.distance() + near.distance())))
                .min(Comparator.comparingDouble(MovedGround.Near::distance));
    }

    /** Under the holes the nearest ground goes on level, so that its edge is shaded as before. */
    private int padding(int x, int z) {
        Optional<MovedGround.Near> upper = top.nearestGround(x, z);
        Optional<MovedGround.Near> lower = meets ? under.nearestGround(x, z) : Optional.empty();
        boolean useLower = lower.isPresent()
                && (upper.isEmpty() || lower.get().distance() <= upper.get().distance());
        MovedGround.Near near = (useLower ? lower : upper).orElseThrow();
        return useLower ? under.raw(near.x(), near.z(), 0) : height(near.x(), near.z(), 0);
    }

    private int cell(int x, int z) {
        return (z - at.y() * CELLS) * CELLS + x - at.x() * CELLS;
    }
}
