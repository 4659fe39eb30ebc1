package app.turnstone.player;

/**
 * What a player asks of the body for one tick.
 *
 * @param east with {@code north}, the way to go, of length 1 for full speed
 * @param rise from -1 to 1, for diving
 * @param yaw the way that the player looks, in degrees east of north
 */
public record Orders(double east, double north, double rise, double yaw, Stance stance, boolean jump) {
    public static Orders still(double yaw) {
        return new Orders(0, 0, 0, yaw, Stance.STAND, false);
    }

    /** At full speed, looking ahead. */
    public static Orders forward(double yaw, Stance stance) {
        return new Orders(Math.sin(Math.toRadians(yaw)), Math.cos(Math.toRadians(yaw)), 0, yaw, stance, false);
    }

    public Orders jumping() {
        return new Orders(east, north, rise, yaw, stance, true);
    }

    /** The part of the move that goes the way that the player looks. */
    double ahead() {
        return east * Math.sin(Math.toRadians(yaw)) + north * Math.cos(Math.toRadians(yaw));
    }
}
