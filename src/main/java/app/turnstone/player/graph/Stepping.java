package app.turnstone.player.graph;

import app.turnstone.player.Column;
import app.turnstone.player.Physics;
import app.turnstone.player.Probe;
import app.turnstone.player.SolidTile;
import app.turnstone.player.Solids;
import app.turnstone.player.Stance;
import org.jspecify.annotations.Nullable;

/** Tells where a body can rest, and whether it can walk to and fro between two neighbouring footholds. For one thread. */
final class Stepping {
    final Probe probe;
    final Physics physics;
    private final double rise;
    private final double leastUp;

    Stepping(Solids solids, Physics physics) {
        probe = new Probe(solids);
        this.physics = physics;
        rise = physics.rise(Physics.STRIDE);
        leastUp = physics.leastUp();
    }

    /** For feet on a floor or afloat. Null where the player would be killed or moved, or cannot take the stance that has room. */
    static @Nullable Stance restingStance(SolidTile tile, Column column, double x, double y, double z) {
        Stance stance = tile.swims(x, y, z) ? Stance.SWIM : Stance.under(column.ceilingOver(y) - y);
        boolean barred = (stance.height < Stance.STAND.height && tile.isWet(x, y, z))
                || tile.kills(column, x, y, z, stance.height)
                || tile.teleporter(x, y, z, stance.height).isPresent()
                || tile.isForbiddenUnderground(x, y, z);
        return barred ? null : stance;
    }

    /** By two strides, with a floor under the first that is no more than a step from either end. */
    boolean connects(Foothold a, Foothold b) {
        if (Math.abs(a.y() - b.y()) > 2 * rise) {
            return false;
        }
        double x = (a.x() + b.x()) / 2;
        double z = (a.z() + b.z()) / 2;
        double lower = Math.min(a.y(), b.y());
        Column column = probe.between(x, z, lower - 2 * rise, lower + 2 * rise + Stance.STAND.height);
        double free = column.room(lower, Stance.PRONE.height, rise);
        double y = Double.isNaN(free) ? free : probe.supportUnder(column, x, free, z);
        if (!(Math.abs(y - a.y()) <= rise && Math.abs(y - b.y()) <= rise)) {
            return false;
        }
        SolidTile tile = probe.tile(x, z);
        return (column.flatness(y) >= leastUp || tile.swims(x, y, z)) && restingStance(tile, column, x, y, z) != null;
    }
}
