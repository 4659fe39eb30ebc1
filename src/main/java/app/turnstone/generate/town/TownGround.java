package app.turnstone.generate.town;

import app.turnstone.base.Refusal;
import app.turnstone.generate.nature.Planting;
import app.turnstone.geometry.Box;
import app.turnstone.level.PlayArea;
import app.turnstone.level.Water;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Collection;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** The ground of a place, in the place's own space: its main street runs along x, and height 0 is the level that it is built at. */
final class TownGround {
    /** The most that the ground is cut or filled, in metres. */
    private static final double MOST_EARTH = 9;

    /** How far the lowest street lies over water, and how far anything stays from the border. */
    private static final double DRY = 1.5;

    private static final double BORDER = 16;
    /** Ground that lies less high over water is left as a beach. */
    private static final double SHORE = 0.9;

    private static final double SAMPLED_EVERY = 6;

    final double level;
    final Matrix4dc toWorld;
    private final Site site;
    private final TownPlan plan;
    private final Occupancy occupancy;
    private final Water water;
    private final PlayArea bounds;
    private final Path2D outline = new Path2D.Double();

    TownGround(Site site, TownPlan plan, Vec3 origin, double yaw) {
        this.site = site;
        this.plan = plan;
        occupancy = new Occupancy(site, body -> !isCleared(body.thing()));
        water = Water.of(site.things().level());
        bounds = PlayArea.of(site.things().level());
        double[] heights = IntStream.range(0, 200)
                .mapToObj(i -> plan.centre()
                        .plus(Vec3.of(Math.sin(2.4 * i), 0, Math.cos(2.4 * i))
                                .times(0.7 * plan.radius() * Math.sqrt(i / 200.0))))
                .map(this::grounded)
                .filter(at -> !isWet(at, DRY))
                .mapToDouble(Vec3::y)
                .sorted()
                .toArray();
        if (heights.length == 0) {
            throw new Refusal("There is no dry ground there");
        }
        level = HeightTile.toMetres(HeightTile.toRaw(heights[heights.length / 2]));
        toWorld = new Matrix4d().translation(origin.x(), level, origin.z()).rotateY(Math.toRadians(yaw));
        plan.outline().stream().findFirst().ifPresent(first -> outline.moveTo(first.x(), first.z()));
        plan.outline().forEach(corner -> outline.lineTo(corner.x(), corner.z()));
    }

    /** Trees, and the rocks that rules have strewn, make way. */
    static boolean isCleared(Thing thing) {
        return thing.kind() == ThingKind.TREE || Planting.isPlanted(thing);
    }

    Vec3 world(double x, double z) {
        return Vec3.of(toWorld.transformPosition(new Vector3d(x, 0, z)));
    }

    Vec3 local(Vec3 at) {
        return Vec3.of(toWorld.invert(new Matrix4d()).transformPosition(at.toVector()));
    }

    /** Whether a rectangle lies in the place, on dry ground near its level, where nothing stands. */
    boolean isFree(Rectangle2D area) {
        return samples(area).allMatch(at -> isInside(at) && isOpen(at));
    }

    /** The same for one that may reach out of the place. */
    boolean isOpen(Rectangle2D area) {
        return samples(area).allMatch(this::isOpen);
    }

    private boolean isInside(Vec3 at) {
        return plan.outline().isEmpty()
                ? at.minus(plan.centre()).withY(0).length() <= plan.radius()
                : outline.contains(at.x(), at.z());
    }

    private boolean isOpen(Vec3 at) {
        return site.ground().isSolid(at.x(), at.z())
                && Math.abs(at.y() - level) <= MOST_EARTH
                && !isWet(at, SHORE)
                && bounds.contains(
                        at.x() + Math.copySign(BORDER, at.x()), at.y() + 1, at.z() + Math.copySign(BORDER, at.z()))
                && occupancy.at(at, Math.abs(at.y() - level) < 0.2 ? 4 : 4 + Occupancy.HELD + 24) == Occupancy.Use.FREE;
    }

    private boolean isWet(Vec3 at, double margin) {
        return water.contains(at.x(), at.y() - margin, at.z());
    }

    private Stream<Vec3> samples(Rectangle2D area) {
        int across = (int) Math.ceil(area.getWidth() / SAMPLED_EVERY);
        int along = (int) Math.ceil(area.getHeight() / SAMPLED_EVERY);
        return IntStream.range(0, (across + 1) * (along + 1))
                .mapToObj(i -> grounded(world(
                        area.getMinX() + area.getWidth() * (i % (across + 1)) / across,
                        area.getMinY() + area.getHeight() * Math.floorDiv(i, across + 1) / along)));
    }

    private Vec3 grounded(Vec3 at) {
        return at.withY(site.ground().heightAt(at.x(), at.z()));
    }

    /** The metres from a point of the place's space to a rectangle. */
    static double gap(Rectangle2D area, Vec3 at) {
        return Math.hypot(
                Math.max(0, Math.abs(at.x() - area.getCenterX()) - area.getWidth() / 2),
                Math.max(0, Math.abs(at.z() - area.getCenterY()) - area.getHeight() / 2));
    }

    static Rectangle2D grown(Rectangle2D area, double by) {
        return new Rectangle2D.Double(
                area.getX() - by, area.getY() - by, area.getWidth() + 2 * by, area.getHeight() + 2 * by);
    }

    /** Around some rectangles, in the world. */
    Box box(Collection<Rectangle2D> areas) {
        Box box = Box.of(areas.stream()
                .flatMap(area -> Stream.of(
                        world(area.getMinX(), area.getMinY()),
                        world(area.getMaxX(), area.getMinY()),
                        world(area.getMinX(), area.getMaxY()),
                        world(area.getMaxX(), area.getMaxY()))));
        return Box.column(box.minX(), box.minZ(), box.maxX(), box.maxZ());
    }

    /** Some rectangles in the world, as seen from above. */
    Shape shape(Collection<Rectangle2D> areas) {
        Path2D shape = new Path2D.Double();
        areas.forEach(area -> shape.append(grown(area, 2), false));
        return shape.createTransformedShape(new AffineTransform(
                toWorld.m00(), toWorld.m02(), toWorld.m20(), toWorld.m22(), toWorld.m30(), toWorld.m32()));
    }
}
