package app.turnstone.bake.navigation;

import app.turnstone.format.baked.Navmesh;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.FixedIndex;
import app.turnstone.level.value.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A navigation mesh as the game links it: its triangles, which of them touch, and the islands that they make. */
public final class NavGraph {
    /** Across a border, edges that come this close in metres are linked. */
    private static final double STEP = 0.75;

    /** A place this close to a triangle lies on it. */
    private static final double ON_IT = 0.002;

    /** The part of an edge through which a neighbour is reached. Its ends are left and right for one who goes through. */
    record Portal(Triangle to, Vec3 left, Vec3 right) {}

    /** Clockwise seen from above. */
    public static final class Triangle {
        public final List<Vec3> corners;

        final List<Portal> portals = new ArrayList<>(3);

        private int island = -1;

        private Triangle(List<Vec3> corners) {
            this.corners = corners;
        }

        /** The same for all triangles that can be walked between. */
        public int island() {
            return island;
        }

        public double area() {
            return Math.abs(side(corners.get(0), corners.get(1), corners.get(2))) / 2;
        }

        private Box box() {
            return Box.around(corners.get(0), Vec3.ZERO)
                    .union(Box.around(corners.get(1), Vec3.ZERO))
                    .union(Box.around(corners.get(2), Vec3.ZERO));
        }

        /** Its nearest point, if that is within so many metres seen from above. */
        private Optional<Spot> spot(double x, double z, double within) {
            Vec3 point = nearest(x, z);
            return Vector2d.distance(point.x(), point.z(), x, z) <= within
                    ? Optional.of(new Spot(this, point))
                    : Optional.empty();
        }

        /** Its point that is nearest seen from above. */
        public Vec3 nearest(double x, double z) {
            Vec3 a = corners.get(0);
            Vec3 b = corners.get(1);
            Vec3 c = corners.get(2);
            Vector2d found = new Vector2d();
            Intersectiond.findClosestPointOnTriangle(a.x(), a.z(), b.x(), b.z(), c.x(), c.z(), x, z, found);
            Vec3 at = Vec3.of(found.x, 0, found.y);
            return at.withY((side(b, c, at) * a.y() + side(c, a, at) * b.y() + side(a, b, at) * c.y()) / side(a, b, c));
        }
    }

    /** A point on the mesh. */
    public record Spot(Triangle triangle, Vec3 point) {}

    private record Edge(Triangle triangle, Vec3 from, Vec3 to) {}

    private final List<Triangle> triangles = new ArrayList<>();
    private final FixedIndex<Triangle> index;
    private final List<Double> islands = new ArrayList<>();

    /** Triangles that name no vertex, or have no area, are skipped. */
    public NavGraph(Navmesh mesh) {
        Map<List<Integer>, List<Edge>> borders = new HashMap<>();
        for (int number = 0; number < mesh.tiles().size(); number++) {
            Navmesh.Tile tile = mesh.tiles().get(number);
            List<Vec3> points = tile.vertices().stream()
                    .map(vertex -> Vec3.of(vertex.x() / 1000.0, vertex.y() / 1000.0, vertex.z() / 1000.0))
                    .toList();
            Map<Integer, Edge> edges = new HashMap<>(2 * tile.indices().size());
            for (int first = 0; first + 2 < tile.indices().size(); first += 3) {
                int[] ids = {
                    tile.indices().get(first),
                    tile.indices().get(first + 1),
                    tile.indices().get(first + 2)
                };
                if (NumberUtils.max(ids) < points.size()) {
                    Triangle triangle =
                            new Triangle(List.of(points.get(ids[0]), points.get(ids[1]), points.get(ids[2])));
                    if (triangle.area() != 0) {
                        add(triangle, ids, mesh, number, edges, borders);
                    }
                }
            }
        }
        triangles.forEach(this::flood);
        index = new FixedIndex<>(triangles, Triangle::box);
    }

    public List<Triangle> triangles() {
        return triangles;
    }

    /** In square metres, by island. */
    public List<Double> islandAreas() {
        return islands;
    }

    public List<Triangle> within(Box area) {
        return index.within(area);
    }

    /** The heights of the surfaces over and under a place. */
    public List<Double> heightsAt(double x, double z) {
        return spots(x, z, ON_IT).stream().map(spot -> (double) spot.point.y()).toList();
    }

    /** Whether it has a surface over or under a place. */
    public boolean covers(double x, double z) {
        return index.any(
                around(x, z, ON_IT), triangle -> triangle.spot(x, z, ON_IT).isPresent());
    }

    /** The nearest point of each triangle that is no further than so many metres to the side and up or down, the nearest first. */
    public List<Spot> near(Vec3 to, double sideways, double upOrDown) {
        return spots(to.x(), to.z(), sideways).stream()
                .filter(spot -> Math.abs(spot.point.y() - to.y()) <= upOrDown)
                .sorted(Comparator.comparingDouble(spot -> spot.point.minus(to).length()))
                .toList();
    }

    /** Above zero where {@code c} is to the left of the way from {@code a} to {@code b}. */
    static double side(Vec3 a, Vec3 b, Vec3 c) {
        return ((double) b.x() - a.x()) * ((double) c.z() - a.z())
                - ((double) c.x() - a.x()) * ((double) b.z() - a.z());
    }

    private List<Spot> spots(double x, double z, double within) {
        List<Spot> found = new ArrayList<>();
        for (Triangle triangle : index.within(around(x, z, within))) {
            triangle.spot(x, z, within).ifPresent(found::add);
        }
        return found;
    }

    private static Box around(double x, double z, double within) {
        return Box.column(x - within, z - within, x + within, z + within);
    }

    /** {@code edges} has the tile's edges so far, each by the numbers of its two vertices. */
    private void add(
            Triangle triangle,
            int[] ids,
            Navmesh mesh,
            int tile,
            Map<Integer, Edge> edges,
            Map<List<Integer>, List<Edge>> borders) {
        List<Navmesh.Vertex> vertices = mesh.tiles().get(tile).vertices();
        triangles.add(triangle);
        for (int i = 0; i < 3; i++) {
            int next = (i + 1) % 3;
            Edge edge = new Edge(triangle, triangle.corners.get(i), triangle.corners.get(next));
            edges.putIfAbsent(ids[i] * vertices.size() + ids[next], edge);
            Edge twin = edges.get(ids[next] * vertices.size() + ids[i]);
            if (twin != null) {
                link(edge, twin, edge.from, edge.to);
            }
            for (int side = 0; side < 4; side++) {
                boolean alongZ = side < 2;
                int column = tile % mesh.columns() + (side == 1 ? 1 : 0);
                int row = tile / mesh.columns() + (side == 3 ? 1 : 0);
                long border = alongZ ? mesh.borderX(column) : mesh.borderZ(row);
                if (isOn(vertices.get(ids[i]), border, alongZ) && isOn(vertices.get(ids[next]), border, alongZ)) {
                    List<Edge> earlier =
                            borders.computeIfAbsent(List.of(column, row, side / 2), unused -> new ArrayList<>());
                    if (side % 2 == 1) {
                        earlier.add(edge);
                    } else {
                        earlier.forEach(other -> linkAcross(edge, other, alongZ ? Vec3::z : Vec3::x));
                    }
                }
            }
        }
    }

    private static boolean isOn(Navmesh.Vertex vertex, long border, boolean alongZ) {
        return Math.abs((alongZ ? vertex.x() : vertex.z()) - border) < 2;
    }

    private static void linkAcross(Edge edge, Edge other, ToDoubleFunction<Vec3> along) {
        double from = along.applyAsDouble(edge.from);
        double to = along.applyAsDouble(edge.to);
        double low =
                Math.max(Math.min(from, to), Math.min(along.applyAsDouble(other.from), along.applyAsDouble(other.to)));
        double high =
                Math.min(Math.max(from, to), Math.max(along.applyAsDouble(other.from), along.applyAsDouble(other.to)));
        if (high - low > 0.002
                && Intersectiond.findClosestPointsLineSegments(
                                edge.from.x(),
                                edge.from.y(),
                                edge.from.z(),
                                edge.to.x(),
                                edge.to.y(),
                                edge.to.z(),
                                other.from.x(),
                                other.from.y(),
                                other.from.z(),
                                other.to.x(),
                                other.to.y(),
                                other.to.z(),
                                new Vector3d(),
                                new Vector3d())
                        < STEP * STEP) {
            DoubleFunction<Vec3> point =
                    place -> edge.from.plus(edge.to.minus(edge.from).times((place - from) / (to - from)));
            link(edge, other, point.apply(from < to ? low : high), point.apply(from < to ? high : low));
        }
    }

    /** Going out through an edge of a clockwise triangle, the edge starts on the left. */
    private static void link(Edge edge, Edge other, Vec3 start, Vec3 end) {
        edge.triangle.portals.add(new Portal(other.triangle, start, end));
        other.triangle.portals.add(new Portal(edge.triangle, end, start));
    }

    private void flood(Triangle start) {
        if (start.island >= 0) {
            return;
        }
        double area = 0;
        start.island = islands.size();
        for (Deque<Triangle> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            Triangle next = open.removeFirst();
            area += next.area();
            for (Portal portal : next.portals) {
                if (portal.to.island < 0) {
                    portal.to.island = start.island;
                    open.add(portal.to);
                }
            }
        }
        islands.add(area);
    }
}
