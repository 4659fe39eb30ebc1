package app.turnstone.generate.furnish;

import app.turnstone.config.Difficulty;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Doorways;
import app.turnstone.player.Column;
import app.turnstone.player.Physics;
import app.turnstone.player.Probe;
import app.turnstone.player.Solids;
import app.turnstone.player.Stance;
import app.turnstone.player.graph.Foothold;
import app.turnstone.player.graph.MoveGraph;
import app.turnstone.player.graph.Reachable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds places for loot on the floors of a building, where a player gets to from outside. */
final class FloorSpots {
    /** In metres, between two places. */
    private static final double APART = 3.5;

    private static final int MOST = 24;

    /** In square metres. A smaller floor is a porch or a ledge. */
    private static final double LEAST_FLOOR = 6;

    private final Solids solids;
    private final Physics physics;

    FloorSpots(Level level, ModelSource models) {
        solids = Solids.of(level, models);
        physics = Physics.of(level, false, Difficulty.NORMAL);
    }

    /** With {@code fromDoors}, players are taken to get as far as its doors. */
    List<Vec3> in(Body building, boolean fromDoors, RandomGenerator random) {
        Box box = building.box().grown(3);
        if (box.radius() > 128 || !box.intersects(solids.extent())) {
            return List.of();
        }
        MoveGraph graph = MoveGraph.within(solids, physics, box);
        Stream<Vec3> around = IntStream.range(0, 4)
                .mapToObj(corner -> Vec3.of(
                        corner < 2 ? box.minX() + 1 : box.maxX() - 1,
                        building.thing().position().y() + 1,
                        corner % 2 == 0 ? box.minZ() + 1 : box.maxZ() - 1))
                .map(at -> at.withY(Math.max(at.y(), solids.level().ground().heightAt(at.x(), at.z()))));
        Reachable reach = new Reachable(
                graph,
                Stream.concat(
                                around,
                                fromDoors
                                        ? Doorways.of(building).stream().map(door -> door.before(-1))
                                        : Stream.empty())
                        .toList());
        Probe probe = new Probe(solids);
        List<Vec3> floors = graph.around(
                        box.centre(), Math.max(box.size().x(), box.size().z()) / 2, 2)
                .filter(at -> at.stance() == Stance.STAND
                        && reach.reaches(at)
                        && building.placed().distanceTo(at.position().plus(Vec3.of(0, 0.5, 0))) == 0)
                .filter(at -> {
                    Column column = probe.line(at.x(), at.z());
                    return column.ceilingOver(at.y()) < building.box().maxY()
                            && Math.abs(column.floorUnder(at.y()) - at.y()) < 0.02;
                })
                .map(Foothold::position)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(floors, new Random(random.nextLong()));
        List<Vec3> spots = new ArrayList<>();
        for (Vec3 floor : floors.size() < LEAST_FLOOR ? List.<Vec3>of() : floors) {
            if (spots.size() < MOST
                    && spots.stream().allMatch(spot -> spot.minus(floor).length() >= APART)) {
                spots.add(floor);
            }
        }
        return spots;
    }
}
