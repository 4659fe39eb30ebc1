package app.turnstone.player.graph;

import app.turnstone.level.value.Vec3;
import app.turnstone.player.Orders;
import app.turnstone.player.Physics;
import app.turnstone.player.Stance;
import app.turnstone.player.Walker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes a body along a planned way, and records where it goes. */
final class RouteFollower {
    /** How many footholds ahead the body tries to walk straight to. */
    private static final int[] SHORTCUTS = {48, 16, 6, 2, 1};

    /** In metres. */
    private static final double ARRIVED = 0.02;

    private final MoveGraph graph;
    private final Stepping stepping;
    private final Walker body;
    private final List<Route.Moment> moments = new ArrayList<>();
    private Foothold at;
    private int exit;

    RouteFollower(MoveGraph graph, Foothold start) {
        this.graph = graph;
        stepping = graph.stepping();
        body = new Walker(stepping.probe, graph.physics(), exits -> exit % exits).place(start.position());
        at = start;
        moments.add(new Route.Moment(Orders.still(0), body.feet(), body.stance()));
    }

    List<Route.Moment> moments() {
        return List.copyOf(moments);
    }

    boolean perform(Passage passage) {
        exit = passage.manoeuvre().exit();
        // The passage was found with a rested body, and the time to rest or heal is no part of a route.
        body.place(body.feet());
        passage.manoeuvre().perform(body, this::order);
        Optional<Foothold> end = graph.lattice.beside(passage.end());
        end.ifPresent(foothold -> at = foothold);
        return end.isPresent()
                && !body.vitals().isDead()
                && (goStraight(at) || body.feet().minus(at.position()).length() < 1);
    }

    /** Within some patches. */
    boolean walk(Set<Integer> corridor, Foothold goal) {
        List<Foothold> path = path(corridor, goal);
        int done = 0;
        while (done < path.size() - 1) {
            int from = done;
            OptionalInt next = IntStream.of(SHORTCUTS)
                    .map(ahead -> Math.min(path.size() - 1, from + ahead))
                    .distinct()
                    .filter(index -> goStraight(path.get(index)))
                    .findFirst();
            if (next.isEmpty() && !takeStrides(path.get(done), path.get(done + 1))) {
                return false;
            }
            done = next.orElse(done + 1);
        }
        at = goal;
        return !path.isEmpty();
    }

    private List<Foothold> path(Set<Integer> corridor, Foothold goal) {
        Map<Foothold, Foothold> towardsGoal = new HashMap<>(Map.of(goal, goal));
        for (Deque<Foothold> open = new ArrayDeque<>(List.of(goal));
                !open.isEmpty() && !towardsGoal.containsKey(at); ) {
            Foothold here = open.removeFirst();
            for (int way = 0; way < 4; way++) {
                Foothold next = graph.lattice.at(
                        here.i() + Lattice.EAST[way], here.j() + Lattice.NORTH[way], here.y(), 2 * Physics.STEP + 0.1);
                if (next != null
                        && !towardsGoal.containsKey(next)
                        && corridor.contains(graph.patchOf(next))
                        && stepping.connects(here, next)) {
                    towardsGoal.put(next, here);
                    open.addLast(next);
                }
            }
        }
        List<Foothold> path = new ArrayList<>();
        for (Foothold next = towardsGoal.containsKey(at) ? at : null;
                next != null;
                next = next.equals(goal) ? null : towardsGoal.get(next)) {
            path.add(next);
        }
        return path;
    }

    /** At full speed. Where the body does not arrive unhurt, the attempt is taken back. */
    private boolean goStraight(Foothold goal) {
        Stance stance = goal.stance() == Stance.SWIM ? Stance.STAND : goal.stance();
        return attempt(() ->
                approach(goal.position(), stance, 1) && Math.abs(body.feet().y() - goal.y()) < 0.1);
    }

    /** By the very strides with which the two footholds were found to connect, as low as it takes. */
    private boolean takeStrides(Foothold from, Foothold to) {
        Vec3 middle = from.position().plus(to.position()).times(0.5);
        return Stream.of(Stance.STAND, Stance.CROUCH, Stance.PRONE)
                .anyMatch(stance -> attempt(() -> approach(middle, stance, 3)
                        && approach(to.position(), stance, 3)
                        && Math.abs(body.feet().y() - to.y()) < 0.1));
    }

    private boolean attempt(BooleanSupplier move) {
        int known = moments.size();
        Vec3 before = body.feet();
        body.place(before);
        if (move.getAsBoolean() && body.isAtRest() && body.vitals().health() == 100 && body.teleports() == 0) {
            return true;
        }
        moments.subList(known, moments.size()).clear();
        body.place(before);
        return false;
    }

    /** Gives up after so many ticks that bring it next to no nearer. */
    private boolean approach(Vec3 place, Stance stance, int patience) {
        double yaw = Steering.yaw(body.feet(), place);
        int stalled = 0;
        for (double left = Steering.distance(body.feet(), place); left > ARRIVED; ) {
            order(Steering.towards(body, place, yaw, stance));
            double now = Steering.distance(body.feet(), place);
            stalled += now > ARRIVED && left - now < 0.05 ? 1 : 0;
            left = now;
            if (stalled >= patience || body.vitals().isDead()) {
                return false;
            }
        }
        return true;
    }

    private void order(Orders orders) {
        body.tick(orders);
        moments.add(new Route.Moment(orders, body.feet(), body.stance()));
    }
}
