package app.turnstone.edit.placing;

import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Surface;
import app.turnstone.model.site.Surfaces;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/**
 * How things are put down on a surface.
 *
 * @param aligned they lean with it, where they would otherwise stay upright
 * @param offset how far above it they stand, in metres
 * @param plane the height of a level plane that takes the place of every surface
 */
public record Landing(boolean aligned, double offset, OptionalDouble plane) {
    public static final Landing PLAIN = new Landing(false, 0, OptionalDouble.empty());

    /** Where something that is aimed along a ray goes. Only what leans with a wall can go on one. */
    public Optional<Surface> along(Ray ray, Surfaces surfaces) {
        if (plane.isPresent()) {
            return ray.onPlane(Vec3.of(0, plane.getAsDouble(), 0), Ray.UP).map(Surface::plane);
        }
        Ground ground = surfaces.site().ground();
        return (aligned ? surfaces.along(ray) : surfaces.floorAlong(ray))
                .or(() -> Optional.of(ray.hits(ground))
                        .filter(Double::isFinite)
                        .map(ray::at)
                        .or(() -> ray.onPlane(Vec3.ZERO, Ray.UP))
                        .map(at -> Surface.ground(ground, at.x(), at.z())));
    }

    /** Where the base of what lands on a surface goes. */
    public Vec3 point(Surface surface) {
        return surface.point().plus(Vec3.of(aligned ? surface.normal() : Ray.UP).times(offset));
    }

    /** The turn that makes a thing with this rotation lean as it should. */
    public Quaterniond lean(Quaterniondc rotation, Surface surface) {
        return aligned
                ? new Quaterniond().rotationTo(rotation.transform(new Vector3d(Ray.UP)), surface.normal())
                : new Quaterniond();
    }

    /** Moves a body's base onto a surface, and what it carries alike. */
    public UnaryOperator<Pose> onto(Body body, Surface surface) {
        Vec3 base = body.base();
        Vec3 by = point(surface).minus(base);
        return aligned && body.thing().abilities().contains(Thing.Ability.TILT)
                ? pose -> pose.turned(lean(body.thing().pose().rotation(), surface), base)
                        .moved(by)
                : pose -> pose.moved(by);
    }

    /** Stands each piece on what is under it. One that has nothing under it stays. */
    public Level drop(Surfaces surfaces, MovingThings movingThings) {
        Surfaces others = surfaces.without(movingThings.ids());
        return MovingThings.moved(surfaces.site().things(), movingThings.pieces(surfaces.site()), piece -> {
            Body body = piece.body();
            return (plane.isPresent()
                            ? Optional.of(Surface.plane(body.base().withY(plane.getAsDouble())))
                            : others.supportOf(body))
                    .map(surface -> onto(body, surface))
                    .orElse(UnaryOperator.identity());
        });
    }
}
