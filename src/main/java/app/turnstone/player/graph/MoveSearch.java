package app.turnstone.player.graph;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.Column;
import app.turnstone.player.GroundBlock;
import app.turnstone.player.Ladder;
import app.turnstone.player.Physics;
import app.turnstone.player.SolidTile;
import app.turnstone.player.Stance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Finds the moves of one tile: the walks between patches, and then, by trying them with a body, the drops, jumps and climbs. */
final class MoveSearch {
    /** How often the body tries to get from one piece of floor to another. */
    private static final int TRIES = 5;

    /** A jump is not aimed further down than this, in metres. Walking off gets there. */
    private static final double DEEPEST_AIM = 6;

    private record Link(long from, long to) {}

    private final Lattice lattice;
    private final Stepping stepping;
    private final Footholds tile;
    private final double ledge;
    private final int leap;
    private final Set<Link> walks = new LinkedHashSet<>();
    private final Map<Long, Long> pieces = new HashMap<>();
    private final Map<Link, Integer> tries = new HashMap<>();
    private final Set<Link> found = new HashSet<>();
    private final List<Passage> passages = new ArrayList<>();
    private Box area;

    private MoveSearch(Lattice lattice, int index, Stepping stepping) {
        this.lattice = lattice;
        this.stepping = stepping;
        tile = lattice.tile(index);
        ledge = stepping.physics.ledge();
        leap = (int) (stepping.physics.leap() / Footholds.SPACING);
        area = SolidTile.box(tile.at).grown(stepping.physics.leap());
    }

    static TileMoves of(Lattice lattice, int index, Stepping stepping) {
        MoveSearch search = new MoveSearch(lattice, index, stepping);
        search.forEachPoint(search::findWalks);
        search.forEachPoint(search::findManoeuvres);
        Box box = SolidTile.box(search.tile.at);
        stepping.probe.tile(box.minX(), box.minZ()).ladders().forEach(search::findClimbs);
        long[] walks = search.walks.stream()
                .filter(link -> link.from >> 16 == index && (link.to >> 16) >= index)
                .flatMapToLong(link -> LongStream.of(link.from, link.to))
                .toArray();
        return new TileMoves(walks, List.copyOf(search.passages), search.area, new ConcurrentHashMap<>());
    }

    private interface Visitor {
        void visit(int i, int j, int way);
    }

    /** Each lattice point with each direction. Between bare cells only the middle of their common edge counts. */
    private void forEachPoint(Visitor visitor) {
        for (int cell = 0; cell < GroundBlock.CELLS * GroundBlock.CELLS; cell++) {
            int firstI = tile.at.x() * Footholds.POINTS + cell % GroundBlock.CELLS * Footholds.PER_CELL;
            int firstJ = tile.at.y() * Footholds.POINTS + cell / GroundBlock.CELLS * Footholds.PER_CELL;
            boolean bare = tile.isBare(firstI, firstJ);
            for (int way = 0; way < 4; way++) {
                boolean bothBare = bare
                        && lattice.isBare(
                                firstI + Footholds.PER_CELL * Lattice.EAST[way],
                                firstJ + Footholds.PER_CELL * Lattice.NORTH[way]);
                int points = bothBare ? 1 : bare ? Footholds.PER_CELL : Footholds.PER_CELL * Footholds.PER_CELL;
                for (int point = 0; point < points; point++) {
                    int along = bothBare ? Footholds.PER_CELL / 2 : point % Footholds.PER_CELL;
                    int depth =
                            way < 2 ? Footholds.PER_CELL - 1 - point / Footholds.PER_CELL : point / Footholds.PER_CELL;
                    visitor.visit(
                            firstI + (way % 2 == 0 ? depth : along), firstJ + (way % 2 == 0 ? along : depth), way);
                }
            }
        }
    }

    private void findWalks(int i, int j, int way) {
        int nextI = i + Lattice.EAST[way];
        int nextJ = j + Lattice.NORTH[way];
        if (Math.floorDiv(i, Footholds.PER_CELL) == Math.floorDiv(nextI, Footholds.PER_CELL)
                && Math.floorDiv(j, Footholds.PER_CELL) == Math.floorDiv(nextJ, Footholds.PER_CELL)) {
            return;
        }
        for (int storey = tile.count(i, j) - 1; storey >= 0; storey--) {
            Foothold own = tile.get(i, j, storey);
            Foothold next = lattice.at(nextI, nextJ, own.y(), 2 * Physics.STEP + 0.1);
            if (next != null) {
                Link link = new Link(lattice.key(own), lattice.key(next));
                if (!walks.contains(link)
                        && !walks.contains(new Link(link.to, link.from))
                        && stepping.connects(own, next)) {
                    walks.add(link);
                    pieces.put(piece(link.from), piece(link.to));
                }
            }
        }
    }

    /** Names all the patches that this tile's walks join. */
    private long piece(long patch) {
        long parent = pieces.getOrDefault(patch, patch);
        if (parent == patch) {
            return patch;
        }
        long root = piece(parent);
        pieces.put(patch, root);
        return root;
    }

    private long piece(Foothold foothold) {
        return piece(lattice.key(foothold));
    }

    private void findManoeuvres(int i, int j, int way) {
        for (int storey = tile.count(i, j) - 1; storey >= 0; storey--) {
            Foothold own = tile.get(i, j, storey);
            Foothold next = lattice.at(i + Lattice.EAST[way], j + Lattice.NORTH[way], own.y(), Physics.STEP);
            if (next == null
                    || next.stance().height < own.stance().height
                    || (lattice.key(next) != lattice.key(own) && piece(next) != piece(own))) {
                findAtEdge(own, way);
            }
        }
    }

    private void findAtEdge(Foothold own, int way) {
        Vec3 ahead = ahead(own, way, 1);
        Column column = stepping.probe.between(ahead.x(), ahead.z(), own.y(), highestHead(own));
        double free = column.room(own.y(), own.stance().height, own.stance() == Stance.STAND ? ledge : Physics.STEP);
        if (Double.isNaN(free)) {
            return;
        }
        if (free <= own.y() + Physics.STEP) {
            Column below = stepping.probe.between(ahead.x(), ahead.z(), Double.NEGATIVE_INFINITY, free + Physics.STEP);
            walkOff(own, way, stepping.probe.supportUnder(below, ahead.x(), free, ahead.z()));
        }
        if (own.stance() == Stance.STAND) {
            jumpAhead(own, way);
        }
    }

    /** Where no foothold lies below, as on a cliff or in a teleporter, it is tried once for each patch and direction. */
    private void walkOff(Foothold own, int way, double below) {
        Foothold landing = lattice.at(own.i() + Lattice.EAST[way], own.j() + Lattice.NORTH[way], below, 0.1);
        Vec3 near = ahead(own, way, 1);
        int exits = stepping.probe
                .tile(near.x(), near.z())
                .teleporter(near.x(), own.y(), near.z(), own.stance().height)
                .map(teleporter -> teleporter.exits().size())
                .orElse(0);
        if ((landing != null && exits == 0)
                ? isWorthTrying(own, landing)
                : tries.merge(new Link(lattice.key(own), -1 - way), 1, Integer::sum) == 1) {
            for (int exit = 0; exit < Math.max(1, exits); exit++) {
                attempt(new Manoeuvre(Manoeuvre.Kind.WALK, own, landing == null ? ahead(own, way, 2) : near, exit));
            }
        }
    }

    private void jumpAhead(Foothold own, int way) {
        int open = 1;
        for (int distance = 1; distance <= leap; distance++) {
            int i = own.i() + distance * Lattice.EAST[way];
            int j = own.j() + distance * Lattice.NORTH[way];
            Foothold target = highest(i, j, own.y() - DEEPEST_AIM, own.y() + ledge);
            if (target == null || target.stance().height < Stance.STAND.height || !isNew(own, target)) {
                continue;
            }
            for (; open <= distance; open++) {
                Vec3 over = ahead(own, way, open);
                if (Double.isNaN(stepping.probe
                        .between(over.x(), over.z(), own.y(), highestHead(own))
                        .room(own.y(), Stance.STAND.height, ledge))) {
                    return;
                }
            }
            if (isWorthTrying(own, target)) {
                attempt(new Manoeuvre(Manoeuvre.Kind.JUMP, own, target.position(), 0));
            }
        }
    }

    private @Nullable Foothold highest(int i, int j, double low, double high) {
        Foothold best = null;
        for (int storey = lattice.count(i, j) - 1; storey >= 0; storey--) {
            Foothold there = lattice.get(i, j, storey);
            best = there.y() <= high && there.y() >= (best == null ? low : best.y()) ? there : best;
        }
        return best;
    }

    private void findClimbs(Ladder ladder) {
        Box box = ladder.box();
        for (Vector3d side : ladder.front().lengthSquared() == 0
                ? List.<Vector3d>of()
                : List.of(ladder.front(), ladder.front().negate())) {
            Vec3 foot = ladder.mount(box.minY(), side);
            Map<Long, Integer> starts = new HashMap<>();
            for (int point = 0; point < 9; point++) {
                int i = Foothold.lattice(foot.x() + 0.2 * side.x) + (point + 1) % 3 - 1;
                int j = Foothold.lattice(foot.z() + 0.2 * side.z) + (point / 3 + 1) % 3 - 1;
                for (int storey = lattice.count(i, j) - 1; storey >= 0; storey--) {
                    Foothold from = lattice.get(i, j, storey);
                    boolean reaches =
                            from.tile().equals(tile.at) && from.y() > box.minY() - 0.5 && from.y() < box.maxY() - 1;
                    if (reaches && starts.merge(piece(from), 1, Integer::sum) <= 3) {
                        Vec3 into = from.position().minus(Vec3.of(side));
                        IntStream.range(0, 4)
                                .forEach(turn -> attempt(new Manoeuvre(Manoeuvre.Kind.CLIMB, from, into, turn)));
                    }
                }
            }
        }
    }

    private boolean isNew(Foothold from, Foothold to) {
        Link link = new Link(piece(from), piece(to));
        return link.from != link.to
                && !found.contains(link)
                && tries.getOrDefault(new Link(lattice.key(from), link.to), 0) < TRIES;
    }

    private boolean isWorthTrying(Foothold from, Foothold to) {
        return isNew(from, to) && tries.merge(new Link(lattice.key(from), piece(to)), 1, Integer::sum) > 0;
    }

    private void attempt(Manoeuvre manoeuvre) {
        Passage.attempt(manoeuvre, stepping).ifPresent(passage -> {
            area = area.union(Box.around(passage.end(), Vec3.ONE));
            long from = piece(manoeuvre.from());
            long to = passage.leavesWorld()
                    ? -1
                    : lattice.beside(passage.end()).map(this::piece).orElse(from);
            if (to != from && found.add(new Link(from, to))) {
                passages.add(passage);
            }
        });
    }

    private double highestHead(Foothold from) {
        return from.y() + Math.max(ledge, Physics.STEP) + Stance.STAND.height;
    }

    private static Vec3 ahead(Foothold from, int way, int points) {
        return Vec3.of(
                Foothold.metres(from.i() + points * Lattice.EAST[way]),
                from.y(),
                Foothold.metres(from.j() + points * Lattice.NORTH[way]));
    }

    /** A thorough search, for a patch from which the usual moves lead nowhere: walks, jumps and scrambles, in eight directions from each edge. */
    static List<Passage> struggle(Lattice lattice, Foothold middle, Stepping stepping) {
        Map<Long, Passage> ways = new LinkedHashMap<>();
        int firstI = Math.floorDiv(middle.i(), Footholds.PER_CELL) * Footholds.PER_CELL;
        int firstJ = Math.floorDiv(middle.j(), Footholds.PER_CELL) * Footholds.PER_CELL;
        List<Foothold> all = IntStream.range(0, Footholds.PER_CELL * Footholds.PER_CELL)
                .boxed()
                .flatMap(point -> Stream.ofNullable(lattice.at(
                        firstI + point % Footholds.PER_CELL, firstJ + point / Footholds.PER_CELL, middle.y(), 2)))
                .filter(foothold -> foothold.patch() == middle.patch())
                .toList();
        for (int eighth = 0; eighth < 8; eighth++) {
            Vec3 way = Vec3.of(Math.sin(eighth * Math.PI / 4), 0, Math.cos(eighth * Math.PI / 4));
            Foothold from = Collections.max(
                    all,
                    Comparator.comparingDouble(foothold ->
                            foothold.x() * way.x() + foothold.z() * way.z() + foothold.y() + foothold.stance().height));
            for (Manoeuvre.Kind kind : List.of(Manoeuvre.Kind.WALK, Manoeuvre.Kind.JUMP, Manoeuvre.Kind.SCRAMBLE)) {
                Passage.attempt(new Manoeuvre(kind, from, from.position().plus(way.times(2)), 0), stepping)
                        .filter(passage -> !passage.leavesWorld())
                        .ifPresent(passage -> lattice.beside(passage.end())
                                .ifPresent(end -> ways.putIfAbsent(lattice.key(end), passage)));
            }
        }
        return List.copyOf(ways.values());
    }
}
