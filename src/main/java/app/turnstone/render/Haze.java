package app.turnstone.render;

import app.turnstone.base.Colours;
import app.turnstone.level.world.LightSlot;

/**
 * What distance does to colours: the level's fog, or where that is thin a haze that still tells near from far.
 *
 * @param density a metre, along the ground
 * @param clear the distance along the ground at which it starts. It grows with the camera's height, so that a look at
 *     the whole map is not veiled
 * @param fog the density of the level's own fog, a metre
 */
public record Haze(int colour, double density, double clear, double fog) {
    /** The most that it hides. */
    public static final double THICKEST = 0.6;

    private static final double THINNEST = 1 / 2600.0;

    public static Haze of(Daylight day, double altitude) {
        double fog = Math.pow(Math.max(0, Math.min(1, day.amount(LightSlot.Amount.FOG))), 3) * 0.025;
        double height = Math.max(0, altitude);
        double density = Math.max(THINNEST, Math.min(1 / 150.0, fog));
        return new Haze(
                Colours.mix(day.tint(LightSlot.Tint.SKY_EQUATOR), day.tint(LightSlot.Tint.FOG), fog / density / 2),
                1 / (1 / density + 6 * height),
                3 * height,
                fog);
    }

    /** How much of a colour it hides at a distance along the ground. */
    public double share(double distance) {
        double thickness = Math.max(0, distance - clear) * density;
        return THICKEST * (1 - Math.exp(-thickness * thickness / THICKEST));
    }

    /** The same, but with the level's fog as thick as it really is. */
    public double trueShare(double distance) {
        return Math.max(share(distance), 1 - Math.exp(-distance * fog * distance * fog));
    }

    /** Where it hides this share. */
    public double distance(double share) {
        return clear + Math.sqrt(-THICKEST * Math.log(Math.max(1e-4, 1 - share / THICKEST))) / density;
    }
}
