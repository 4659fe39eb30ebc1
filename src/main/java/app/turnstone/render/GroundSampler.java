package app.turnstone.render;

import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Reads the ground at one point after another, remembering the tile that it was last in. For one thread. */
public final class GroundSampler {
    private final Ground ground;
    private final GroundColours colours;
    private final Vector3d normal = new Vector3d();
    private @Nullable Tile tile;
    private GroundColours.Layers layers = new GroundColours.Layers(List.of(), List.of());

    /** In metres from the tile's lowest corner. */
    private double x;

    private double z;

    GroundSampler(Ground ground, GroundColours colours) {
        this.ground = ground;
        this.colours = colours;
    }

    /** Says whether there is a tile here. The other methods need one. */
    public boolean moveTo(double worldX, double worldZ) {
        if (tile == null
                || Math.floor(worldX / TileCoord.SIDE) != tile.coord().x()
                || Math.floor(worldZ / TileCoord.SIDE) != tile.coord().y()) {
            tile = ground.tileAt(worldX, worldZ);
            layers = tile == null ? layers : colours.layers(tile);
        }
        x = tile == null ? 0 : worldX - tile.coord().minX();
        z = tile == null ? 0 : worldZ - tile.coord().minZ();
        return tile != null;
    }

    public boolean isHole() {
        return tile().holes().isHole(Ground.cell(z), Ground.cell(x));
    }

    public double height() {
        return tile().heights().heightAt(x, z);
    }

    /** Dry and unlit, for a pixel that is so many metres wide. */
    public int colour(double pixel) {
        return GroundColours.at(tile(), layers, x, z, pixel);
    }

    /** Smoothed over a cell, or over a pixel where that is larger. The result is reused by the next call. */
    public Vector3dc normal(double pixel) {
        double reach = Math.max(HeightTile.SPACING, pixel / 2);
        return normal.set(
                        height(x - reach, z) - height(x + reach, z),
                        2 * reach,
                        height(x, z - reach) - height(x, z + reach))
                .normalize();
    }

    /** Past the last tile the ground counts as level, so that the map's edge is not shaded as a cliff. */
    private double height(double atX, double atZ) {
        Tile here = tile();
        boolean inside = atX >= 0 && atZ >= 0 && atX <= TileCoord.SIDE && atZ <= TileCoord.SIDE;
        return inside || ground.tileAt(here.coord().minX() + atX, here.coord().minZ() + atZ) == null
                ? here.heights()
                        .heightAt(
                                Math.max(0, Math.min(TileCoord.SIDE, atX)), Math.max(0, Math.min(TileCoord.SIDE, atZ)))
                : ground.heightAt(here.coord().minX() + atX, here.coord().minZ() + atZ);
    }

    private Tile tile() {
        return Objects.requireNonNull(tile);
    }
}
