package app.turnstone.player.graph;

import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.Orders;
import app.turnstone.player.Physics;
import app.turnstone.player.Probe;
import app.turnstone.player.Solids;
import app.turnstone.player.Stance;
import app.turnstone.player.Walker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every patch of a level where a body can rest, numbered from 0, and the moves between them. Safe on any thread. */
public final class MoveGraph {
    private final Solids solids;
    private final Physics physics;

    /** The tiles that were worked out for this graph, and not taken from an earlier one. */
    private final Set<TileCoord> stale;

    final Lattice lattice;
    final List<TileMoves> moves;

    /** The number of each tile's first patch. */
    private final int[] offsets;

    /** The patches that one can walk to from patch n are those of {@code neighbours} from {@code first[n]} up to {@code first[n + 1]}. */
    final int[] first;

    final int[] neighbours;
    private final Footholds.FloorPatch[] patches;

    /** Three numbers for each patch: the lattice point of its middle, and the stance there. A search reads these far sooner than the patches. */
    private final int[] middles;

    /** For each patch, the lowest of those that one can walk to and back from. */
    final int[] floors;

    public static MoveGraph of(Solids solids, Physics physics, Progress progress) {
        return new MoveGraph(solids, physics, solids.extent(), null, progress);
    }

    /** Only of the tiles that reach into an area. */
    public static MoveGraph within(Solids solids, Physics physics, Box area) {
        return new MoveGraph(solids, physics, area, null, Progress.NONE);
    }

    /** For another state of the level. Only the tiles that the edits touched are worked out again. */
    public MoveGraph on(Solids next, Physics nextPhysics, Progress progress) {
        return new MoveGraph(
                next,
                nextPhysics,
                next.extent(),
                physics.equals(nextPhysics) && solids.extent().equals(next.extent()) ? this : null,
                progress);
    }

    private MoveGraph(Solids solids, Physics physics, Box area, @Nullable MoveGraph earlier, Progress progress) {
        this.solids = solids;
        this.physics = physics;
        List<TileCoord> all = Solids.covering(area.grown(-1)).toList();
        Predicate<TileCoord> changed = earlier == null ? at -> true : solids.changedSince(earlier.solids);
        stale = all.stream().filter(changed).collect(Collectors.toSet());
        lattice = new Lattice(forEachTile(
                all.size(),
                0,
                progress,
                index -> earlier == null || stale.contains(all.get(index))
                        ? new Footholds(solids.tile(all.get(index)), stepping())
                        : earlier.lattice.tile(index)));
        moves = forEachTile(all.size(), 1, progress, index -> {
            boolean current = earlier != null
                    && Solids.covering(earlier.moves.get(index).area()).noneMatch(stale::contains);
            return earlier != null && current ? earlier.moves.get(index) : MoveSearch.of(lattice, index, stepping());
        });
        offsets = new int[all.size() + 1];
        IntStream.range(0, all.size())
                .forEach(index -> offsets[index + 1] =
                        offsets[index] + lattice.tile(index).patches.size());
        patches = IntStream.range(0, all.size())
                .mapToObj(lattice::tile)
                .flatMap(tile -> tile.patches.stream())
                .toArray(Footholds.FloorPatch[]::new);
        middles = new int[3 * size()];
        for (int patch = 0; patch < size(); patch++) {
            middles[3 * patch] = middle(patch).i();
            middles[3 * patch + 1] = middle(patch).j();
            middles[3 * patch + 2] = middle(patch).stance().ordinal();
        }
        first = new int[size() + 1];
        moves.forEach(tile -> Arrays.stream(tile.walks()).forEach(key -> first[number(key)]++));
        Arrays.parallelPrefix(first, Integer::sum);
        neighbours = new int[first[size()]];
        DisjointSets joined = new DisjointSets(size());
        for (TileMoves tile : moves) {
            for (int i = 0; i < tile.walks().length; i += 2) {
                int one = number(tile.walks()[i]);
                int other = number(tile.walks()[i + 1]);
                neighbours[--first[one]] = other;
                neighbours[--first[other]] = one;
                joined.join(one, other);
            }
        }
        floors = IntStream.range(0, size()).map(joined::find).toArray();
    }

    private static <T> List<T> forEachTile(int count, int pass, Progress progress, IntFunction<T> work) {
        AtomicInteger done = new AtomicInteger(pass * count);
        return IntStream.range(0, count)
                .parallel()
                .mapToObj(index -> {
                    progress.checkCancelled();
                    progress.report("Finding where players can go", done.getAndIncrement(), 2L * count);
                    return work.apply(index);
                })
                .toList();
    }

    /** Whether an area has the solids and footholds that it had in the graph that this one was made from. */
    public boolean isUnchangedIn(Box area) {
        return Solids.covering(area)
                .allMatch(at -> !stale.contains(at)
                        && lattice.indexAt(at.x() * Footholds.POINTS, at.y() * Footholds.POINTS) >= 0);
    }

    public Solids solids() {
        return solids;
    }

    public Physics physics() {
        return physics;
    }

    public int size() {
        return patches.length;
    }

    /** The foothold nearest to a patch's middle. */
    public Foothold middle(int patch) {
        return patches[patch].middle();
    }

    /** In a straight line between the middles of two patches. */
    double secondsToWalk(int from, int to) {
        double east = Foothold.metres(middles[3 * from]) - Foothold.metres(middles[3 * to]);
        double north = Foothold.metres(middles[3 * from + 1]) - Foothold.metres(middles[3 * to + 1]);
        return Math.sqrt(east * east + north * north)
                / (Footholds.STANCES[middles[3 * to + 2]].speed * physics.skills());
    }

    /** In square metres. */
    public double area(int patch) {
        return patches[patch].footholds() * Footholds.SPACING * Footholds.SPACING;
    }

    public int patchOf(Foothold foothold) {
        return number(lattice.key(foothold));
    }

    public boolean hasTerrain(int patch) {
        return lattice.tile(lattice.indexAt(middle(patch).i(), middle(patch).j()))
                .hasTerrain();
    }

    /** The footholds within so many metres of a place along x and z, at any height, on every so many lines of the lattice. */
    public Stream<Foothold> around(Vec3 place, double metres, int every) {
        int reach = (int) Math.ceil(metres / Footholds.SPACING);
        List<Foothold> found = new ArrayList<>();
        for (int j = Math.floorDiv(Foothold.lattice(place.z()) - reach, every) * every;
                j <= Foothold.lattice(place.z()) + reach;
                j += every) {
            for (int i = Math.floorDiv(Foothold.lattice(place.x()) - reach, every) * every;
                    i <= Foothold.lattice(place.x()) + reach;
                    i += every) {
                for (int storey = lattice.count(i, j) - 1; storey >= 0; storey--) {
                    found.add(lattice.get(i, j, storey));
                }
            }
        }
        return found.stream();
    }

    /** Where a player who appears at a spawn point comes to rest. One who is wedged tries a step or a jump each way. Nothing if that fails too. */
    public Optional<Foothold> landing(Vec3 spawn) {
        Probe probe = new Probe(solids);
        for (int attempt = 0; attempt <= 16; attempt++) {
            Walker body = new Walker(probe, physics, exits -> 0).place(spawn.plus(Vec3.of(0, Physics.SPAWN_LIFT, 0)));
            Orders push = Orders.forward(45.0 * attempt, Stance.STAND);
            for (int tick = 0; tick < (attempt == 0 ? 0 : 8); tick++) {
                body.tick(attempt > 8 ? push.jumping() : push);
            }
            for (int tick = 0; tick < 400 && !body.vitals().isDead(); tick++) {
                body.tick(new Orders(0, 0, 1, 0, Stance.STAND, false));
                Optional<Foothold> rest =
                        body.isAtRest() && !body.vitals().isDead() ? lattice.beside(body.feet()) : Optional.empty();
                if (rest.isPresent()) {
                    return rest;
                }
                if (body.support() == Walker.Support.GROUND) {
                    break;
                }
            }
            if (body.vitals().isDead()) {
                break;
            }
        }
        return Optional.empty();
    }

    Stepping stepping() {
        return new Stepping(solids, physics);
    }

    private int number(long key) {
        return offsets[(int) (key >> 16)] + (int) (key & 0xFFFF);
    }
}
