package app.turnstone.player.graph;

import app.turnstone.level.value.Vec3;
import app.turnstone.player.Orders;
import app.turnstone.player.Stance;
import app.turnstone.player.Walker;
import java.util.function.Consumer;

/**
 * A move that may not be reversible, as orders for a body.
 *
 * @param target where the body steers, seen from above
 * @param exit which exit of a teleporter is taken, if one is met. For a climb, by how many quarter turns the body leaves the top
 */
record Manoeuvre(Kind kind, Foothold from, Vec3 target, int exit) {
    private static final int MOST_TICKS = 400;

    /** After so many ticks without getting further, the move has failed. */
    private static final int PATIENCE = 6;

    private static final int SCRAMBLE_TICKS = 24;

    enum Kind {
        /** Over an edge, down a slope or into a teleporter. */
        WALK,
        JUMP,
        /** Jump after jump, as up a steep face. */
        SCRAMBLE,
        /** Up the ladder at the target, and off its top. */
        CLIMB
    }

    /** Gives orders from where the body is, until it is at rest or has failed. {@code order} must pass them on to it. Gives the number of ticks. */
    int perform(Walker body, Consumer<Orders> order) {
        double yaw = Steering.yaw(from.position(), target);
        int teleports = body.teleports();
        int stalled = 0;
        boolean left = false;
        for (int tick = 0; tick < MOST_TICKS; tick++) {
            Vec3 before = body.feet();
            order.accept(body.teleports() > teleports ? Orders.still(yaw) : orders(body, tick, yaw, left));
            left |= !body.isAtRest() || body.teleports() > teleports;
            stalled = body.feet().minus(before).length() < 0.01 ? stalled + 1 : 0;
            boolean done = kind == Kind.SCRAMBLE ? tick >= SCRAMBLE_TICKS : left || stalled > 0;
            if ((done && body.isAtRest())
                    || stalled > PATIENCE
                    || body.vitals().isDead()
                    || (kind == Kind.CLIMB && tick > PATIENCE && !left)) {
                return tick + 1;
            }
        }
        return MOST_TICKS;
    }

    private Orders orders(Walker body, int tick, double yaw, boolean left) {
        return switch (kind) {
            case WALK ->
                Steering.towards(body, target, yaw, from.stance() == Stance.SWIM ? Stance.STAND : from.stance());
            case JUMP -> tick == 0 ? jumpOff(body, yaw) : Steering.towards(body, target, yaw, Stance.SPRINT);
            case SCRAMBLE ->
                tick < SCRAMBLE_TICKS ? Orders.forward(yaw, Stance.STAND).jumping() : Orders.still(yaw);
            case CLIMB ->
                left && body.support() != Walker.Support.LADDER && exit > 0
                        ? Orders.forward(yaw + 90 * exit, Stance.STAND)
                        : Orders.forward(yaw, Stance.STAND);
        };
    }

    private Orders jumpOff(Walker body, double yaw) {
        return Steering.towards(body, target, yaw, Stance.SPRINT).jumping();
    }
}
