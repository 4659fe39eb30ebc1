package app.turnstone.player.graph;

import app.turnstone.level.value.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where players can get to from some spawn points, and where they cannot get back from. Safe on any thread. */
public final class Reachable {
    /** A floor of this many square metres, and of this share of the largest that is reached, is open ground. */
    private static final double OPEN_AREA = 400;

    private static final double OPEN_SHARE = 0.02;

    /** In one trap, the thorough search for a way out starts from no more patches. */
    private static final int MOST_STRUGGLES = 60;

    /** A passage, with the patch that it leads to. */
    record Leg(Passage passage, int from, int to) {}

    /** Places that one can enter and not leave. {@code patch} is the lowest of them, and the area is in square metres. */
    public record Trap(int patch, double area, List<Integer> patches) {}

    public final MoveGraph graph;
    private final List<Optional<Foothold>> starts;
    private final Map<Integer, List<Leg>> legs = new HashMap<>();
    private final Map<Integer, Set<Integer>> onward = new HashMap<>();
    private final Map<Integer, Set<Integer>> backward = new HashMap<>();
    private final double[] areas;
    private BitSet reached = new BitSet();
    private BitSet free = new BitSet();

    public Reachable(MoveGraph graph, List<Vec3> spawns) {
        this.graph = graph;
        starts = spawns.stream().map(graph::landing).toList();
        areas = new double[graph.size()];
        IntStream.range(0, graph.size()).forEach(patch -> areas[graph.floors[patch]] += graph.area(patch));
        graph.moves.forEach(tile -> tile.passages().forEach(this::add));
        BitSet searched = new BitSet();
        for (List<Integer> stuck = spread(searched); !stuck.isEmpty(); stuck = spread(searched)) {
            stuck.parallelStream().map(this::struggle).toList().forEach(ways -> ways.forEach(this::add));
        }
    }

    private void add(Passage passage) {
        Optional<Foothold> end = passage.leavesWorld() ? Optional.empty() : graph.lattice.beside(passage.end());
        end.map(foothold -> new Leg(passage, graph.patchOf(passage.manoeuvre().from()), graph.patchOf(foothold)))
                .ifPresent(leg -> {
                    legs.computeIfAbsent(leg.from, unused -> new ArrayList<>()).add(leg);
                    onward.computeIfAbsent(graph.floors[leg.from], unused -> new HashSet<>())
                            .add(graph.floors[leg.to]);
                    backward.computeIfAbsent(graph.floors[leg.to], unused -> new HashSet<>())
                            .add(graph.floors[leg.from]);
                });
    }

    /** Works out the floors that are reached and those that lead to open ground. Gives the patches that still need the thorough search. */
    private List<Integer> spread(BitSet searched) {
        reached = closure(
                starts.stream().flatMap(Optional::stream).mapToInt(start -> graph.floors[graph.patchOf(start)]),
                onward);
        double open = Math.max(
                OPEN_AREA,
                OPEN_SHARE
                        * reached.stream()
                                .mapToDouble(floor -> areas[floor])
                                .max()
                                .orElse(0));
        free = closure(reached.stream().filter(floor -> areas[floor] >= open), backward);
        Map<Integer, List<Integer>> stuck = IntStream.range(0, graph.size())
                .filter(patch -> isTrapped(patch) && !searched.get(graph.floors[patch]))
                .boxed()
                .collect(Collectors.groupingBy(patch -> graph.floors[patch], TreeMap::new, Collectors.toList()));
        stuck.keySet().forEach(searched::set);
        return stuck.values().stream()
                .flatMap(patches -> patches.stream()
                        .sorted(Comparator.comparingDouble(graph::area))
                        .limit(MOST_STRUGGLES))
                .toList();
    }

    private List<Passage> struggle(int patch) {
        Foothold middle = graph.middle(patch);
        return graph.moves
                .get(graph.lattice.indexAt(middle.i(), middle.j()))
                .struggles()
                .computeIfAbsent(
                        middle.patch(), unused -> MoveSearch.struggle(graph.lattice, middle, graph.stepping()));
    }

    private static BitSet closure(IntStream from, Map<Integer, Set<Integer>> ways) {
        BitSet found = new BitSet();
        for (Deque<Integer> open = from.boxed().collect(Collectors.toCollection(ArrayDeque::new)); !open.isEmpty(); ) {
            int floor = open.pop();
            if (!found.get(floor)) {
                found.set(floor);
                open.addAll(ways.getOrDefault(floor, Set.of()));
            }
        }
        return found;
    }

    /** For each spawn point, where the player comes to rest; nothing where the player dies or is stuck at once. */
    public List<Optional<Foothold>> starts() {
        return starts;
    }

    public boolean reaches(int patch) {
        return reached.get(graph.floors[patch]);
    }

    public boolean reaches(Foothold foothold) {
        return reaches(graph.patchOf(foothold));
    }

    public boolean isTrapped(int patch) {
        return reaches(patch) && !free.get(graph.floors[patch]);
    }

    public IntStream patches() {
        return IntStream.range(0, graph.size()).filter(this::reaches);
    }

    /** The largest first. */
    public List<Trap> traps() {
        DisjointSets joined = new DisjointSets(graph.size());
        onward.forEach((floor, next) ->
                next.stream().filter(other -> isTrapped(floor)).forEach(other -> joined.join(floor, other)));
        return patches()
                .filter(this::isTrapped)
                .boxed()
                .collect(Collectors.groupingBy(
                        patch -> joined.find(graph.floors[patch]), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(all -> new Trap(
                        Collections.min(
                                all,
                                Comparator.comparingDouble(
                                        patch -> graph.middle(patch).y())),
                        all.stream().mapToDouble(graph::area).sum(),
                        all))
                .sorted(Comparator.comparingDouble(trap -> -trap.area))
                .toList();
    }

    /** The footholds that are reached, and from which one falls out of the world. */
    public List<Foothold> brinks() {
        return graph.moves.stream()
                .flatMap(tile -> tile.passages().stream())
                .filter(Passage::leavesWorld)
                .map(passage -> passage.manoeuvre().from())
                .filter(this::reaches)
                .toList();
    }

    List<Leg> legsFrom(int patch) {
        return legs.getOrDefault(patch, List.of());
    }
}
