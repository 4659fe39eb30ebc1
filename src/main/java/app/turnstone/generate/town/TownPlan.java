package app.turnstone.generate.town;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import java.util.List;

/**
 * All that decides what one place looks like.
 *
 * @param streets lines that the user drew, which its streets follow; none to leave them to the seed
 * @param outline what it must stay within; empty for the circle of its radius
 * @param towards where its main street should point; its centre leaves that to the seed
 */
public record TownPlan(
        TownKind kind,
        String name,
        Vec3 centre,
        double radius,
        long seed,
        List<List<Vec3>> streets,
        List<Vec3> outline,
        Vec3 towards) {
    public static final double LEAST_RADIUS = 32;
    public static final double MOST_RADIUS = 400;

    public TownPlan {
        if (!(radius >= LEAST_RADIUS && radius <= MOST_RADIUS)) {
            throw new Refusal(Words.format("A place has a radius of %.0f to %.0f m", LEAST_RADIUS, MOST_RADIUS));
        }
    }

    public static TownPlan of(TownKind kind, String name, Vec3 centre, long seed) {
        return new TownPlan(kind, name, centre, kind.radius, seed, List.of(), List.of(), centre);
    }

    public TownPlan at(Vec3 place) {
        return new TownPlan(kind, name, place, radius, seed, streets, outline, place);
    }

    public TownPlan withRadius(double metres) {
        return new TownPlan(kind, name, centre, metres, seed, streets, outline, towards);
    }

    public TownPlan facing(Vec3 place) {
        return new TownPlan(kind, name, centre, radius, seed, streets, outline, place);
    }

    /** Along lines, or with {@code isOutline} within the first of them. */
    public TownPlan drawn(List<List<Vec3>> lines, boolean isOutline) {
        Box all = Box.of(lines.stream().flatMap(List::stream));
        double reach = Math.max(LEAST_RADIUS, all.size().withY(0).length() / 2 + (isOutline ? 0 : 64));
        return isOutline
                ? new TownPlan(
                        kind,
                        name,
                        all.centre(),
                        reach,
                        seed,
                        List.of(),
                        lines.get(0),
                        all.centre().plus(all.size().x() >= all.size().z() ? new Vec3(1, 0, 0) : new Vec3(0, 0, 1)))
                : new TownPlan(
                        kind,
                        name,
                        all.centre(),
                        reach,
                        seed,
                        lines,
                        List.of(),
                        all.centre().plus(lines.get(0).get(1).minus(lines.get(0).get(0))));
    }

    int buildings() {
        return Math.max(2, (int)
                Math.round(kind.buildings * Math.pow(radius / kind.radius, kind.hasStreets() ? 2 : 1)));
    }

    public TownPlan withSeed(long next) {
        return new TownPlan(kind, name, centre, radius, next, streets, outline, towards);
    }

    public TownPlan named(String next) {
        return new TownPlan(kind, next, centre, radius, seed, streets, outline, towards);
    }
}
