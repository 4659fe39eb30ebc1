package app.turnstone.generate.town;

import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Squares of street, each with the sides on which it goes on. Sides count from 0: north, east, south and west. */
final class StreetGrid {
    static final int[] EAST = {0, 1, 0, -1};
    static final int[] NORTH = {1, 0, -1, 0};

    /** Squares from one junction to the next, which leaves room for two lots back to back. */
    private static final int BLOCK = 4;

    final double side;

    /** A bit for each open side. */
    final Map<TileCoord, Integer> squares = new TreeMap<>();

    private final TownGround ground;

    private StreetGrid(TownGround ground, double side) {
        this.ground = ground;
        this.side = side;
    }

    /** A main street, side streets off it, and back streets that join those. */
    static StreetGrid grown(TownGround ground, double side, double radius, RandomGenerator random) {
        StreetGrid grid = new StreetGrid(ground, side);
        TileCoord origin = new TileCoord(0, 0);
        int reach = Math.max(1, (int) (radius / side) - 2);
        int west = -grid.extend(origin, 3, reach + random.nextInt(2));
        int east = grid.extend(origin, 1, reach + random.nextInt(2));
        int first = west + 1 + random.nextInt(Math.max(1, Math.min(BLOCK - 1, east - west - 1)));
        int favoured = 2 * random.nextInt(2);
        for (int way = 0; way < 4; way += 2) {
            boolean canJoin = false;
            for (int x = first; x < east; x += BLOCK) {
                int length = way == favoured
                        ? Math.min(BLOCK, reach)
                        : random.nextBoolean() ? 0 : Math.min(reach, 2 + random.nextInt(2));
                boolean full = grid.extend(new TileCoord(x, 0), way, length) == BLOCK;
                if (full && canJoin) {
                    grid.extend(new TileCoord(x, BLOCK * NORTH[way]), 3, BLOCK);
                }
                if (full && reach > BLOCK + 1) {
                    grid.extend(new TileCoord(x, BLOCK * NORTH[way]), way, random.nextInt(reach - BLOCK + 1));
                }
                canJoin = full;
            }
        }
        return grid;
    }

    /** Each line becomes straight stretches of street, the longer way first. */
    static StreetGrid drawn(TownGround ground, double side, List<List<Vec3>> lines) {
        StreetGrid grid = new StreetGrid(ground, side);
        for (List<Vec3> line : lines) {
            List<TileCoord> corners = line.stream()
                    .map(ground::local)
                    .map(at -> new TileCoord((int) Math.round(at.x() / side), (int) Math.round(at.z() / side)))
                    .toList();
            TileCoord at = corners.get(0);
            for (TileCoord next : corners) {
                for (int leg = 0; leg < 2; leg++) {
                    int across = next.x() - at.x();
                    int along = next.y() - at.y();
                    int way = Math.abs(across) >= Math.abs(along) ? (across > 0 ? 1 : 3) : (along > 0 ? 0 : 2);
                    int length = Math.max(Math.abs(across), Math.abs(along));
                    for (int step = 0; step < length; step++, at = beside(at, way)) {
                        grid.extend(at, way, 1);
                    }
                }
            }
        }
        return grid;
    }

    /** Goes on for as long as the ground allows. Gives by how many squares. */
    private int extend(TileCoord from, int way, int most) {
        TileCoord at = from;
        for (int length = 0; length < most; length++, at = beside(at, way)) {
            TileCoord next = beside(at, way);
            if (!Stream.of(at, next).allMatch(square -> squares.containsKey(square) || ground.isFree(area(square)))) {
                return length;
            }
            squares.merge(at, 1 << way, (one, other) -> one | other);
            squares.merge(next, 1 << (way + 2) % 4, (one, other) -> one | other);
        }
        return most;
    }

    static TileCoord beside(TileCoord at, int way) {
        return new TileCoord(at.x() + EAST[way], at.y() + NORTH[way]);
    }

    Rectangle2D area(TileCoord square) {
        return new Rectangle2D.Double((square.x() - 0.5) * side, (square.y() - 0.5) * side, side, side);
    }

    /** The side towards which a street ends at this square; -1 where it does not. */
    int deadEnd(TileCoord square) {
        int open = squares.getOrDefault(square, 0);
        return Integer.bitCount(open) == 1 ? (Integer.numberOfTrailingZeros(open) + 2) % 4 : -1;
    }

    /** The stretches of kerb that lots can face. */
    List<Frontage> frontages() {
        List<Frontage> all = new ArrayList<>();
        for (TileCoord square : squares.keySet()) {
            for (int way = 0; way < 4; way++) {
                int along = (way + 1) % 4;
                if (hasKerb(square, way) && !hasKerb(beside(square, (along + 2) % 4), way)) {
                    int length = 0;
                    for (TileCoord at = square; hasKerb(at, way); at = beside(at, along)) {
                        length++;
                    }
                    all.add(new Frontage(
                            Vec3.of(
                                    (square.x() + 0.5 * (EAST[way] - EAST[along])) * side,
                                    0,
                                    (square.y() + 0.5 * (NORTH[way] - NORTH[along])) * side),
                            way,
                            length * side));
                }
            }
        }
        return all;
    }

    private boolean hasKerb(TileCoord square, int way) {
        return squares.containsKey(square) && !squares.containsKey(beside(square, way)) && deadEnd(square) != way;
    }
}
