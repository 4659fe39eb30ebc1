package app.turnstone.arena;

import app.turnstone.base.Refusal;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.List;
import java.util.stream.IntStream;

/** Changes an arena's starting circles. */
public final class CircleEdits {
    /** In metres. */
    private static final int APART = 32;

    private CircleEdits() {}

    /**
     * Adds one around the arena spawns that seats them all, or else one in the middle of the map. Where it would hide
     * another's centre, it moves east and grows by as much.
     */
    public static Level add(Things things) {
        Level level = things.level();
        List<Vec3> starts = SpawnKind.PLAYER.points(level).stream()
                .filter(SpawnPoint::alternate)
                .map(SpawnPoint::position)
                .toList();
        Vec3 centre = starts.isEmpty() ? Vec3.ZERO : Box.of(starts.stream()).centre();
        double reach = starts.stream()
                .mapToDouble(at -> at.minus(centre).withY(0).length() + 40)
                .max()
                .orElse(0);
        double radius = Math.ceil(Math.max(reach, level.info().size().playableHalf() / 2.0));
        int east = IntStream.iterate(0, step -> step + APART)
                .filter(step -> level.items(ItemType.ARENA_COMPACTOR).stream()
                        .noneMatch(other -> other.volume()
                                        .position()
                                        .minus(centre.plus(Vec3.of(step, 0, 0)))
                                        .withY(0)
                                        .length()
                                < APART / 2.0))
                .findFirst()
                .orElseThrow();
        return things.add(List.of(shaped(
                        NewThings.of(ItemType.ARENA_COMPACTOR).movedTo(centre),
                        new Circle(centre.x() + east, centre.z(), radius + east))))
                .level();
    }

    public static Level set(Things things, ThingId id, Circle circle) {
        if (!(circle.radius() >= 1)) {
            throw new Refusal("A circle's radius is at least 1 m");
        }
        return things.change(List.of(id), thing -> shaped(thing, circle));
    }

    private static Thing shaped(Thing thing, Circle circle) {
        Pose pose =
                thing.pose().withPosition(Vec3.of(circle.x(), thing.position().y(), circle.z()));
        boolean sameSize = thing.item()
                .filter(item -> item.volume().radius() == (float) circle.radius())
                .isPresent();
        return thing.withPose(sameSize ? pose : pose.withScale(Vec3.all(2 * circle.radius())));
    }
}
