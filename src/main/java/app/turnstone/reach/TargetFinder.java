package app.turnstone.reach;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.StandIn;
import app.turnstone.player.Column;
import app.turnstone.player.Physics;
import app.turnstone.player.Probe;
import app.turnstone.player.Solid;
import app.turnstone.player.Stance;
import app.turnstone.player.UnknownThings;
import app.turnstone.player.graph.Foothold;
import app.turnstone.player.graph.Reachable;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Tells for each item point, vehicle point and NPC whether a player gets within the arm's reach of it. */
final class TargetFinder {
    /** An item appears this many metres above its point, and one that falls further than {@link #LONGEST_FALL} returns to it. */
    private static final double ITEM_LIFT = 0.75;

    private static final double LONGEST_FALL = 20;

    /** From the middle of a vehicle to its side. */
    private static final double VEHICLE_RADIUS = 1.5;

    /** Down and up again on one breath. */
    private static final double DEEPEST_DIVE = 36;

    private static final int MOST_LOOKS = 120;

    private final Reachable reach;
    private final UnknownThings unknown;
    private final LocalResults<ThingId, Target> results;

    TargetFinder(Reachable reach, UnknownThings unknown, LocalResults<ThingId, Target> results) {
        this.results = results;
        this.reach = reach;
        this.unknown = unknown;
    }

    List<Target> all(Things things) {
        Stream<Thing> npcs = Stream.of(ThingKind.OBJECT, ThingKind.OLD_OBJECT)
                .flatMap(things::all)
                .filter(thing -> thing.asset()
                        .map(AssetRef::asset)
                        .filter(asset -> StandIn.sizeClass(asset).equals("NPC")
                                && !asset.body().has("Holiday_Restriction"))
                        .isPresent());
        return Stream.concat(
                        Stream.of(ThingKind.ITEM_SPAWN, ThingKind.VEHICLE_SPAWN).flatMap(things::all), npcs)
                .filter(thing -> thing.position().isFinite())
                .toList()
                .parallelStream()
                .map(thing -> results.get(
                        thing.id(),
                        Box.around(thing.position(), Vec3.all(Physics.ARM + VEHICLE_RADIUS + 1)),
                        known -> isStillReached(known, thing),
                        () -> judge(thing)))
                .toList();
    }

    private boolean isStillReached(Target known, Thing thing) {
        return known.position().equals(thing.position())
                && known.label().equals(thing.label())
                && known.stand().filter(reach::reaches).isPresent();
    }

    private Target judge(Thing thing) {
        Target.Kind kind = switch (thing.kind()) {
            case ITEM_SPAWN -> Target.Kind.ITEM;
            case VEHICLE_SPAWN -> Target.Kind.VEHICLE;
            default -> Target.Kind.NPC;
        };
        Probe probe = new Probe(reach.graph.solids());
        Vec3 point = thing.position();
        // What appears within a solid is pushed out of it, so that solid does not hide it.
        Optional<Solid> within = probe.line(point.x(), point.z()).around(point.y() + ITEM_LIFT);
        Predicate<Solid> hides = solid -> !within.equals(Optional.of(solid));
        Vec3 rest = kind == Target.Kind.NPC || within.isPresent() ? point : fallen(probe, point, kind);
        Vec3 aim = rest.plus(Vec3.of(0, kind == Target.Kind.ITEM ? 0.15 : 1, 0));
        double arm = Physics.ARM + (kind == Target.Kind.VEHICLE ? VEHICLE_RADIUS : 0);
        Optional<Foothold> stand = stand(probe, aim, arm, 0.5, hides).or(() -> stand(probe, aim, arm, arm, hides));
        if (stand.isPresent()) {
            return new Target(kind, thing.id(), thing.label(), point, rest, Access.REACHED, stand, "");
        }
        Optional<String> doubt = unknown.near(rest)
                .map(near -> "near " + near.label() + ", which has no model")
                .or(() -> Optional.of("under water, where diving is not followed round corners")
                        .filter(unused -> probe.tile(aim.x(), aim.z()).isWet(aim.x(), aim.y(), aim.z())
                                && !probe.tile(aim.x(), aim.z()).isUnderGround(aim)));
        return new Target(
                kind,
                thing.id(),
                thing.label(),
                point,
                rest,
                doubt.isPresent() ? Access.UNKNOWN : Access.UNREACHED,
                Optional.empty(),
                doubt.orElseGet(() -> why(probe, aim)));
    }

    private static Vec3 fallen(Probe probe, Vec3 point, Target.Kind kind) {
        Column column = probe.line(point.x(), point.z());
        double start = point.y() + ITEM_LIFT;
        double floor = kind == Target.Kind.ITEM
                ? column.floorUnder(start)
                : probe.supportUnder(column, point.x(), start, point.z());
        return floor < start - (kind == Target.Kind.ITEM ? LONGEST_FALL : 2048) ? point : point.withY(floor);
    }

    private Optional<Foothold> stand(Probe probe, Vec3 aim, double arm, double within, Predicate<Solid> hides) {
        return reach.graph
                .around(aim, within, 1)
                .filter(foothold -> reach.reaches(foothold)
                        && eyes(foothold, aim, arm).findAny().isPresent())
                .sorted(Comparator.comparingDouble(
                        foothold -> foothold.position().minus(aim).length()))
                .limit(MOST_LOOKS)
                .filter(foothold -> eyes(foothold, aim, arm).anyMatch(eyes -> probe.sees(eyes, aim, hides)))
                .findFirst();
    }

    /** Upright, or lying down. A swimmer dives straight at it. */
    private static Stream<Vec3> eyes(Foothold foothold, Vec3 aim, double arm) {
        Stance stance = foothold.stance();
        double dive = stance == Stance.SWIM && aim.y() < foothold.y() ? DEEPEST_DIVE : 0;
        return DoubleStream.of(Math.min(stance.eyes, stance.height - 0.05), Stance.PRONE.eyes)
                .mapToObj(height -> foothold.position().plus(Vec3.of(0, height, 0)))
                .filter(eyes -> eyes.minus(aim).length() <= arm + dive);
    }

    private static String why(Probe probe, Vec3 aim) {
        if (probe.tile(aim.x(), aim.z()).isUnderGround(aim)) {
            return "under the ground";
        }
        Column column = probe.line(aim.x(), aim.z());
        Optional<String> floor =
                column.ownerAt(column.floorUnder(aim.y())).flatMap(Solid::thing).map(Thing::label);
        boolean covered = column.ceilingOver(aim.y()) < aim.y() + 8;
        return floor.map(name -> (covered ? "inside " : "on top of ") + name)
                .orElse(covered ? "shut in" : "on ground that no way leads to");
    }
}
