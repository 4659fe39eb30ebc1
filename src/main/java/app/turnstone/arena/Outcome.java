package app.turnstone.arena;

import java.util.Set;

/**
 * How one of many rounds went.
 *
 * @param seconds until the radius is under 1; infinite where it never is, or where the round cannot start or end
 * @param x with {@code z}, the centre of the final circle
 */
public record Outcome(int number, int circle, double seconds, double x, double z, Set<Mishap> mishaps) {}
