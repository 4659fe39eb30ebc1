package app.turnstone.generate.land;

import app.turnstone.base.Refusal;
import app.turnstone.edit.terrain.TerrainDraft;
import app.turnstone.edit.terrain.TileWalk;
import app.turnstone.generate.nature.NatureRules;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Course;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector2d;

/** A river along a line. It runs from the higher end to the lower and never uphill, and is water all the way. */
public record DrawnRiver(List<Vec3> line, double width) {
    /** The metres from one point of its course to the next. */
    private static final double STEP = 8;
    /** Water that would stand less than this over the sea is cut down to it, in metres. */
    private static final double TIDAL = 4;
    /** The water falls by this much at least from one volume to the next, in metres. */
    private static final double FALL = 0.5;

    private static final double LONGEST = 16_000;

    public Level apply(Site site) {
        Course drawn = new Course(line);
        if (drawn.length() < 2 * STEP || drawn.length() > LONGEST) {
            throw new Refusal("A river is from 16 m to 16 km long");
        }
        Water water = Water.of(site.things().level());
        List<Vec3> course = descending(site.ground(), drawn, water);
        Channel channel = new Channel(new Course(course), width, width);
        Box box = Box.of(course.stream()).grown(width + Channel.BANK + 32);
        Reshaping reshaping =
                new Reshaping(site, Optional.of(Box.column(box.minX(), box.minZ(), box.maxX(), box.maxZ())));
        HeightField field = reshaping.heights();
        List<Vec3> raised = course.stream()
                .filter(point ->
                        point.y() > water.seaLevel() && !water.contains(point.x(), point.y() - FALL, point.z()))
                .toList();
        // Banks that are lower than the water are built up, which also hides the volumes' sides.
        for (Vec3 point : raised) {
            field.within(Box.around(point, Vec3.all(width / 2 + 32)), index -> {
                double out = Vector2d.distance(field.x(index), field.z(index), point.x(), point.z()) - width / 2 - 8;
                boolean wet = water.contains(field.x(index), field.values[index], field.z(index));
                field.values[index] = wet
                        ? field.values[index]
                        : (float) Math.max(field.values[index], point.y() + 0.8 - Math.max(0, out) * (0.3 + out / 30));
            });
        }
        channel.carve(field);
        Level carved = withBed(reshaping.apply(field), channel.course());
        Level watered = carved.update(
                LevelFile.HIERARCHY,
                hierarchy -> hierarchy.plus(volumes(
                        raised.isEmpty()
                                ? raised
                                : course.subList(
                                        course.indexOf(raised.get(0)),
                                        Math.min(course.size(), course.indexOf(raised.get(raised.size() - 1)) + 2)))));
        Water now = Water.of(watered);
        Things things = site.things().on(watered);
        return things.remove(
                things
                        .find(site.within(reshaping.area().orElseThrow()).stream()
                                .map(body -> body.thing().id())
                                .toList())
                        .stream()
                        .filter(thing -> thing.kind() == ThingKind.TREE
                                && isUnder(now, thing.position())
                                && !isUnder(
                                        water,
                                        site.things()
                                                .find(thing.id())
                                                .orElseThrow()
                                                .position()))
                        .map(Thing::id)
                        .toList());
    }

    private Level withBed(Level level, Course course) {
        TerrainDraft draft = new TerrainDraft(level);
        NatureRules.of(level).shoreMaterial().ifPresent(material -> {
            for (double along = 0; along <= course.length(); along += HeightTile.SPACING) {
                Vec3 at = course.at(along);
                TileWalk.within(Box.around(at, Vec3.all(width / 2 + STEP)), (x, z) -> {
                    Tile tile = draft.start().tileAt((x + 0.5) * HeightTile.SPACING, (z + 0.5) * HeightTile.SPACING);
                    if (tile != null && tile.materials().contains(material)) {
                        draft.paint(
                                x,
                                z,
                                material,
                                Noise.step(
                                        width / 2 + 6,
                                        width / 2,
                                        Math.hypot(
                                                (x + 0.5) * HeightTile.SPACING - at.x(),
                                                (z + 0.5) * HeightTile.SPACING - at.z())));
                    }
                });
            }
        });
        return draft.level();
    }

    private static boolean isUnder(Water water, Vec3 at) {
        return water.contains(at.x(), at.y(), at.z());
    }

    /** The course from its source, at the height of its water. */
    private static List<Vec3> descending(Ground ground, Course drawn, Water water) {
        int steps = (int) Math.ceil(drawn.length() / STEP);
        List<Vec3> points = new ArrayList<>(Channel.rounded(
                IntStream.rangeClosed(0, steps)
                        .mapToObj(i -> drawn.at(drawn.length() * i / steps))
                        .toList(),
                8));
        points.replaceAll(point -> point.withY(ground.heightAt(point.x(), point.z())));
        if (points.get(0).y() < points.get(steps).y()) {
            Collections.reverse(points);
        }
        double surface = Double.POSITIVE_INFINITY;
        for (int i = 0; i <= steps; i++) {
            Vec3 point = points.get(i);
            surface = Math.min(surface, FALL * Math.floor((point.y() - 1) / FALL));
            points.set(i, point.withY(surface < water.seaLevel() + TIDAL ? water.seaLevel() : surface));
        }
        return points;
    }

    /** One level box for each run that is straight and of one height. */
    private List<HierarchyItem> volumes(List<Vec3> course) {
        List<HierarchyItem> volumes = new ArrayList<>();
        for (int from = 0, to = 1; to < course.size(); from = to++) {
            while (to + 1 < course.size()
                    && course.get(to).y() == course.get(from).y()
                    && isStraight(course.subList(from, to + 2))) {
                to++;
            }
            Vec3 way = course.get(to).minus(course.get(from)).withY(0);
            double surface = course.get(to - 1).y();
            // The ends reach under the banks, and the others far enough to close the gap at a bend.
            double back = from == 0 ? width / 2 + 2 : 1 + width / 8;
            double on = to == course.size() - 1 ? width / 2 + 2 : 1 + width / 8;
            boolean endsInFall = course.get(to).y() < surface;
            double length = way.length() + back + (endsInFall ? 0 : on);
            Vec3 centre = course.get(from)
                    .plus(way.times((length / 2 - back) / way.length()))
                    .withY(surface);
            volumes.add(Lakes.volume(
                            centre,
                            width + 8,
                            length,
                            7 + surface - course.get(to).y())
                    .withRotation(new Quaterniond().rotationY(Math.atan2(way.x(), way.z()))));
        }
        return volumes;
    }

    private static boolean isStraight(List<Vec3> run) {
        return run.stream()
                .allMatch(point -> RoadCurve.closest(run.get(0), run.get(run.size() - 1), point)
                                .minus(point)
                                .withY(0)
                                .length()
                        < 1);
    }
}
