package app.turnstone.reach;

import app.turnstone.arena.Limits;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.PlayArea;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Buildings;
import app.turnstone.model.site.Site;
import app.turnstone.player.Column;
import app.turnstone.player.Physics;
import app.turnstone.player.Probe;
import app.turnstone.player.Solid;
import app.turnstone.player.Stance;
import app.turnstone.player.UnknownThings;
import app.turnstone.player.graph.Foothold;
import app.turnstone.player.graph.MoveGraph;
import app.turnstone.player.graph.Reachable;
import app.turnstone.player.graph.TravelTimes;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the traps, the escapes, the closed houses and the blocked roads of a level. */
final class FaultFinder {
    /** Escapes nearer to each other than this many metres count as one. */
    private static final double ONE_ESCAPE = 256;

    /** A building has at least so many square metres of floor under its roof. */
    private static final double LEAST_FLOOR = 24;

    /** A car needs this much room, in metres. */
    private static final double CAR_WIDTH = 3;

    private static final double CAR_HEIGHT = 2.2;

    private final Reachable reach;
    private final MoveGraph graph;
    private final UnknownThings unknown;
    private final Level level;
    private final Reach.Reusable reusable;

    FaultFinder(Reachable reach, UnknownThings unknown, Reach.Reusable reusable) {
        this.reusable = reusable;
        this.reach = reach;
        this.unknown = unknown;
        graph = reach.graph;
        level = graph.solids().level();
    }

    List<PlayFault> all(Things things, List<Thing> spawns, ModelSource models) {
        return Stream.of(trappedSpawns(spawns), escapes(), traps(), closedHouses(things, models), blockedRoads(things))
                .flatMap(faults -> faults)
                .toList();
    }

    private PlayFault fault(PlayFault.Kind kind, Vec3 place, String message, List<ThingId> things) {
        Optional<Thing> near = unknown.near(place);
        return new PlayFault(
                kind,
                place,
                message
                        + near.map(thing -> ", unless " + thing.label() + ", which has no model here, changes that")
                                .orElse(""),
                near.isEmpty(),
                things);
    }

    private Stream<PlayFault> trappedSpawns(List<Thing> spawns) {
        return IntStream.range(0, spawns.size()).boxed().flatMap(index -> {
            Optional<Foothold> start = reach.starts().get(index);
            return start.filter(foothold -> !reach.isTrapped(graph.patchOf(foothold)))
                            .isPresent()
                    ? Stream.empty()
                    : Stream.of(fault(
                            PlayFault.Kind.TRAPPED_SPAWN,
                            spawns.get(index).position(),
                            start.isPresent()
                                    ? "A player who starts here cannot get out"
                                    : "A player who starts here dies, or cannot move",
                            List.of(spawns.get(index).id())));
        });
    }

    private Stream<PlayFault> traps() {
        return reach.traps().stream()
                .map(trap -> fault(
                        PlayFault.Kind.TRAP,
                        graph.middle(trap.patch()).position(),
                        "Players can get into " + Words.amount(trap.area()) + " m² here, and not out again",
                        List.of()));
    }

    private Stream<PlayFault> escapes() {
        List<PlayFault> found = new ArrayList<>();
        Limits.of(level)
                .area()
                .ifPresent(area -> addEscapes(
                        found,
                        crossings(patch -> !area.contains(
                                graph.middle(patch).x(), graph.middle(patch).z())),
                        "Players can leave the team's play area here"));
        fence().ifPresent(fence -> addEscapes(
                found,
                crossings(
                        patch -> fence.distanceTo(graph.middle(patch).position().toVector()) > 0),
                "Players can get past the clip volumes here"));
        if (!level.ground().tiles().isEmpty()) {
            addEscapes(
                    found,
                    crossings(patch -> !graph.hasTerrain(patch)),
                    "Players can get to where the ground has no tile here");
        }
        addEscapes(found, reach.brinks().stream(), "Players can fall out of the world here");
        return found.stream();
    }

    /** The first places outside that are reached, the soonest first. */
    private Stream<Foothold> crossings(IntPredicate outside) {
        if (reach.patches().noneMatch(outside)) {
            return Stream.empty();
        }
        TravelTimes times = new TravelTimes(
                reach, reach.starts().stream().flatMap(Optional::stream).toList());
        List<Foothold> found = new ArrayList<>();
        for (int patch = times.next(); patch >= 0; patch = times.next()) {
            if (outside.test(patch) && (times.before(patch) < 0 || !outside.test(times.before(patch)))) {
                found.add(graph.middle(patch));
            }
        }
        return found.stream();
    }

    private void addEscapes(List<PlayFault> found, Stream<Foothold> places, String message) {
        places.map(Foothold::position).forEach(place -> {
            if (found.stream()
                    .noneMatch(known -> known.position().minus(place).length() < ONE_ESCAPE
                            && (known.certain() || unknown.near(place).isPresent()))) {
                found.add(fault(PlayFault.Kind.ESCAPE, place, message, List.of()));
            }
        });
    }

    /** The rectangle around the clip volumes, where they are the map's border and all spawns lie within it. */
    private Optional<Box> fence() {
        PlayArea area = PlayArea.of(level);
        Box all = area.clips().stream()
                .map(clip -> Box.around(clip.position(), clip.halfBounds()))
                .reduce(Box.NONE, Box::union);
        return Optional.of(Box.column(all.minX(), all.minZ(), all.maxX(), all.maxZ()))
                .filter(box -> !area.legacyWalls()
                        && !all.isEmpty()
                        && reach.starts().stream()
                                .flatMap(Optional::stream)
                                .allMatch(
                                        start -> box.distanceTo(start.position().toVector()) == 0));
    }

    /** A building under whose roof no floor is reached. */
    private Stream<PlayFault> closedHouses(Things things, ModelSource models) {

        return things
                .all(ThingKind.OBJECT)
                .filter(thing -> thing.asset()
                        .map(AssetRef::asset)
                        .filter(Buildings::isBuilding)
                        .isPresent())
                .toList()
                .parallelStream()
                .flatMap(house -> models
                        .collision(house)
                        .filter(placed -> isClosed(house, placed.box()))
                        .map(placed -> fault(
                                PlayFault.Kind.CLOSED_HOUSE,
                                house.position(),
                                "No way leads into " + house.label(),
                                List.of(house.id())))
                        .stream())
                .toList()
                .stream();
    }

    private boolean isClosed(Thing house, Box box) {
        double radius = Math.min(40, Math.max(box.size().x(), box.size().z()) / 2);
        List<Foothold> indoors = reusable.indoors()
                .get(house.id(), Box.around(box.centre(), Vec3.all(radius + 2)), () -> indoors(house, box, radius));
        long reached = indoors.stream().filter(reach::reaches).count();
        return indoors.size() - reached >= LEAST_FLOOR && reached < 0.05 * (indoors.size() - reached);
    }

    /** One foothold for each square metre of its floors. */
    private List<Foothold> indoors(Thing house, Box box, double radius) {
        Probe probe = new Probe(graph.solids());
        return graph.around(box.centre(), radius, 2)
                .filter(foothold -> foothold.stance() == Stance.STAND)
                .filter(foothold -> {
                    Column column = probe.line(foothold.x(), foothold.z());
                    return column.ceilingOver(foothold.y()) < box.maxY()
                            && column.ownerAt(foothold.y())
                                    .flatMap(Solid::thing)
                                    .filter(floor -> floor.id().equals(house.id()))
                                    .isPresent();
                })
                .toList();
    }

    private Stream<PlayFault> blockedRoads(Things things) {
        Map<Object, PlayFault> found = new LinkedHashMap<>();
        Site.roadsOf(things).parallelStream()
                .flatMap(road -> reusable.blocks().get(road.road(), road.box().grown(2), () -> blocks(road)).stream())
                .toList()
                .forEach(fault -> found.putIfAbsent(fault.things(), fault));
        return found.values().stream();
    }

    /** Where no lane of a car's width is free, every metre along a road. */
    private List<PlayFault> blocks(RoadCurve road) {
        Probe probe = new Probe(graph.solids());
        List<PlayFault> found = new ArrayList<>();
        for (int index = 0; index + 1 < road.sections().size() && 2 * road.halfWidth() >= CAR_WIDTH; index++) {
            for (double share = 0; share < 0.9; share += 0.2) {
                Optional<Thing> blocker = Optional.empty();
                double lane = 0;
                for (double across = -road.halfWidth();
                        across <= road.halfWidth() && lane < CAR_WIDTH - 2 * Physics.RADIUS;
                        across += 0.5) {
                    Vec3 at = road.sections()
                            .get(index)
                            .at(across, road.halfDepth())
                            .times(1 - share)
                            .plus(road.sections()
                                    .get(index + 1)
                                    .at(across, road.halfDepth())
                                    .times(share));
                    Column column = probe.at(at.x(), at.z());
                    Optional<Thing> here = Double.isNaN(column.room(at.y() + 0.3, CAR_HEIGHT - 0.3, 0.7))
                            ? column.blocker().thing()
                            : Optional.empty();
                    blocker = blocker.or(() -> here);
                    lane = here.isPresent() ? 0 : lane + 0.5;
                }
                Vec3 centre = road.sections().get(index).centre();
                if (lane < CAR_WIDTH - 2 * Physics.RADIUS) {
                    blocker.ifPresent(thing -> found.add(new PlayFault(
                            PlayFault.Kind.BLOCKED_ROAD,
                            centre,
                            thing.label() + " leaves no room for a car on this road",
                            true,
                            List.of(thing.id()))));
                }
            }
        }
        return found;
    }
}
