package app.turnstone.arena;

import app.turnstone.base.Words;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** One round played through the game's eight states. Nobody fights: only the wall kills. */
public final class Round {
    public enum State {
        LOBBY,
        CLEAR,
        WARMUP,
        SPAWN,
        PLAY,
        FINALE,
        RESTART,
        INTERMISSION;

        public String label() {
            return this == WARMUP ? "Warm-up" : StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
        }
    }

    /**
     * Who plays.
     *
     * @param teams the players are dealt into this many
     * @param run whether they keep ahead of the wall, as against standing where they were placed
     */
    public record Players(int count, int teams, boolean run) {
        public static final int MAX = 255;
    }

    /** A state and when it is entered. Several can be entered at one moment. */
    public record Phase(State state, double start) {}

    /** A player who was given a spawn. */
    public record Placed(int team, Vec3 spawn, Exposure exposure) {}

    /** How near to the wall a running player lets it come, as a share of the radius. */
    private static final double MARGIN = 0.85;

    private final ArenaRules rules;
    private final Players players;
    private final Draw draw;
    private final Optional<Flight> flight;
    private final List<Placed> placed = new ArrayList<>();
    private final List<Phase> phases = new ArrayList<>(List.of(new Phase(State.LOBBY, 0)));
    private final int strandedTeams;
    private final double playEnds;

    public Round(Arena arena, Players players, OptionalInt circle, long seed, int number) {
        this.rules = arena.rules();
        this.players = players;
        draw = Draw.of(arena, circle, seed, number);
        int teams = Math.min(players.teams, players.count);
        boolean starts = teams >= rules.minTeams();
        flight = draw.drop().filter(marker -> starts).map(marker -> Flight.draw(marker, rules, draw.rest()));
        if (starts) {
            place(teams);
        }
        Map<Integer, Double> lastDeaths =
                placed.stream().collect(Collectors.toMap(Placed::team, player -> player.exposure.diesAt(), Math::max));
        strandedTeams = teams - lastDeaths.size();
        // Play ends when fewer than minTeams remain, and a team with nobody placed is never struck off.
        long mustDie = teams - rules.minTeams() + 1;
        playEnds = !starts
                ? Double.POSITIVE_INFINITY
                : lastDeaths.values().stream()
                        .sorted()
                        .skip(mustDie - 1)
                        .findFirst()
                        .orElse(Double.POSITIVE_INFINITY);
        if (starts) {
            enter(0, State.CLEAR, State.WARMUP);
            enter(rules.warmUp(), State.SPAWN, State.PLAY);
            enter(playEnds, State.FINALE);
            enter(playEnds + rules.finale(), State.RESTART, State.INTERMISSION);
            enter(playEnds + rules.finale() + rules.intermission(), State.LOBBY);
        }
    }

    private void place(int teams) {
        Random random = new Random(draw.rest().nextLong());
        List<Integer> order =
                IntStream.range(0, players.count).boxed().collect(Collectors.toCollection(ArrayList::new));
        List<Vec3> spawns = new ArrayList<>(draw.start().eligible());
        Collections.shuffle(order, random);
        Collections.shuffle(spawns, random);
        for (int i = 0; i < Math.min(order.size(), spawns.size()); i++) {
            Vec3 spawn = spawns.get(i);
            double from = players.run ? Math.max(rules.warmUp(), shrink().closesAt()) : rules.warmUp();
            Exposure exposure = Double.isFinite(from)
                    ? Exposure.of(rules, shrink(), spawn.x(), spawn.z(), from)
                    : new Exposure(List.of(), from);
            placed.add(new Placed(order.get(i) % teams, spawn, exposure));
        }
    }

    private void enter(double time, State... states) {
        Stream.of(states).filter(state -> Double.isFinite(time)).forEach(state -> phases.add(new Phase(state, time)));
    }

    public ArenaRules rules() {
        return rules;
    }

    public StartCircle start() {
        return draw.start();
    }

    public Shrink shrink() {
        return draw.shrink();
    }

    /** It is called when the players are placed, at the end of the warm-up. */
    public Optional<Flight> flight() {
        return flight;
    }

    public List<Placed> placed() {
        return Collections.unmodifiableList(placed);
    }

    public List<Phase> phases() {
        return Collections.unmodifiableList(phases);
    }

    public State stateAt(double time) {
        return phases.stream()
                .filter(phase -> phase.start <= time)
                .reduce(phases.get(0), (earlier, later) -> later)
                .state;
    }

    /** Whether play can never end, whatever the players do, so that the server needs a restart. */
    public boolean hangs() {
        return phases.size() > 1 && strandedTeams >= rules.minTeams();
    }

    /** The teams with a member alive when play ends. */
    public Set<Integer> winners() {
        return placed.stream()
                .filter(player -> player.exposure.diesAt() > playEnds)
                .map(Placed::team)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Whether they are in the arena and alive. Survivors are killed on the restart, and the wall spares them until then. */
    public boolean isAlive(Placed player, double time) {
        double dies = player.exposure.diesAt() > playEnds ? playEnds + rules.finale() : player.exposure.diesAt();
        return time >= rules.warmUp() && time < dies;
    }

    public Vec3 positionOf(Placed player, double time) {
        Circle wall = shrink().at(Math.min(time, shrink().closesAt()));
        Vec3 spawn = player.spawn;
        double share = MARGIN * Math.max(0, wall.radius()) / wall.distanceTo(spawn.x(), spawn.z());
        return players.run && share < 1 && time > rules.warmUp()
                ? Vec3.of(
                        wall.x() + (spawn.x() - wall.x()) * share, spawn.y(), wall.z() + (spawn.z() - wall.z()) * share)
                : spawn;
    }

    /** What happens when, in seconds from the start of the warm-up. */
    public SortedMap<Double, String> events() {
        SortedMap<Double, String> moments = new TreeMap<>();
        BiConsumer<Double, String> note =
                (time, what) -> moments.merge(time, what, (first, next) -> first + ", " + next);
        phases.forEach(phase -> note.accept(phase.start, phase.state.label()));
        flight.ifPresent(plane -> note.accept(rules.warmUp() + plane.releaseAt(), "Airdrop released"));
        if (phases.size() > 1) {
            note.accept(shrink().closesAt(), shrink().collapses() ? "Circle collapses" : "Circle closes");
        }
        return moments.headMap(Double.POSITIVE_INFINITY);
    }

    /** How long there is something to see. */
    public double duration() {
        double last = phases.get(phases.size() - 1).start;
        double closed = Double.isFinite(shrink().closesAt()) ? shrink().closesAt() + 20 : 180;
        return phases.size() == 1 ? 10 : Double.isFinite(playEnds) ? Math.max(last, 10) : Math.max(closed, last + 10);
    }

    /** How it ends, in a sentence or two. */
    public String verdict() {
        int stranded = players.count - placed.size();
        String lobby =
                stranded == 0 ? "" : Words.count(stranded, "player") + " found no spawn and stayed in the lobby. ";
        if (phases.size() == 1) {
            return "The round never starts: it needs " + Words.count(rules.minTeams(), "team") + ".";
        }
        if (hangs()) {
            return lobby + "The round can never end, and the server needs a restart.";
        }
        if (!Double.isFinite(playEnds)) {
            return lobby + "The wall never ends the round; only the players can.";
        }
        Set<Integer> winners = winners();
        if (winners.isEmpty() && stranded == 0) {
            return "The round plays out, and the circle closes at " + SurveyTables.clock(shrink().closesAt()) + ".";
        }
        return lobby
                + (winners.isEmpty()
                        ? "Their teams still count, so the last fighter cannot win."
                        : (winners.size() == 1 ? "Team " : "Teams ")
                                + Words.some(
                                        winners.stream().map(team -> team + 1).toList(), 6)
                                + (winners.size() == 1 ? " outlasts" : " outlast") + " the others and wins.");
    }
}
