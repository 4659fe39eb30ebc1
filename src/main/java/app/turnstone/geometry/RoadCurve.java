package app.turnstone.geometry;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.RoadMaterials;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/**
 * A road as the game lays it over the ground: a cross-section every 5 m.
 *
 * @param halfWidth from the centre line to the edge of the level top
 */
public record RoadCurve(
        Road road, List<Section> sections, double halfWidth, double halfDepth, boolean concrete, Box box) {
    private static final double STEP = 5;
    /** 100 km of road; a longer one, as in a damaged file, is sampled more coarsely. */
    private static final int MAX_SECTIONS = 20_000;

    /**
     * One cut across the road.
     *
     * @param centre midway between the top and the feet of the side slopes
     * @param segment the joint at which its segment starts
     * @param t how far along that segment it lies
     */
    public record Section(Vec3 centre, Vec3 side, Vec3 normal, int segment, double t) {
        /** So many metres to the side, and along the normal. */
        public Vec3 at(double across, double up) {
            return centre.plus(side.times(across)).plus(normal.times(up));
        }
    }

    public static RoadCurve of(Road road, Level level, Catalogue catalogue) {
        RoadMaterials.Entry material = catalogue
                .find(road.asset())
                .map(Asset::body)
                .map(body -> new RoadMaterials.Entry(
                        body.number("Width", 0) / 2,
                        1,
                        body.number("Depth", 0) / 2,
                        body.number("OffsetAlongNormal", 0),
                        true))
                .orElseGet(() -> level.get(LevelFile.ROAD_MATERIALS).get(road.material()));
        int count = road.joints().size() < 2
                ? 0
                : road.loop() ? road.joints().size() : road.joints().size() - 1;
        List<Segment> segments = IntStream.range(0, count)
                .mapToObj(i -> new Segment(
                        i,
                        road.joints().get(i),
                        road.joints().get((i + 1) % road.joints().size())))
                .filter(segment -> Double.isFinite(segment.length()))
                .toList();
        double step =
                Math.max(STEP, segments.stream().mapToDouble(Segment::length).sum() / MAX_SECTIONS);
        List<Section> sections = new ArrayList<>();
        double along = 0;
        for (Segment segment : segments) {
            double length = segment.length();
            for (; along < length; along += step) {
                sections.add(segment.cut(along / length, material, level.ground()));
            }
            along -= length;
        }
        if (!sections.isEmpty()) {
            sections.add(
                    road.loop()
                            ? sections.get(0)
                            : segments.get(segments.size() - 1).cut(1, material, level.ground()));
        }
        sections.removeIf(section -> !section.centre.isFinite() || !section.side.isFinite());
        Box box = Box.of(sections.stream().map(Section::centre))
                .grown(Math.abs(material.halfWidth()) + 2 * Math.abs(material.halfDepth()) + 4);
        return new RoadCurve(
                road, List.copyOf(sections), material.halfWidth(), material.halfDepth(), material.concrete(), box);
    }

    /** The cross-section nearest to a point, seen from above, if the point is on the road or within {@code margin}. */
    public Optional<Section> sectionAt(Vec3 point, double margin) {
        ToDoubleFunction<Section> distance =
                section -> Math.hypot(section.centre.x() - point.x(), section.centre.z() - point.z());
        return sections.stream()
                .min(Comparator.comparingDouble(distance))
                .filter(section -> distance.applyAsDouble(section) <= Math.hypot(halfWidth, STEP / 2) + margin);
    }

    /** The nearest point of the centre line, seen from above, if the point is on the road or within {@code margin} of it. */
    public Optional<Vec3> nearest(Vec3 point, double margin) {
        Vec3 best = null;
        double least = Math.abs(halfWidth) + margin;
        double outside = Math.max(0, margin);
        boolean near = point.x() >= box.minX() - outside
                && point.x() <= box.maxX() + outside
                && point.z() >= box.minZ() - outside
                && point.z() <= box.maxZ() + outside;
        for (int i = 0; near && i + 1 < sections.size(); i++) {
            Vec3 from = sections.get(i).centre;
            Vec3 to = sections.get(i + 1).centre;
            if (areToOneSide(from.x() - point.x(), to.x() - point.x(), least)
                    || areToOneSide(from.z() - point.z(), to.z() - point.z(), least)) {
                continue;
            }
            Vec3 on = closest(from, to, point);
            double distance = Math.hypot(on.x() - point.x(), on.z() - point.z());
            if (distance <= least) {
                least = distance;
                best = on;
            }
        }
        return Optional.ofNullable(best);
    }

    private static boolean areToOneSide(double a, double b, double beyond) {
        return (a > beyond && b > beyond) || (a < -beyond && b < -beyond);
    }

    /** The point between two others that is nearest to a third, seen from above. */
    public static Vec3 closest(Vec3 from, Vec3 to, Vec3 point) {
        double east = to.x() - from.x();
        double north = to.z() - from.z();
        double share = ((point.x() - from.x()) * east + (point.z() - from.z()) * north)
                / Math.max(1e-9, east * east + north * north);
        return from.plus(to.minus(from).times(Math.max(0, Math.min(1, share))));
    }

    /** Where a ray meets its top from above. */
    public double hit(Ray ray) {
        double nearest = Ray.MISS;
        for (int i = 0; i + 1 < sections.size(); i++) {
            Section from = sections.get(i);
            Section to = sections.get(i + 1);
            double reach = Math.abs(halfWidth)
                    + Math.abs(halfDepth)
                    + to.centre.minus(from.centre).length();
            if (from.centre.toVector().sub(ray.origin()).cross(ray.direction()).length() <= reach
                    && ray.direction().dot(from.normal.toVector()) < 0) {
                for (Vec3 corner : List.of(from.at(halfWidth, halfDepth), to.at(-halfWidth, halfDepth))) {
                    double distance = Intersectiond.intersectRayTriangle(
                            ray.origin(),
                            ray.direction(),
                            from.at(-halfWidth, halfDepth).toVector(),
                            corner.toVector(),
                            to.at(halfWidth, halfDepth).toVector(),
                            1e-9);
                    nearest = distance > 0 ? Math.min(nearest, distance) : nearest;
                }
            }
        }
        return nearest;
    }

    /** The rise from one section to the next, either way, as a percentage of the distance on the map. */
    public double steepness(int section) {
        Vec3 step = sections.get(section + 1).centre.minus(sections.get(section).centre);
        return 100 * Math.abs(step.y()) / Math.max(1, step.withY(0).length());
    }

    /** The greatest {@link #steepness}. */
    public double steepest() {
        return IntStream.range(0, sections.size() - 1)
                .mapToDouble(this::steepness)
                .max()
                .orElse(0);
    }

    private record Segment(int index, Road.Joint a, Road.Joint b) {
        double length() {
            double chord = b.position().minus(a.position()).length();
            double middle = b.position()
                    .plus(b.back())
                    .minus(a.position().plus(a.forward()))
                    .length();
            return a.runsStraightTo(b)
                    ? chord
                    : (chord + a.forward().length() + middle + b.back().length()) / 2;
        }

        Section cut(double t, RoadMaterials.Entry material, Ground ground) {
            Vector3d p1 = a.position().plus(a.forward()).toVector();
            Vector3d p2 = b.position().plus(b.back()).toVector();
            Vector3d middle = p1.lerp(p2, t, new Vector3d());
            Vector3d before = a.position().toVector().lerp(p1, t).lerp(middle, t);
            Vector3d after = middle.lerp(p2.lerp(b.position().toVector(), t), t);
            Vector3d direction = after.distanceSquared(before) > 1e-12
                    ? after.sub(before, new Vector3d())
                    : b.position().minus(a.position()).toVector();
            Vector3d point = a.runsStraightTo(b)
                    ? a.position().toVector().lerp(b.position().toVector(), t)
                    : before.lerp(after, t);
            Vector3d normal = a.ignoreTerrain() ? new Vector3d(0, 1, 0) : ground.normalAt(point.x, point.z);
            Vector3d side = direction.cross(normal).normalize();
            if (!a.ignoreTerrain()) {
                point.y = ground.heightAt(point.x, point.z);
                for (double across : new double[] {material.halfWidth(), -material.halfWidth()}) {
                    point.y = Math.max(
                            point.y,
                            ground.heightAt(point.x + side.x * across, point.z + side.z * across) - side.y * across);
                }
            }
            point.y += a.offset() + t * (b.offset() - a.offset());
            return new Section(Vec3.of(point.fma(material.offset(), normal)), Vec3.of(side), Vec3.of(normal), index, t);
        }
    }
}
