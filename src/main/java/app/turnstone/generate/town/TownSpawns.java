package app.turnstone.generate.town;

import app.turnstone.example.Arrangement;
import app.turnstone.example.ExampleTable;
import app.turnstone.example.Examples;
import app.turnstone.example.SpawnSpot;
import app.turnstone.generate.furnish.SpawnRoom;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Site;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Things;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Gives a place that has been built its navigation area, and the spawn points that fit. */
final class TownSpawns {
    private static final int ZOMBIES_PER_BUILDING = 7;
    private static final int LEAST_ZOMBIES = 18;
    private static final double VEHICLES_PER_BUILDING = 0.6;

    /** In metres: how far the area reaches past what is built, and its least side. */
    private static final double MARGIN = 6;

    private static final double LEAST_SIDE = 32;

    private final TownLayout layout;
    private final TownPlan plan;
    private final Examples examples;
    private final ModelSource models;
    private final RandomGenerator random;

    TownSpawns(TownLayout layout, TownPlan plan, Examples examples, ModelSource models) {
        this.layout = layout;
        this.plan = plan;
        this.examples = examples;
        this.models = models;
        random = new SplittableRandom(~plan.seed());
    }

    /** {@code learnt} is in the world. */
    Level add(Level built, Arrangement learnt, Box area, boolean withZombies) {
        Level level = withZombies ? withNavigation(built, area.grown(MARGIN)) : built;
        Site site = Site.of(level, models);
        SpawnRoom room = new SpawnRoom(site);
        List<SpawnSpot> points = new ArrayList<>(learnt.withPoints(point ->
                        room.fits(point) && (withZombies || point.table().kind() != SpawnKind.ZOMBIE))
                .points());
        Predicate<SpawnSpot> inTheOpen = point -> room.fits(point)
                && site
                        .within(Box.around(point.pose().position().plus(Vec3.of(0, 1.5, 0)), Vec3.of(2.5, 0.5, 2.5)))
                        .stream()
                        .noneMatch(Body::isSolid);
        if (withZombies) {
            topUp(
                    points,
                    SpawnKind.ZOMBIE,
                    Math.max(LEAST_ZOMBIES, ZOMBIES_PER_BUILDING * layout.buildings),
                    4,
                    inTheOpen);
        }
        topUp(points, SpawnKind.VEHICLE, (int) Math.ceil(VEHICLES_PER_BUILDING * layout.buildings), 12, inTheOpen);
        return site.things()
                .add(new Arrangement("", List.of(), points).toThings(level))
                .level();
    }

    /** Zombies stand anywhere in the streets, and vehicles beside the kerb. */
    private void topUp(List<SpawnSpot> points, SpawnKind kind, int wanted, double apart, Predicate<SpawnSpot> fits) {
        Optional<ExampleTable> table = examples.named(kind, plan.kind().tables).or(() -> examples.commonest(kind));
        for (int attempt = 0;
                table.isPresent()
                        && attempt < 10 * wanted
                        && points.stream()
                                        .filter(point -> point.table().kind() == kind)
                                        .count()
                                < wanted;
                attempt++) {
            Rectangle2D way = layout.ways.get(random.nextInt(layout.ways.size()));
            boolean alongX = layout.hasLane
                    || layout.ways.stream()
                            .anyMatch(other -> other != way
                                    && other.getCenterY() == way.getCenterY()
                                    && Math.abs(other.getCenterX() - way.getCenterX()) < 1.1 * way.getWidth());
            double side = random.nextBoolean() ? 1 : -1;
            double across = (alongX ? way.getHeight() : way.getWidth())
                    * (kind == SpawnKind.VEHICLE
                            ? side * (layout.hasLane ? 0.36 : 0.24)
                            : random.nextDouble(-0.45, 0.45));
            double along = (alongX ? way.getWidth() : way.getHeight()) * random.nextDouble(-0.42, 0.42);
            Pose pose = Pose.at(Vec3.of(
                            way.getCenterX() + (alongX ? along : across),
                            layout.surface,
                            way.getCenterY() + (alongX ? across : along)))
                    .withYaw((alongX ? -90 * side : 90 - 90 * side) + random.nextDouble(-6, 6))
                    .transformed(layout.ground.toWorld);
            SpawnSpot point = new SpawnSpot(table.get(), pose);
            if (points.stream()
                            .noneMatch(other -> other.table().kind() == kind
                                    && other.pose()
                                                    .position()
                                                    .minus(pose.position())
                                                    .length()
                                            < apart)
                    && fits.test(point)) {
                points.add(point);
            }
        }
    }

    /** Cut back on one side for each area that it would overlap. None where too little is left. */
    private Level withNavigation(Level level, Box wanted) {
        Box box = wanted;
        for (NavBounds.Area other : level.get(LevelFile.NAV_BOUNDS).areas()) {
            Box barred = Box.around(other.centre(), other.size().times(0.5)).grown(NavBounds.MARGIN / 2.0 + 2);
            if (!box.isEmpty() && box.intersects(barred)) {
                box = Stream.of(
                                Box.column(box.minX(), box.minZ(), barred.minX(), box.maxZ()),
                                Box.column(barred.maxX(), box.minZ(), box.maxX(), box.maxZ()),
                                Box.column(box.minX(), box.minZ(), box.maxX(), barred.minZ()),
                                Box.column(box.minX(), barred.maxZ(), box.maxX(), box.maxZ()))
                        .filter(part ->
                                part.maxX() - part.minX() >= LEAST_SIDE && part.maxZ() - part.minZ() >= LEAST_SIDE)
                        .max(Comparator.comparingDouble(
                                part -> part.size().x() * part.size().z()))
                        .orElse(Box.NONE);
            }
        }
        return box.isEmpty()
                ? level
                : new Things(level, models.catalogue())
                        .add(List.of(NewThings.navigationFlag()
                                .withPose(Pose.at(box.centre().withY(layout.ground.level))
                                        .withScale(box.size().withY(1)))))
                        .level();
    }
}
