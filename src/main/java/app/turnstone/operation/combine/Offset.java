package app.turnstone.operation.combine;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.team.MapMove;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;

/**
 * How a whole map moves: it turns about its origin, and then goes this many metres. Terrain has a sample every 4 m, so
 * x and z are multiples of that.
 */
public record Offset(Turn turn, int x, double y, int z) {
    public static final Offset NONE = new Offset(Turn.NONE, 0, 0, 0);

    /** Twice the side of the largest level. */
    private static final int MAX = 16_384;

    public static Offset of(double x, double y, double z) {
        if (!(Math.max(Math.abs(x), Math.abs(z)) <= MAX && Math.abs(y) <= 2048)) {
            throw new Refusal(Words.format("An offset is at most %,d m sideways and 2,048 m up or down", MAX));
        }
        if (x % HeightTile.SPACING != 0 || z % HeightTile.SPACING != 0) {
            throw new Refusal(Words.format(
                    "Terrain moves by whole 4 m samples, so X and Z must be multiples of 4: the nearest are %d and %d",
                    4 * Math.round(x / 4), 4 * Math.round(z / 4)));
        }
        return new Offset(Turn.NONE, (int) x, y, (int) z);
    }

    /** Reads {@code X,Y,Z}. */
    public static Offset parse(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != 3) {
            throw new Refusal(
                    "\"" + text + "\" is not an offset: write three numbers as X,Y,Z, with a point for decimals");
        }
        return of(TypedInput.number(parts[0]), TypedInput.number(parts[1]), TypedInput.number(parts[2]));
    }

    public Offset after(Turn first) {
        return new Offset(first, x, y, z);
    }

    /** Where a point goes. */
    public Vec3 apply(Vec3 point) {
        return turn.point(point).plus(toVec3());
    }

    MapMove toMove() {
        return new MapMove(this::apply, turn.degrees());
    }

    public Vec3 toVec3() {
        return Vec3.of(x, y, z);
    }

    /** In stored height steps, rounded the same way up as down, so that there and back cancels out. */
    int rawRise() {
        return (int) Math.rint(y / 2048 * HeightTile.MAX_RAW);
    }

    boolean keepsTiles() {
        return x % TileCoord.SIDE == 0 && z % TileCoord.SIDE == 0;
    }
}
