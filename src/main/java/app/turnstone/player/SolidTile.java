package app.turnstone.player;

import app.turnstone.geometry.Box;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Shape;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One square of the solid world. Safe on any thread. */
public final class SolidTile {
    /** In metres. */
    public static final int SIDE = 32;

    private static final Solid BORDER = Solid.inPlace(Solid.Role.CLIP, Shape.EMPTY);

    /** A swimmer has this point, in metres above the feet, under water. */
    private static final double CHEST = 1.25;

    /** A body of water. One that fills the tile from side to side needs no more than its heights. */
    private record Pool(Volume volume, double top, double bottom, boolean fillsTile) {
        boolean contains(double x, double y, double z) {
            return y < top && y > bottom && (fillsTile || volume.contains(x, y, z));
        }
    }

    public final TileCoord at;
    public final GroundBlock ground;
    private final double minX;
    private final double minZ;
    private final TileContents contents;
    private final @Nullable TriangleGrid triangles;
    private final Pool[] pools;
    private final Solids.Bounds bounds;

    SolidTile(TileCoord at, Ground terrain, TileContents contents, Solids.Bounds bounds) {
        this.at = at;
        this.contents = contents;
        this.bounds = bounds;
        minX = (double) at.x() * SIDE;
        minZ = (double) at.y() * SIDE;
        ground = new GroundBlock(terrain, minX, minZ);
        triangles = contents.solids().isEmpty() ? null : new TriangleGrid(minX, minZ, contents.solids());
        pools = contents.water().stream().map(this::pool).toArray(Pool[]::new);
    }

    public static TileCoord at(double x, double z) {
        return new TileCoord((int) Math.floor(x / SIDE), (int) Math.floor(z / SIDE));
    }

    public static Box box(TileCoord at) {
        return Box.column((double) at.x() * SIDE, (double) at.y() * SIDE, (at.x() + 1.0) * SIDE, (at.y() + 1.0) * SIDE);
    }

    private Pool pool(Volume volume) {
        double top = volume.position().y() + volume.halfBounds().y();
        boolean fills = volume.form() == Volume.Form.BOX
                && IntStream.range(0, 4)
                        .allMatch(corner ->
                                volume.contains(minX + SIDE * (corner & 1), top - 0.01, minZ + SIDE * (corner >> 1)));
        return new Pool(volume, top, volume.position().y() - volume.halfBounds().y(), fills);
    }

    boolean holds(double x, double z) {
        return x >= minX && x < minX + SIDE && z >= minZ && z < minZ + SIDE;
    }

    /** The column has been cleared, and the radius is at most a body's. */
    Column fill(Column into, double x, double z, double radius, Predicate<Solid> isOpen) {
        ground.addTo(into, x - minX, z - minZ);
        if (triangles != null) {
            triangles.addTo(into, x, z, radius, isOpen);
        }
        boolean pastX = Math.abs(x) + radius > bounds.wall();
        boolean pastZ = Math.abs(z) + radius > bounds.wall();
        if (pastX || pastZ) {
            into.add(-2048, 2048, 0, pastX ? -x : 0, pastZ ? -z : 0, BORDER);
        }
        return into;
    }

    public boolean isWet(double x, double y, double z) {
        for (Pool pool : pools) {
            if (pool.contains(x, y, z)) {
                return true;
            }
        }
        return false;
    }

    public boolean swims(double x, double feet, double z) {
        return isWet(x, feet + CHEST, z);
    }

    /** The height of a swimmer's feet on the highest water at or under a height; minus infinity where there is none. */
    public double floatUnder(double x, double feet, double z) {
        double best = Double.NEGATIVE_INFINITY;
        for (Pool pool : pools) {
            double level = pool.top - Physics.FLOAT_DEPTH;
            best = level <= feet + Column.CONTACT && level > best && pool.contains(x, pool.top - 0.02, z)
                    ? level
                    : best;
        }
        return best;
    }

    /** The height at which a swimmer who is under water here would float. */
    double floatOver(double x, double feet, double z) {
        double level = feet;
        for (Pool pool : pools) {
            level = pool.contains(x, feet + CHEST, z) ? Math.max(level, pool.top - Physics.FLOAT_DEPTH) : level;
        }
        return level;
    }

    public boolean kills(Column column, double x, double feet, double z, double height) {
        return column.isLethal(feet, height)
                || (!contents.lethal().isEmpty()
                        && contents.lethal().stream().anyMatch(volume -> touches(volume, x, feet, z, height)));
    }

    public Optional<Teleporter> teleporter(double x, double feet, double z, double height) {
        return contents.teleporters().isEmpty()
                ? Optional.empty()
                : contents.teleporters().stream()
                        .filter(teleporter -> touches(teleporter.entrance(), x, feet, z, height))
                        .findFirst();
    }

    /** Whether the game would lift feet here back onto the terrain. */
    public boolean isForbiddenUnderground(double x, double feet, double z) {
        return bounds.whitelistsUnderground()
                && ground.exists()
                && feet < groundAt(x, z) - 0.1
                && contents.whitelist().stream().noneMatch(volume -> volume.contains(x, feet, z));
    }

    double groundAt(double x, double z) {
        return ground.heightAt(x - minX, z - minZ);
    }

    public List<Ladder> ladders() {
        return contents.ladders();
    }

    /** Whether a body anywhere in a cell of the terrain meets only the ground and level water. */
    public boolean isBare(int column, int row) {
        Box cell = Box.column(
                minX + column * HeightTile.SPACING,
                minZ + row * HeightTile.SPACING,
                minX + (column + 1) * HeightTile.SPACING,
                minZ + (row + 1) * HeightTile.SPACING);
        for (int square = 0; triangles != null && square < HeightTile.SPACING * HeightTile.SPACING; square++) {
            if (triangles.anyNear(
                    cell.minX() + 0.5 + square % HeightTile.SPACING,
                    cell.minZ() + 0.5 + Math.floorDiv(square, HeightTile.SPACING),
                    triangle -> !triangle.isDistantLid(ground.corner(column, row)))) {
                return false;
            }
        }
        double lowest = ground.isSolid(column, row) ? ground.corner(column, row) - 8 : -2048;
        double highest = Math.max(ground.corner(column, row), floatUnder(cell.minX(), 2048, cell.minZ())) + 12;
        Box space = new Box(cell.minX(), (float) lowest, cell.minZ(), cell.maxX(), (float) highest, cell.maxZ())
                .grown(Physics.RADIUS);
        for (Pool pool : pools) {
            if (!pool.fillsTile && hasRim(pool, cell)) {
                return false;
            }
        }
        return Math.max(Math.max(-space.minX(), space.maxX()), Math.max(-space.minZ(), space.maxZ())) <= bounds.wall()
                && Stream.concat(
                                contents.lethal().stream(),
                                contents.teleporters().stream().map(Teleporter::entrance))
                        .noneMatch(volume -> Box.around(volume.position(), volume.halfBounds())
                                .intersects(space));
    }

    private static boolean hasRim(Pool pool, Box cell) {
        long wet = IntStream.range(0, 9)
                .filter(i -> pool.contains(
                        cell.minX() + 2 * (i % 3), pool.top - 0.02, cell.minZ() + 2 * Math.floorDiv(i, 3)))
                .count();
        return wet > 0 && wet < 9;
    }

    /** Whether something that can be seen lies across a line, near one of its points. */
    boolean hides(Vec3 near, Vec3 from, Vec3 to, Predicate<Solid> counts) {
        return triangles != null
                && triangles.anyNear(
                        near.x(),
                        near.z(),
                        triangle -> triangle.owner.role() == Solid.Role.FIXED
                                && triangle.crosses(from, to)
                                && counts.test(triangle.owner));
    }

    public boolean isUnderGround(Vec3 point) {
        return ground.isSolid(GroundBlock.cell(point.x() - minX), GroundBlock.cell(point.z() - minZ))
                && point.y() < groundAt(point.x(), point.z());
    }

    private static boolean touches(Volume volume, double x, double feet, double z, double height) {
        Volume grown = new Volume(
                volume.form(),
                volume.position(),
                volume.rotation(),
                Vec3.of(volume.scale().toVector().absolute()).plus(Vec3.all(2 * Physics.RADIUS)));
        return grown.contains(x, feet + Physics.RADIUS, z)
                || grown.contains(x, feet + height / 2, z)
                || grown.contains(x, feet + height - Physics.RADIUS, z);
    }
}
