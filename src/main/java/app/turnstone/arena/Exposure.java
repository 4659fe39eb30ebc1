package app.turnstone.arena;

import java.util.ArrayList;
import java.util.List;

/**
 * What the wall does to someone at full health who stands still and does not heal.
 *
 * @param diesAt infinite where they survive
 */
public record Exposure(List<Hit> hits, double diesAt) {
    public static final int HEALTH = 100;

    /** Ends the reckoning for a wall that does next to no damage. */
    private static final int MAX_HITS = 3600;

    public record Hit(double time, int damage, int healthLeft) {}

    /** From the start of play on. */
    public static Exposure of(ArenaRules rules, Shrink shrink, double x, double z, double from) {
        List<Hit> hits = new ArrayList<>();
        int health = HEALTH;
        double since = shrink.reaches(x, z, from);
        for (double time = since; Double.isFinite(time) && hits.size() < MAX_HITS; ) {
            int damage = rules.hit(Math.rint(time - since));
            health = Math.max(0, health - damage);
            hits.add(new Hit(time, damage, health));
            if (health == 0) {
                return new Exposure(hits, time);
            }
            double next = shrink.reaches(x, z, time + 1);
            since = next == time + 1 ? since : next;
            time = next;
        }
        return new Exposure(hits, Double.POSITIVE_INFINITY);
    }

    /** Infinite where the wall never gets there. */
    public double reachedAt() {
        return hits.isEmpty() ? Double.POSITIVE_INFINITY : hits.get(0).time;
    }

    public int healthAt(double time) {
        return hits.stream()
                .filter(hit -> hit.time <= time)
                .mapToInt(Hit::healthLeft)
                .min()
                .orElse(HEALTH);
    }
}
