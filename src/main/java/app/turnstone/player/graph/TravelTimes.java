package app.turnstone.player.graph;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;

/** Spreads over the patches from some of them, the nearest in time first. It goes only as far as it is asked to. For one thread. */
public final class TravelTimes {
    /** A route goes this many seconds round to spare a point of health. */
    private static final double DETOUR = 3;

    private final Reachable reach;
    private final MoveGraph graph;
    private final float[] seconds;
    private final int[] previous;
    private final Map<Integer, Reachable.Leg> arrivals = new HashMap<>();
    private final BitSet settled = new BitSet();
    private final Set<Passage> barred;

    /** Each has the bits of a time above the number of a patch, so that they sort by time. */
    private final PriorityQueue<Long> open = new PriorityQueue<>();

    public TravelTimes(Reachable reach, Collection<Foothold> from) {
        this(reach, from, Set.of());
    }

    TravelTimes(Reachable reach, Collection<Foothold> from, Set<Passage> barred) {
        this.reach = reach;
        this.barred = barred;
        graph = reach.graph;
        seconds = new float[graph.size()];
        previous = new int[graph.size()];
        Arrays.fill(seconds, Float.POSITIVE_INFINITY);
        from.forEach(start -> offer(graph.patchOf(start), 0, -1));
    }

    /** The next patch that is reached; -1 once there are no more. */
    public int next() {
        while (!open.isEmpty()) {
            int patch = open.remove().intValue();
            if (!settled.get(patch)) {
                settled.set(patch);
                leave(patch);
                return patch;
            }
        }
        return -1;
    }

    /** On foot, without sprinting. Infinite for a patch that cannot be reached. */
    public double secondsTo(int patch) {
        boolean more = true;
        while (more && !settled.get(patch)) {
            more = next() >= 0;
        }
        return seconds[patch];
    }

    private void leave(int patch) {
        int before = arrivals.containsKey(patch) ? -1 : previous[patch];
        for (int i = graph.first[patch]; i < graph.first[patch + 1]; i++) {
            int next = graph.neighbours[i];
            if (!settled.get(next)) {
                // Patches meet only side to side, and a walker cuts the corner between two such steps.
                double time = before < 0
                        ? seconds[patch] + graph.secondsToWalk(patch, next)
                        : Math.max(seconds[patch], seconds[before] + graph.secondsToWalk(before, next));
                if (offer(next, time, patch)) {
                    arrivals.remove(next);
                }
            }
        }
        for (Reachable.Leg leg : reach.legsFrom(patch)) {
            if (!barred.contains(leg.passage())
                    && offer(
                            leg.to(),
                            seconds[patch]
                                    + 1
                                    + leg.passage().seconds()
                                    + DETOUR * leg.passage().damage(),
                            patch)) {
                arrivals.put(leg.to(), leg);
            }
        }
    }

    private boolean offer(int patch, double time, int from) {
        if ((float) time >= seconds[patch] || settled.get(patch)) {
            return false;
        }
        seconds[patch] = (float) time;
        previous[patch] = from;
        open.add((long) Float.floatToIntBits(seconds[patch]) << 32 | patch);
        return true;
    }

    /** The patch from which one that has been reached is entered; -1 for a start. */
    public int before(int patch) {
        return previous[patch];
    }

    /** The patches from a start to one that has been reached. */
    List<Integer> wayTo(int patch) {
        Deque<Integer> way = new ArrayDeque<>();
        for (int at = patch; at >= 0; at = previous[at]) {
            way.addFirst(at);
        }
        return List.copyOf(way);
    }

    /** The passage by which a patch is entered, unless it is walked into. */
    Optional<Passage> arrivalAt(int patch) {
        return Optional.ofNullable(arrivals.get(patch)).map(Reachable.Leg::passage);
    }
}
