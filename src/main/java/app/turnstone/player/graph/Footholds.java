package app.turnstone.player.graph;

import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.Column;
import app.turnstone.player.GroundBlock;
import app.turnstone.player.Physics;
import app.turnstone.player.SolidTile;
import app.turnstone.player.Stance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The places of one tile at which a body can rest, on a lattice. Those of one cell of the terrain that one can walk between form a
 * patch. A bare cell is one patch, and stores no places.
 */
final class Footholds {
    /** In metres. Two strides. */
    static final double SPACING = 2 * Physics.STRIDE;

    /** Lattice points along a side of the tile, and of a cell. */
    static final int POINTS = (int) (SolidTile.SIDE / SPACING);

    static final int PER_CELL = POINTS / GroundBlock.CELLS;

    private static final int MOST_STOREYS = 15;
    static final Stance[] STANCES = Stance.values();

    /** A patch, by the foothold nearest to its middle. */
    record FloorPatch(Foothold middle, int footholds) {}

    final TileCoord at;
    final List<FloorPatch> patches = new ArrayList<>();
    private final GroundBlock ground;

    /** For each cell, its one patch if it is bare, and else -1. */
    private final int[] barePatch = new int[GroundBlock.CELLS * GroundBlock.CELLS];

    private final float[] floatLevel = new float[barePatch.length];

    /** For each cell that is not bare, its footholds. */
    private final @Nullable Cell[] cells = new Cell[barePatch.length];

    /** The footholds of lattice point n are those from {@code first[n]} up to {@code first[n + 1]}. */
    private static final class Cell {
        final char[] first = new char[PER_CELL * PER_CELL + 1];
        float[] heights = new float[PER_CELL * PER_CELL];
        byte[] stances = new byte[PER_CELL * PER_CELL];
        char[] patches = {};
        int count;
    }

    Footholds(SolidTile tile, Stepping stepping) {
        at = tile.at;
        ground = tile.ground;
        for (int cell = 0; cell < cells.length; cell++) {
            int column = cell % GroundBlock.CELLS;
            int row = cell / GroundBlock.CELLS;
            int i = at.x() * POINTS + column * PER_CELL;
            int j = at.y() * POINTS + row * PER_CELL;
            floatLevel[cell] = (float) tile.floatUnder(Foothold.metres(i), 2048, Foothold.metres(j));
            boolean solid = ground.isSolid(column, row);
            boolean deep = floatLevel[cell] > -2048
                    && (!solid
                            || IntStream.of(0, 1)
                                    .allMatch(side -> Math.max(
                                                    ground.corner(column + side, row),
                                                    ground.corner(column + side, row + 1))
                                            < floatLevel[row * GroundBlock.CELLS + column]));
            boolean bare = tile.isBare(column, row);
            barePatch[cell] = bare && (deep || (solid && ground.flatness(column, row) >= stepping.physics.leastUp()))
                    ? patches.size()
                    : -1;
            if (barePatch[cell] >= 0) {
                patches.add(new FloorPatch(get(i + PER_CELL / 2, j + PER_CELL / 2, 0), PER_CELL * PER_CELL));
            } else if (solid || !bare) {
                cells[cell] = scan(tile, stepping, i, j);
                group(Objects.requireNonNull(cells[cell]), stepping, i, j);
            }
        }
    }

    private static Cell scan(SolidTile tile, Stepping stepping, int firstI, int firstJ) {
        Cell cell = new Cell();
        for (int point = 0; point < PER_CELL * PER_CELL; point++) {
            double x = Foothold.metres(firstI + point % PER_CELL);
            double z = Foothold.metres(firstJ + point / PER_CELL);
            int first = cell.count;
            Column column = stepping.probe.at(x, z);
            DoubleConsumer add = y -> {
                for (int known = first; known < cell.count; known++) {
                    if (Math.abs(cell.heights[known] - y) < 0.1) {
                        return;
                    }
                }
                Stance stance = Stepping.restingStance(tile, column, x, y, z);
                if (stance != null && cell.count - first < MOST_STOREYS) {
                    if (cell.count == cell.heights.length) {
                        cell.heights = Arrays.copyOf(cell.heights, 2 * cell.count);
                        cell.stances = Arrays.copyOf(cell.stances, 2 * cell.count);
                    }
                    cell.heights[cell.count] = (float) y;
                    cell.stances[cell.count++] = (byte) stance.ordinal();
                }
            };
            column.floors(stepping.physics.leastUp(), Stance.PRONE.height, y -> {
                if (!tile.swims(x, y, z)) {
                    add.accept(y);
                }
            });
            for (double y = tile.floatUnder(x, 2048, z); y > -2048; y = tile.floatUnder(x, y - 0.1, z)) {
                if (!Double.isNaN(column.room(y, Stance.SWIM.height, 0)) && !isUnderTerrain(tile, column, x, y, z)) {
                    add.accept(y);
                }
            }
            cell.first[point + 1] = (char) cell.count;
        }
        cell.heights = Arrays.copyOf(cell.heights, cell.count);
        cell.stances = Arrays.copyOf(cell.stances, cell.count);
        cell.patches = new char[cell.count];
        return cell;
    }

    /** The sea lies under all the land, where nobody gets to it unless it has a floor, as in a flooded cellar. */
    private static boolean isUnderTerrain(SolidTile tile, Column column, double x, double y, double z) {
        return column.floorUnder(y) == Double.NEGATIVE_INFINITY && tile.isUnderGround(Vec3.of(x, y, z));
    }

    private void group(Cell cell, Stepping stepping, int firstI, int firstJ) {
        Foothold[] all = new Foothold[cell.count];
        DisjointSets sets = new DisjointSets(cell.count);
        for (int point = 0; point < PER_CELL * PER_CELL; point++) {
            for (int own = cell.first[point]; own < cell.first[point + 1]; own++) {
                all[own] = new Foothold(
                        firstI + point % PER_CELL,
                        firstJ + point / PER_CELL,
                        cell.heights[own],
                        STANCES[cell.stances[own]],
                        0);
                for (int side = 0; side < 2; side++) {
                    int earlier = side == 0 ? (point % PER_CELL == 0 ? -1 : point - 1) : point - PER_CELL;
                    for (int other = earlier < 0 ? 0 : cell.first[earlier];
                            earlier >= 0 && other < cell.first[earlier + 1];
                            other++) {
                        if (sets.find(own) != sets.find(other) && stepping.connects(all[own], all[other])) {
                            sets.join(own, other);
                        }
                    }
                }
            }
        }
        Map<Integer, List<Integer>> members = IntStream.range(0, cell.count)
                .boxed()
                .collect(Collectors.groupingBy(sets::find, TreeMap::new, Collectors.toList()));
        for (List<Integer> patch : members.values()) {
            double i =
                    patch.stream().mapToInt(member -> all[member].i()).average().orElseThrow();
            double j =
                    patch.stream().mapToInt(member -> all[member].j()).average().orElseThrow();
            Foothold middle = all[
                    Collections.min(
                            patch,
                            Comparator.comparingDouble(member -> Math.abs(all[member].i() - i)
                                    + Math.abs(all[member].j() - j)
                                    - 4 * all[member].stance().height))];
            patch.forEach(member -> cell.patches[member] = (char) patches.size());
            patches.add(new FloorPatch(
                    new Foothold(middle.i(), middle.j(), middle.y(), middle.stance(), patches.size()), patch.size()));
        }
    }

    boolean isBare(int i, int j) {
        return barePatch[cellOf(i, j)] >= 0;
    }

    /** How many footholds lie over each other at a lattice point of this tile. */
    int count(int i, int j) {
        Cell cell = cells[cellOf(i, j)];
        return cell == null ? (isBare(i, j) ? 1 : 0) : cell.first[pointOf(i, j) + 1] - cell.first[pointOf(i, j)];
    }

    Foothold get(int i, int j, int storey) {
        int index = cellOf(i, j);
        Cell cell = cells[index];
        if (cell != null) {
            int own = cell.first[pointOf(i, j)] + storey;
            return new Foothold(i, j, cell.heights[own], STANCES[cell.stances[own]], cell.patches[own]);
        }
        double y = ground.isSolid(index % GroundBlock.CELLS, index / GroundBlock.CELLS)
                ? ground.heightAt(Foothold.metres(Math.floorMod(i, POINTS)), Foothold.metres(Math.floorMod(j, POINTS)))
                : -2048;
        return new Foothold(
                i,
                j,
                (float) Math.max(y, floatLevel[index]),
                y < floatLevel[index] ? Stance.SWIM : Stance.STAND,
                barePatch[index]);
    }

    boolean hasTerrain() {
        return ground.exists();
    }

    private static int cellOf(int i, int j) {
        return Math.floorMod(j, POINTS) / PER_CELL * GroundBlock.CELLS + Math.floorMod(i, POINTS) / PER_CELL;
    }

    private static int pointOf(int i, int j) {
        return Math.floorMod(j, PER_CELL) * PER_CELL + Math.floorMod(i, PER_CELL);
    }
}
