package app.turnstone.player;

/** A player's health, stamina and air. Health and stamina run from 0 to 100. */
public final class Vitals {
    private static final double JUMP_COST = 10;
    private static final double SPRINT_COST = 6.25;
    private static final double AIR_SECONDS = 16;
    private static final double DROWNING_SECONDS = 0.88;

    private double health = 100;
    private double stamina = 100;
    private double air = AIR_SECONDS;
    private boolean legsBroken;

    public double health() {
        return health;
    }

    public double stamina() {
        return stamina;
    }

    /** From 0 to 100. */
    public double oxygen() {
        return 100 * Math.max(0, air) / AIR_SECONDS;
    }

    public boolean legsBroken() {
        return legsBroken;
    }

    public boolean isDead() {
        return health <= 0;
    }

    boolean canSprint() {
        return !legsBroken && stamina >= SPRINT_COST * Physics.TICK;
    }

    /** Gives false, and costs nothing, where the player cannot. */
    boolean payForJump() {
        boolean can = !legsBroken && stamina >= JUMP_COST;
        stamina -= can ? JUMP_COST : 0;
        return can;
    }

    /** Stamina comes back as fast as sprinting spends it. */
    void tick(boolean sprinting, boolean resting, boolean submerged) {
        stamina = Math.min(100, stamina + (sprinting ? -1 : resting ? 1 : 0) * SPRINT_COST * Physics.TICK);
        air = submerged ? air - Physics.TICK : AIR_SECONDS;
        if (air < 1e-6 - DROWNING_SECONDS) {
            air += DROWNING_SECONDS;
            hurt(10);
        }
    }

    void land(double speed, boolean breaksLegs) {
        if (speed > Physics.HARMLESS_FALL) {
            hurt(speed);
            legsBroken |= breaksLegs;
        }
    }

    public void hurt(double damage) {
        health = Math.max(0, health - damage);
    }
}
