package app.turnstone.arena;

import java.util.Optional;
import java.util.Set;

/**
 * How one of many rounds went.
 *
 * @param seconds until the radius is under 1; infinite where it never is, or where the round cannot start or end
 * @param x with {@code z}, the centre of the final circle
 * @param unknownFloor whether it ends over water beside an object without a model, which may be a floor
 */
public record Outcome(
        int number, int circle, double seconds, double x, double z, Set<Mishap> mishaps, boolean unknownFloor) {
    /** Nothing where that cannot be told. */
    public Optional<Boolean> has(Mishap mishap) {
        return mishap == Mishap.OVER_WATER && unknownFloor ? Optional.empty() : Optional.of(mishaps.contains(mishap));
    }
}
