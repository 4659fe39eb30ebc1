package app.turnstone.player;

import app.turnstone.config.Difficulty;
import app.turnstone.level.Level;

/**
 * The figures of motion on one map, in metres and seconds.
 *
 * @param gravity a player's acceleration in the air, upwards
 * @param steepest in degrees; a player slides down anything steeper
 * @param skills what speeds and take-off are multiplied by
 */
public record Physics(double gravity, double steepest, double skills, boolean breaksLegs) {
    public static final double TICK = 0.08;
    public static final double RADIUS = 0.4;
    public static final double STEP = 0.4;

    /** The longest piece that a move is cut into. */
    public static final double STRIDE = 0.25;

    /** How far under the surface a swimmer's feet float. */
    public static final double FLOAT_DEPTH = 1.275;

    /** From the eyes. */
    public static final double ARM = 4;

    /** A player appears this far above a spawn point. */
    public static final double SPAWN_LIFT = 0.5;

    static final double TAKE_OFF = 7;
    static final double FASTEST_FALL = 100;
    static final double HARMLESS_FALL = 22;

    /** The body's own limit. A map's higher setting only stops the sliding. */
    private static final double STEEPEST_CLIMB = 60;

    public static Physics of(Level level, boolean fullSkills, Difficulty difficulty) {
        float slope = level.config().number("Max_Walkable_Slope");
        return new Physics(
                3 * level.config().number("Gravity"),
                slope < 0 ? 59 : Math.min(90, slope),
                fullSkills ? 1.25 : 1,
                difficulty != Difficulty.EASY);
    }

    /** The least upward part of the normal of ground that can be walked up. */
    public double leastUp() {
        return Math.cos(Math.toRadians(Math.min(STEEPEST_CLIMB, steepest)));
    }

    /** The most that the feet rise or sink in one stride, on a step or a slope. */
    public double rise(double stride) {
        return Math.max(STEP, stride * Math.tan(Math.toRadians(Math.min(STEEPEST_CLIMB, steepest)))) + 1e-3;
    }

    /** The highest ledge that a jump gets onto. Without gravity it is cut off. */
    public double ledge() {
        double height = 0;
        for (double speed = TAKE_OFF * skills; speed > 0 && height < 16; speed += gravity * TICK) {
            height += speed * TICK;
        }
        return height + STEP;
    }

    /** The widest gap on the level that a sprint and a jump cross, with the body's own width. */
    public double leap() {
        return Math.min(
                16, (2 * TAKE_OFF * skills / Math.max(1, -gravity) + TICK) * Stance.SPRINT.speed * skills + 2 * RADIUS);
    }
}
