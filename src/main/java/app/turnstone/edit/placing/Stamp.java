package app.turnstone.edit.placing;

import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Bodies;
import app.turnstone.model.site.Site;
import app.turnstone.model.site.Surface;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/**
 * One thing or a prefab, ready to be put down: it stands on the origin, with its front to the south.
 *
 * @param box around what can be seen of it
 */
public record Stamp(List<Thing> things, Box box, Optional<GroundPatch> ground) {
    /** It keeps its tilt and its scale. */
    public static Stamp of(Thing thing, Level level, ModelSource models) {
        Thing centred = thing.movedTo(Vec3.ZERO);
        Thing standing = centred.movedTo(
                Vec3.ZERO.minus(Bodies.of(centred, level, models).base()));
        return new Stamp(List.of(standing), Bodies.of(standing, level, models).box(), Optional.empty());
    }

    public static Stamp of(Prefab prefab, Things target, ModelSource models) {
        List<Thing> things = prefab.things(target)
                .map(thing -> thing.movedTo(thing.position().minus(prefab.anchor())))
                .toList();
        return new Stamp(
                things,
                things.stream()
                        .map(thing ->
                                Bodies.of(thing, prefab.fragment(), models).box())
                        .reduce(Box.NONE, Box::union),
                prefab.ground());
    }

    /** Its things, turned about the origin and then moved to a point. */
    public List<Thing> at(Vec3 point, Quaterniondc turn, Ground ground) {
        boolean turned = !turn.equals(new Quaterniond(), 1e-12);
        return things.stream()
                .map(thing -> Grounding.posed(
                        thing, (turned ? thing.pose().turned(turn, Vec3.ZERO) : thing.pose()).moved(point), ground))
                .toList();
    }

    /** On a surface, turned by so many degrees. What cannot lean, or brings its own ground, stays upright. */
    public List<Thing> on(Surface surface, double yaw, Landing landing, Ground under) {
        boolean leans = ground.isEmpty()
                && things.stream().anyMatch(thing -> thing.abilities().contains(Thing.Ability.TILT));
        Quaterniond lean = leans ? landing.lean(new Quaterniond(), surface) : new Quaterniond();
        return at(landing.point(surface), lean.rotateY(Math.toRadians(yaw)), under);
    }

    /** The level with the ground that it brings, if it brings any. What stood there follows. */
    public Optional<Level> prepare(Supplier<Site> target, Vec3 point, double yaw, Predicate<ThingId> free) {
        return ground.map(patch -> {
            Site site = target.get();
            return GroundEffects.followed(site, patch.laid(site.things().level(), point, yaw), site.ground(), free);
        });
    }
}
