package app.turnstone.player.graph;

import app.turnstone.level.value.Vec3;
import app.turnstone.player.Orders;
import app.turnstone.player.Physics;
import app.turnstone.player.Stance;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A way from a spawn point to a place, as a body has gone it: one moment for each tick, with every door open. */
public record Route(List<Moment> moments) {
    private static final int MOST_PLANS = 12;

    /** {@code order} is what the body was asked in the tick that led here. */
    public record Moment(Orders order, Vec3 feet, Stance stance) {}

    /** From the nearest start. Nothing where there is no way, or the body does not get through. */
    public static Optional<Route> to(Reachable reach, Foothold goal) {
        List<Foothold> starts =
                reach.starts().stream().flatMap(Optional::stream).toList();
        int last = reach.graph.patchOf(goal);
        Set<Passage> failed = new HashSet<>();
        for (int plan = 0; plan < MOST_PLANS; plan++) {
            TravelTimes times = new TravelTimes(reach, starts, failed);
            if (!Double.isFinite(times.secondsTo(last))) {
                break;
            }
            List<Integer> way = times.wayTo(last);
            RouteFollower follower = new RouteFollower(
                    reach.graph,
                    starts.stream()
                            .filter(start -> reach.graph.patchOf(start) == way.get(0))
                            .findFirst()
                            .orElseThrow());
            Set<Integer> corridor = new HashSet<>();
            Optional<Passage> stuck = Optional.empty();
            for (int i = 0; i < way.size() && stuck.isEmpty(); i++) {
                Optional<Passage> passage = times.arrivalAt(way.get(i));
                stuck = passage.filter(
                        next -> !follower.walk(corridor, next.manoeuvre().from()) || !follower.perform(next));
                passage.ifPresent(done -> corridor.clear());
                corridor.add(way.get(i));
            }
            if (stuck.isEmpty()) {
                return follower.walk(corridor, goal) ? Optional.of(new Route(follower.moments())) : Optional.empty();
            }
            failed.add(stuck.get());
        }
        return Optional.empty();
    }

    public double seconds() {
        return (moments.size() - 1) * Physics.TICK;
    }

    public Vec3 end() {
        return moments.get(moments.size() - 1).feet;
    }
}
