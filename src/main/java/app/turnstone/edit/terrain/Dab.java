package app.turnstone.edit.terrain;

/**
 * The shape of a dab.
 *
 * @param radius in metres
 * @param falloff the outer share of the radius over which the brush fades, from 0 to 1
 * @param strength from 0 to 1
 */
public record Dab(double radius, double falloff, double strength) {

    /** From 1 in the middle to 0 at the rim, before the strength. */
    public double weight(double distance) {
        if (distance >= radius) {
            return 0;
        }
        double inward = falloff <= 0 ? 1 : Math.min(1, (radius - distance) / (radius * falloff));
        return inward * inward * (3 - 2 * inward);
    }
}
