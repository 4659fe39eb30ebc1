package app.turnstone.arena;

import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.Probe;
import app.turnstone.player.SolidTile;
import app.turnstone.player.Stance;
import app.turnstone.player.UnknownThings;
import app.turnstone.player.graph.Foothold;
import app.turnstone.player.graph.Reachable;
import app.turnstone.player.graph.TravelTimes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What the ground around an arena's spawns lets players do. It holds for every difficulty, and is worked out when first asked. */
public final class ArenaStarts {
    /** Players further apart than this many metres do not notice each other. */
    private static final double SIGHT = 128;

    /** Walking times are kept for squares of this side, in metres. */
    private static final double SQUARE = SolidTile.SIDE;

    private record Arrival(double x, double z, double seconds) {}

    private final Reachable reach;
    private final UnknownThings unknown;
    private final Map<Vec3, Optional<Foothold>> landings = new ConcurrentHashMap<>();
    private final Map<Vec3, List<Arrival>> arrivals = new ConcurrentHashMap<>();

    public ArenaStarts(Reachable reach) {
        this.reach = reach;
        unknown = new UnknownThings(reach.graph.solids());
    }

    /** Whether it is known that a player who starts here cannot get out. */
    boolean isTrapped(Vec3 spawn) {
        return isShutIn(spawn) && unknown.near(spawn).isEmpty();
    }

    boolean isShutIn(Vec3 spawn) {
        return landing(spawn)
                .filter(start -> !reach.isTrapped(reach.graph.patchOf(start)))
                .isEmpty();
    }

    boolean seesAny(Vec3 spawn, List<Vec3> others) {
        Probe probe = new Probe(reach.graph.solids());
        return others.stream()
                .anyMatch(other -> other != spawn
                        && other.minus(spawn).length() < SIGHT
                        && probe.sees(eyes(spawn), eyes(other), solid -> true));
    }

    /** Whether the wall gets to one of its targets before a player who walks there from this spawn. */
    boolean isOvertaken(Vec3 spawn, Shrink shrink, double warmUp) {
        List<Arrival> places = arrivals.computeIfAbsent(spawn, this::walk);
        return shrink.stages().stream()
                .filter(stage -> stage.target().radius() >= SQUARE)
                .anyMatch(stage -> places.stream()
                        .takeWhile(place -> place.seconds <= stage.end() - warmUp)
                        .noneMatch(place -> stage.target().distanceTo(place.x, place.z)
                                <= stage.target().radius() + SQUARE / 2));
    }

    /** The first arrival in each square, the soonest first. */
    private List<Arrival> walk(Vec3 spawn) {
        Map<TileCoord, Arrival> first = new LinkedHashMap<>();
        TravelTimes times = new TravelTimes(reach, landing(spawn).stream().toList());
        for (int patch = times.next(); patch >= 0; patch = times.next()) {
            Foothold at = reach.graph.middle(patch);
            first.putIfAbsent(SolidTile.at(at.x(), at.z()), new Arrival(at.x(), at.z(), times.secondsTo(patch)));
        }
        return List.copyOf(first.values());
    }

    private Vec3 eyes(Vec3 spawn) {
        return landing(spawn).map(Foothold::position).orElse(spawn).plus(Vec3.of(0, Stance.STAND.eyes, 0));
    }

    private Optional<Foothold> landing(Vec3 spawn) {
        return landings.computeIfAbsent(spawn, reach.graph::landing);
    }
}
