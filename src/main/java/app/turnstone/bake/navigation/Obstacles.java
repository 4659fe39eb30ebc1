package app.turnstone.bake.navigation;

import app.turnstone.bake.Grid;
import app.turnstone.bake.Placed;
import app.turnstone.geometry.Box;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What stands on the ground of one area, as a bake sees it: objects' Nav colliders, trees, roads and clip volumes. */
final class Obstacles {
    /** An object without a model counts as in the area from this many metres outside it. */
    private static final int UNKNOWN_REACH = 16;

    private static final int SPHERE_STEPS = 8;

    /** Some triangles in the world. {@code thing} is empty for a piece of road or a volume. */
    record Solid(Optional<Thing> thing, Box box, Consumer<Shape.Faces> triangles) {}

    final List<Solid> all = new ArrayList<>();
    final Grid<Solid> grid = new Grid<>();

    /** The objects and trees that may be in the way, but have no readable model. */
    final List<Thing> unknown = new ArrayList<>();

    Obstacles(Things things, ModelSource models, Box area) {
        Box reach = area.grown(2);
        Stream.concat(
                        Placed.objectsNear(things, area, Placed.REACH),
                        things.all(ThingKind.TREE).filter(tree -> Placed.isNear(tree, area, UNKNOWN_REACH)))
                .filter(Obstacles::mayBlock)
                .forEach(thing -> {
                    Optional<PlacedModel> solid = models.navigation(thing);
                    solid.ifPresent(
                            placed -> add(new Solid(Optional.of(thing), placed.box(), placed::triangles), reach));
                    if (solid.isEmpty()
                            && Placed.isNear(thing, area, UNKNOWN_REACH)
                            && models.whyNoModel(thing.asset().orElseThrow()).isPresent()) {
                        unknown.add(thing);
                    }
                });
        Placed.roads(things, reach)
                .forEach(road -> road.forEach(new Matrix4x3f(), (a, b, c) -> {
                    List<Vector3fc> corners = List.of(new Vector3f(a), new Vector3f(b), new Vector3f(c));
                    add(
                            new Solid(
                                    Optional.empty(),
                                    Box.of(corners.stream().map(at -> new Vec3(at.x(), at.y(), at.z()))),
                                    faces -> faces.add(corners.get(0), corners.get(1), corners.get(2))),
                            reach);
                }));
        things.level().items(ItemType.NAV_CLIP).stream()
                .map(HierarchyItem::volume)
                .forEach(volume -> add(
                        new Solid(
                                Optional.empty(),
                                Box.around(volume.position(), volume.halfBounds()),
                                faces -> clip(volume, faces)),
                        reach));
    }

    private void add(Solid solid, Box reach) {
        if (solid.box.intersects(reach)) {
            all.add(solid);
            grid.add(solid.box, solid);
        }
    }

    /** One that is not installed may. */
    private static boolean mayBlock(Thing thing) {
        return thing.asset().isPresent()
                && thing.pose().isFinite()
                && Placed.asset(thing)
                        .map(asset -> thing.kind() == ThingKind.TREE
                                || asset.body().bool("Load_Nav_In_Editor", Placed.isMediumOrLarge(asset)))
                        .orElse(true);
    }

    /** Each side of a cube as a grid of squares, which for a sphere are pushed out onto it. */
    private static void clip(Volume volume, Shape.Faces faces) {
        boolean round = volume.form() == Volume.Form.SPHERE;
        int steps = round ? SPHERE_STEPS / 2 : 1;
        Vector3f centre = new Vector3f().set(volume.position().toVector());
        for (int side = 0; side < 6; side++) {
            for (int square = 0; square < steps * steps; square++) {
                Vector3f[] corners = new Vector3f[4];
                for (int corner = 0; corner < 4; corner++) {
                    Vector3d local = new Vector3d()
                            .setComponent(side % 3, side < 3 ? 0.5 : -0.5)
                            .setComponent((side + 1) % 3, (square % steps + corner % 2) / (double) steps - 0.5)
                            .setComponent(
                                    (side + 2) % 3,
                                    (Math.floorDiv(square, steps) + Math.floorDiv(corner, 2)) / (double) steps - 0.5);
                    corners[corner] = new Vector3f()
                            .set(
                                    round
                                            ? local.normalize(volume.radius())
                                                    .add(volume.position().toVector())
                                            : volume.toWorld(local.x, local.y, local.z));
                }
                boolean outward = corners[1]
                                .sub(corners[0], new Vector3f())
                                .cross(corners[3].sub(corners[0], new Vector3f()))
                                .dot(corners[0].sub(centre, new Vector3f()))
                        > 0;
                faces.add(corners[0], corners[outward ? 1 : 3], corners[outward ? 3 : 1]);
                faces.add(corners[0], corners[outward ? 3 : 2], corners[outward ? 2 : 3]);
            }
        }
    }
}
