package app.turnstone.bake.navigation;

import app.turnstone.bake.Placed;
import app.turnstone.base.Lazy;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.FixedIndex;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.VolumeFaces;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What stands on the ground of one area, as a bake sees it: objects' Nav colliders, trees, roads and clip volumes. */
final class Obstacles {
    /** An object without a model counts as in the area from this many metres outside it. */
    static final int UNKNOWN_REACH = 16;

    /** Some triangles in the world. {@code thing} is empty for a piece of road or a volume. */
    record Solid(Optional<Thing> thing, Box box, Consumer<Shape.Faces> triangles) {}

    final List<Solid> all = new ArrayList<>();
    private final Lazy<FixedIndex<Solid>> index = new Lazy<>(() -> new FixedIndex<>(all, Solid::box));

    /** The objects and trees that may be in the way, but have no readable model. */
    final List<Thing> unknown = new ArrayList<>();

    Obstacles(Things things, ModelSource models, Box area) {
        Box reach = area.grown(2);
        Stream.concat(Placed.objectsNear(things, area, Placed.REACH), Placed.treesNear(things, area, UNKNOWN_REACH))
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
                                    new Box(
                                            NumberUtils.min(a.x(), b.x(), c.x()),
                                            NumberUtils.min(a.y(), b.y(), c.y()),
                                            NumberUtils.min(a.z(), b.z(), c.z()),
                                            NumberUtils.max(a.x(), b.x(), c.x()),
                                            NumberUtils.max(a.y(), b.y(), c.y()),
                                            NumberUtils.max(a.z(), b.z(), c.z())),
                                    faces -> faces.add(corners.get(0), corners.get(1), corners.get(2))),
                            reach);
                }));
        things.level()
                .volumes(ItemType.NAV_CLIP)
                .forEach(volume -> add(
                        new Solid(
                                Optional.empty(),
                                Box.around(volume.position(), volume.halfBounds()),
                                faces -> VolumeFaces.of(volume, faces)),
                        reach));
    }

    List<Solid> within(Box area) {
        return index.get().within(area);
    }

    private void add(Solid solid, Box reach) {
        if (solid.box.intersects(reach)) {
            all.add(solid);
        }
    }

    /** One that is not installed may. */
    static boolean mayBlock(Thing thing) {
        return thing.asset().isPresent()
                && thing.pose().isFinite()
                && Placed.asset(thing)
                        .map(asset -> thing.kind() == ThingKind.TREE
                                || asset.body().bool("Load_Nav_In_Editor", Placed.isMediumOrLarge(asset)))
                        .orElse(true);
    }
}
