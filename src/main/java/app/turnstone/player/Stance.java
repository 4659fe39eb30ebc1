package app.turnstone.player;

/** How a player holds the body. Heights are in metres above the feet, and speeds in metres a second. */
public enum Stance {
    STAND(2, 1.75, 4.5),
    SPRINT(2, 1.75, 7),
    CROUCH(1.2, 1.2, 2.5),
    PRONE(0.8, 0.35, 1.5),
    CLIMB(2, 1.75, 2.25),
    SWIM(2, 1.75, 4.5);

    public final double height;
    public final double eyes;
    public final double speed;

    Stance(double height, double eyes, double speed) {
        this.height = height;
        this.eyes = eyes;
        this.speed = speed;
    }

    /** The tallest way to walk under a ceiling so many metres above the floor. */
    public static Stance under(double room) {
        return room >= STAND.height ? STAND : room >= CROUCH.height ? CROUCH : PRONE;
    }
}
