package app.turnstone.player.graph;

import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.Stance;

/**
 * A place at which a body can rest.
 *
 * @param i with {@code j}, its lattice point, counted east and north from the origin
 * @param stance the tallest that has room there
 * @param patch its patch's number within its tile
 */
public record Foothold(int i, int j, float y, Stance stance, int patch) {
    static double metres(int lattice) {
        return (lattice + 0.5) * Footholds.SPACING;
    }

    /** The nearest lattice line. */
    static int lattice(double metres) {
        return (int) Math.floor(metres / Footholds.SPACING);
    }

    public double x() {
        return metres(i);
    }

    public double z() {
        return metres(j);
    }

    public Vec3 position() {
        return Vec3.of(x(), y, z());
    }

    TileCoord tile() {
        return new TileCoord(Math.floorDiv(i, Footholds.POINTS), Math.floorDiv(j, Footholds.POINTS));
    }
}
