package app.turnstone.bake.navigation;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.EngineGround;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.CompactCell;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.Recast;
import org.recast4j.recast.RecastArea;
import org.recast4j.recast.RecastCompact;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastContour;
import org.recast4j.recast.RecastFilter;
import org.recast4j.recast.RecastMesh;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.RecastRegion;
import org.recast4j.recast.Telemetry;

/** One 12.8 m tile of a navigation mesh: the triangles that reach it, and what Recast makes of them with the game's settings. */
final class TileBake implements Shape.Faces {
    // In cells of 0.1 m.
    private static final int MARGIN = 8;
    private static final int RADIUS = 5;
    private static final int HEIGHT = 20;
    private static final int CLIMB = 7;
    private static final int LONGEST_EDGE = 160;
    private static final int OUTLINE_ERROR = 2;
    private static final int SMALLEST_REGION = 6400;
    private static final int MERGED_REGION = 400;

    private static final int STEEPEST_DEGREES = 75;

    /** The game keeps an index in 12 bits. */
    private static final int MOST_VERTICES = 4094;

    private static final int MOST_TRIANGLES = 21_845;
    private static final int CELL_MILLIMETRES = 100;
    private static final int SIDE = NavArea.CELLS + 2 * MARGIN;

    private final NavArea area;
    private final int column;
    private final int row;

    /** The tile with its margin. The triangles are kept relative to its lowest corner, so that floats stay exact. */
    private final Box reach;

    private final Vector3d origin;
    private float[] points = new float[9 * 64];
    private int count;

    TileBake(NavArea area, int index, Ground ground, Obstacles obstacles) {
        this.area = area;
        column = index % area.columns();
        row = index / area.columns();
        origin = area.centre()
                .toVector()
                .fma(-0.5, area.size().toVector())
                .add(column * Navmesh.TILE - 0.8, 0, row * Navmesh.TILE - 0.8);
        reach = Box.of(Stream.of(
                Vec3.of(origin),
                Vec3.of(origin.x + SIDE * 0.1, origin.y + area.size().y(), origin.z + SIDE * 0.1)));
        addGround(ground);
        obstacles.within(reach).forEach(solid -> solid.triangles().accept(this));
    }

    @Override
    public void add(Vector3fc a, Vector3fc b, Vector3fc c) {
        if (NumberUtils.max(a.x(), b.x(), c.x()) >= reach.minX()
                && NumberUtils.min(a.x(), b.x(), c.x()) <= reach.maxX()
                && NumberUtils.max(a.z(), b.z(), c.z()) >= reach.minZ()
                && NumberUtils.min(a.z(), b.z(), c.z()) <= reach.maxZ()) {
            points = 9 * count == points.length ? Arrays.copyOf(points, 2 * points.length) : points;
            int at = 9 * count++;
            for (Vector3fc corner : List.of(a, b, c)) {
                points[at++] = (float) (corner.x() - origin.x);
                points[at++] = (float) (corner.y() - origin.y);
                points[at++] = (float) (corner.z() - origin.z);
            }
        }
    }

    /** Differs whenever the result would. The order of the triangles plays no part, as a save reorders objects. */
    long fingerprint() {
        long sum = Objects.hash(area.centre(), area.size(), column, row);
        for (int triangle = 0; triangle < count; triangle++) {
            long hash = 0;
            for (int i = 0; i < 9; i++) {
                hash = Long.rotateLeft(
                        (hash + Float.floatToIntBits(points[9 * triangle + i])) * 0x9E3779B97F4A7C15L, 29);
            }
            sum += hash;
        }
        return sum;
    }

    Navmesh.Tile bake() {
        Telemetry quiet = new Telemetry() {
            @Override
            public void warn(String text) {}
        };
        int[] corners = IntStream.range(0, 3 * count).toArray();
        Heightfield field = new Heightfield(
                SIDE,
                SIDE,
                new float[3],
                new float[] {SIDE * NavArea.CELL, area.size().y(), SIDE * NavArea.CELL},
                NavArea.CELL,
                NavArea.CELL,
                MARGIN);
        RecastRasterization.rasterizeTriangles(
                field,
                points,
                corners,
                Recast.markWalkableTriangles(quiet, STEEPEST_DEGREES, points, corners, count, new AreaModification(1)),
                count,
                CLIMB,
                quiet);
        RecastFilter.filterLedgeSpans(quiet, HEIGHT, CLIMB, field);
        RecastFilter.filterWalkableLowHeightSpans(quiet, HEIGHT, field);
        CompactHeightfield open = RecastCompact.buildCompactHeightfield(quiet, HEIGHT, CLIMB, field);
        RecastArea.erodeWalkableArea(quiet, RADIUS, open);
        if (isOneFloor(open)) {
            return inMonotoneRegions(open, quiet);
        }
        RecastRegion.buildDistanceField(quiet, open);
        try {
            RecastRegion.buildRegions(quiet, open, SMALLEST_REGION, MERGED_REGION);
            return stored(outlined(open, quiet));
        } catch (RuntimeException tangled) {
            // Watershed regions can overlap themselves on stairs, and then have no outline. Monotone ones cannot.
            return inMonotoneRegions(open, quiet);
        }
    }

    /** Whether each cell within the margin has one floor that can be walked on. That is one region, which needs no watershed to find it. */
    private static boolean isOneFloor(CompactHeightfield open) {
        for (int z = MARGIN; z < SIDE - MARGIN; z++) {
            for (int x = MARGIN; x < SIDE - MARGIN; x++) {
                CompactCell cell = open.cells[z * SIDE + x];
                if (cell.count != 1 || open.areas[cell.index] == RecastConstants.RC_NULL_AREA) {
                    return false;
                }
            }
        }
        return true;
    }

    private Navmesh.Tile inMonotoneRegions(CompactHeightfield open, Telemetry quiet) {
        RecastRegion.buildRegionsMonotone(quiet, open, SMALLEST_REGION, MERGED_REGION);
        return stored(outlined(open, quiet));
    }

    private static PolyMesh outlined(CompactHeightfield open, Telemetry quiet) {
        return RecastMesh.buildPolyMesh(
                quiet,
                RecastContour.buildContours(
                        quiet, open, OUTLINE_ERROR, LONGEST_EDGE, RecastConstants.RC_CONTOUR_TESS_WALL_EDGES),
                3);
    }

    /** In whole millimetres, so that vertices on a border lie exactly on it. */
    private Navmesh.Tile stored(PolyMesh mesh) {
        int lowY = (int) Math.rint(1000 * origin.y);
        Navmesh frame = Navmesh.unbaked(area.centre(), area.size());
        Map<Navmesh.Vertex, Integer> vertices = new LinkedHashMap<>();
        Set<List<Navmesh.Vertex>> edges = new HashSet<>();
        List<Integer> indices = new ArrayList<>();
        for (int triangle = 0; triangle < mesh.npolys; triangle++) {
            List<Navmesh.Vertex> at = IntStream.range(6 * triangle, 6 * triangle + 3)
                    .map(i -> 3 * mesh.polys[i])
                    .mapToObj(i -> new Navmesh.Vertex(
                            frame.borderX(column) + CELL_MILLIMETRES * mesh.verts[i],
                            lowY + CELL_MILLIMETRES * mesh.verts[i + 1],
                            frame.borderZ(row) + CELL_MILLIMETRES * mesh.verts[i + 2]))
                    .toList();
            List<List<Navmesh.Vertex>> own = IntStream.range(0, 3)
                    .mapToObj(i -> List.of(at.get(i), at.get((i + 1) % 3)))
                    .toList();
            if (Navmesh.winding(at.get(0), at.get(1), at.get(2)) < 0
                    && own.stream().noneMatch(edges::contains)) {
                edges.addAll(own);
                at.forEach(vertex -> indices.add(vertices.computeIfAbsent(vertex, unused -> vertices.size())));
            }
        }
        if (vertices.size() > MOST_VERTICES || indices.size() > 3 * MOST_TRIANGLES) {
            throw new Refusal(Words.format(
                    "Navigation area %d is too intricate for the game near x %.0f, z %.0f. Take some objects away there",
                    area.index(), reach.centre().x(), reach.centre().z()));
        }
        return new Navmesh.Tile(List.copyOf(indices), List.copyOf(vertices.keySet()));
    }

    private void addGround(Ground ground) {
        int step = HeightTile.SPACING;
        for (int x = Math.floorDiv((int) Math.floor(reach.minX()), step) * step; x < reach.maxX(); x += step) {
            for (int z = Math.floorDiv((int) Math.floor(reach.minZ()), step) * step; z < reach.maxZ(); z += step) {
                Tile tile = ground.tileAt(x + 1, z + 1);
                if (tile != null && ground.isSolid(x + 1, z + 1)) {
                    Vector3f low = corner(tile, x, z);
                    Vector3f high = corner(tile, x + step, z + step);
                    add(low, corner(tile, x, z + step), high);
                    add(low, high, corner(tile, x + step, z));
                }
            }
        }
    }

    private static Vector3f corner(Tile tile, int x, int z) {
        return new Vector3f(
                x,
                (float) EngineGround.sample(
                        tile.heights(),
                        (z - (int) tile.coord().minZ()) / HeightTile.SPACING,
                        (x - (int) tile.coord().minX()) / HeightTile.SPACING),
                z);
    }
}
