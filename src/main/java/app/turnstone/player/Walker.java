package app.turnstone.player;

import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A player's body, moved by the game's rule one tick at a time. Walking and the analysis of reach both use it. For one thread. */
public final class Walker {
    /** Anything solid this far under the feet is ground. */
    private static final double GROUND_GAP = 0.125;

    private static final double SLIDE_ACCELERATION = 16;

    /** In the air, steering accelerates by this many times the speed. */
    public static final double AIR_STEERING = 8;

    private static final double AIR_DRAG = 2;

    /** Under the lowest ground. */
    private static final double ABYSS = -1100;

    /** What holds the body up. */
    public enum Support {
        GROUND,
        STEEP_GROUND,
        AIR,
        WATER,
        LADDER
    }

    private final Probe probe;
    private final Physics physics;
    private final IntUnaryOperator exitChoice;
    private final Vector3d at = new Vector3d();
    private final Vector3d velocity = new Vector3d();
    private Vitals vitals = new Vitals();
    private Support support = Support.AIR;
    private Stance stance = Stance.STAND;
    private int teleports;
    private boolean inTeleporter;

    /** {@code exitChoice} picks one of so many exits of a teleporter. */
    public Walker(Probe probe, Physics physics, IntUnaryOperator exitChoice) {
        this.probe = probe;
        this.physics = physics;
        this.exitChoice = exitChoice;
    }

    /** Puts a rested player here. One who overlaps something is lifted onto it, if that is near. */
    public Walker place(Vec3 feet) {
        Column column = probe.at(feet.x(), feet.z());
        double free = column.room(feet.y(), Stance.PRONE.height, Stance.STAND.height);
        at.set(feet.x(), Double.isNaN(free) ? feet.y() : free, feet.z());
        stance = Stance.under(column.ceilingOver(at.y) - at.y);
        velocity.zero();
        vitals = new Vitals();
        support = Support.AIR;
        teleports = 0;
        inTeleporter = false;
        fall(column);
        return this;
    }

    public Vec3 feet() {
        return Vec3.of(at);
    }

    public Vec3 velocity() {
        return Vec3.of(velocity);
    }

    public Stance stance() {
        return stance;
    }

    public Support support() {
        return support;
    }

    public Vitals vitals() {
        return vitals;
    }

    /** How often a teleporter has moved the body since it was placed. */
    public int teleports() {
        return teleports;
    }

    /** Whether it stays where it is when nothing is asked of it. */
    public boolean isAtRest() {
        return support == Support.GROUND || support == Support.WATER;
    }

    public boolean hasLeftTheWorld() {
        return at.y < ABYSS;
    }

    public double speed(Stance in) {
        return in.speed * physics.skills();
    }

    public void tick(Orders orders) {
        if (vitals.isDead()) {
            return;
        }
        chooseStance(orders);
        steer(orders);
        if (velocity.y > 0) {
            rise(columnAt(at.x, at.z));
        }
        if (support != Support.LADDER) {
            travel();
        }
        Column column = columnAt(at.x, at.z);
        if (velocity.y <= 0) {
            fall(column);
        }
        meetVolumes(column);
        boolean moving = orders.east() != 0 || orders.north() != 0;
        vitals.tick(
                stance == Stance.SPRINT && moving,
                isAtRest(),
                probe.tile(at.x, at.z).isWet(at.x, at.y + stance.eyes, at.z));
    }

    /** With all that the body can touch or stand on in this tick. */
    private Column columnAt(double x, double z) {
        double range = 2 * physics.rise(Physics.STRIDE) + GROUND_GAP + Math.abs(velocity.y) * Physics.TICK;
        return probe.between(x, z, at.y - range, at.y + range + Stance.STAND.height);
    }

    private void chooseStance(Orders orders) {
        SolidTile tile = probe.tile(at.x, at.z);
        if (stance.height == Stance.STAND.height && grabsLadder(tile, orders)) {
            stance = Stance.CLIMB;
            support = Support.LADDER;
            return;
        }
        boolean swims = tile.swims(at.x, at.y, at.z);
        if (swims || support == Support.LADDER || support == Support.WATER) {
            support = swims ? Support.WATER : support == Support.WATER ? Support.GROUND : Support.AIR;
        }
        Stance wanted = swims ? Stance.SWIM : orders.stance();
        boolean barred = wanted == Stance.SPRINT
                ? !vitals.canSprint()
                : wanted.height < Stance.STAND.height && tile.isWet(at.x, at.y, at.z);
        wanted = barred ? Stance.STAND : wanted;
        boolean hasRoom = wanted.height <= stance.height
                || columnAt(at.x, at.z).ceilingOver(at.y) - at.y >= wanted.height - Column.CONTACT;
        stance = hasRoom ? wanted : stance;
    }

    /** One who stands must walk at it, so that it can be left at its foot. */
    private boolean grabsLadder(SolidTile tile, Orders orders) {
        if (tile.ladders().isEmpty() || (isAtRest() && orders.ahead() <= 0)) {
            return false;
        }
        for (Ladder ladder : tile.ladders()) {
            Vec3 mount = ladder.grab(at.x, at.y, at.z, orders.yaw()).orElse(null);
            double y = mount == null
                    ? Double.NaN
                    : probe.at(mount.x(), mount.z()).room(at.y, Stance.CLIMB.height, Physics.STEP);
            if (mount != null && !Double.isNaN(y)) {
                at.set(mount.x(), y, mount.z());
                return true;
            }
        }
        return false;
    }

    private void steer(Orders orders) {
        double speed = speed(stance);
        switch (support) {
            case GROUND -> velocity.set(orders.east() * speed, 0, orders.north() * speed);
            case WATER ->
                velocity.set(orders.east(), orders.rise(), orders.north()).mul(speed);
            case LADDER -> velocity.set(0, orders.ahead() * speed, 0);
            case STEEP_GROUND -> {
                Vector2d downhill = columnAt(at.x, at.z).downhill(at.y).mul(SLIDE_ACCELERATION * Physics.TICK);
                velocity.add(downhill.x, 0, downhill.y);
            }
            case AIR -> {
                double most = Math.max(speed, Math.hypot(velocity.x, velocity.z) - AIR_DRAG * Physics.TICK);
                Vector2d level = new Vector2d(orders.east(), orders.north())
                        .mul(AIR_STEERING * speed * Physics.TICK)
                        .add(velocity.x, velocity.z);
                level.mul(level.length() > most ? most / level.length() : 1);
                velocity.set(
                        level.x,
                        Math.max(-Physics.FASTEST_FALL, velocity.y + physics.gravity() * Physics.TICK),
                        level.y);
            }
        }
        if (orders.jump()
                && isOnGround()
                && (stance == Stance.STAND || stance == Stance.SPRINT)
                && vitals.payForJump()) {
            velocity.y = Physics.TAKE_OFF * physics.skills();
            support = Support.AIR;
        }
    }

    private boolean isOnGround() {
        return support == Support.GROUND || support == Support.STEEP_GROUND;
    }

    private void rise(Column column) {
        double highest = column.ceilingOver(at.y) - stance.height;
        if (support == Support.WATER) {
            highest = Math.min(highest, probe.tile(at.x, at.z).floatOver(at.x, at.y, at.z));
        }
        double wanted = at.y + velocity.y * Physics.TICK;
        velocity.y = wanted > highest ? 0 : velocity.y;
        at.y = Math.max(at.y, Math.min(highest, wanted));
    }

    private void fall(Column column) {
        double floor = column.floorUnder(at.y);
        double water = support == Support.WATER
                ? Double.NEGATIVE_INFINITY
                : probe.tile(at.x, at.z).floatUnder(at.x, at.y, at.z);
        double wanted = at.y + velocity.y * Physics.TICK;
        if (water > floor && wanted <= water + GROUND_GAP) {
            at.y = water;
            support = Support.WATER;
        } else if (support == Support.WATER || probe.tile(at.x, at.z).swims(at.x, at.y, at.z)) {
            at.y = Math.max(floor, support == Support.AIR ? at.y : wanted);
            support = support == Support.LADDER ? support : Support.WATER;
        } else if (wanted <= floor + GROUND_GAP) {
            if (-velocity.y > Physics.HARMLESS_FALL
                    && column.ownerAt(floor).filter(Solid::hurtsToLandOn).isPresent()) {
                vitals.land(-velocity.y, physics.breaksLegs());
            }
            at.y = floor;
            support = column.flatness(floor) >= Math.cos(Math.toRadians(physics.steepest()))
                    ? Support.GROUND
                    : Support.STEEP_GROUND;
        } else {
            at.y = wanted;
            support = support == Support.LADDER ? support : Support.AIR;
            return;
        }
        velocity.y = 0;
    }

    /** A steep face may be crossed on the way to a step's top, but a tick does not end higher up on one. */
    private void travel() {
        double length = Math.hypot(velocity.x, velocity.z) * Physics.TICK;
        int strides = (int) Math.ceil(length / Physics.STRIDE - 1e-3);
        Vector3d safe = new Vector3d(at);
        Vector2d stride = new Vector2d(velocity.x, velocity.z).mul(Physics.TICK / Math.max(1, strides));
        boolean onSteepFace = false;
        for (int i = 0; i < strides; i++) {
            Column column = stride(stride, safe.y);
            if (column == null) {
                break;
            }
            onSteepFace = at.y > safe.y + Column.CONTACT && column.flatness(at.y) < physics.leastUp();
            if (!onSteepFace) {
                safe.set(at);
            }
        }
        if (onSteepFace) {
            at.set(safe);
        }
    }

    /** Goes along what is in the way, or else part of the way up to it. Gives the column where it ends; null if it cannot move. */
    private @Nullable Column stride(Vector2d stride, double lastFooting) {
        Column column = columnAt(at.x + stride.x, at.z + stride.y);
        if (enter(column, stride, lastFooting)) {
            return column;
        }
        Vector2d away = column.awayFromBlocker();
        Vector2d along = new Vector2d(away).mul(-Math.min(0, stride.dot(away))).add(stride);
        if (support == Support.STEEP_GROUND) {
            velocity.set(along.x, 0, along.y).mul(1 / Physics.TICK);
        }
        along = along.lengthSquared() > 0.04 * stride.lengthSquared()
                ? along.fma(0.002, away)
                : stride.mul(0.4, new Vector2d());
        column = columnAt(at.x + along.x, at.z + along.y);
        return enter(column, along, lastFooting) ? column : null;
    }

    private boolean enter(Column column, Vector2dc stride, double lastFooting) {
        double reach = physics.rise(stride.length());
        double y = column.room(at.y, stance.height, support == Support.AIR && velocity.y > 0 ? Column.CONTACT : reach);
        if (Double.isNaN(y)) {
            return false;
        }
        if (y > at.y + Column.CONTACT
                && column.flatness(y) < physics.leastUp()
                && (support != Support.GROUND || y > lastFooting + reach)) {
            return false;
        }
        at.set(at.x + stride.x(), y, at.z + stride.y());
        double below = probe.supportUnder(column, at.x, y, at.z);
        at.y = isOnGround() && y - below <= (support == Support.GROUND ? reach : 2 * reach) ? below : y;
        return true;
    }

    private void meetVolumes(Column column) {
        SolidTile tile = probe.tile(at.x, at.z);
        if (hasLeftTheWorld() || tile.kills(column, at.x, at.y, at.z, stance.height)) {
            vitals.hurt(100);
            return;
        }
        Optional<Teleporter> teleporter = tile.teleporter(at.x, at.y, at.z, stance.height);
        if (teleporter.isPresent() && !inTeleporter) {
            List<Volume> exits = teleporter.get().exits();
            Vec3 arrival = teleporter.get().carry(feet(), exits.get(exitChoice.applyAsInt(exits.size())));
            double free = probe.at(arrival.x(), arrival.z()).room(arrival.y(), stance.height, Stance.STAND.height);
            at.set(arrival.x(), Double.isNaN(free) ? arrival.y() : free, arrival.z());
            support = Support.AIR;
            teleports++;
        } else if (tile.isForbiddenUnderground(at.x, at.y, at.z)) {
            at.y = tile.groundAt(at.x, at.z) + Physics.SPAWN_LIFT;
            support = Support.AIR;
        }
        inTeleporter = teleporter.isPresent();
    }
}
