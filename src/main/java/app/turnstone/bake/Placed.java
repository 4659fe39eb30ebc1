package app.turnstone.bake;

import app.turnstone.assets.Asset;
import app.turnstone.base.IdentityCache;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.RoadMesh;
import app.turnstone.model.StandIn;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.site.Site;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Picks out the things of a level that a bake has to reckon with. */
public final class Placed {
    /** How far from its own position a model may reach, in metres. The largest stock ones are bridges and ships. */
    public static final int REACH = 200;

    /** Each area and each tile asks again. */
    private static final IdentityCache<Things, List<Thing>> OBJECTS = new IdentityCache<>();

    private static final IdentityCache<Things, List<Thing>> TREES = new IdentityCache<>();

    private Placed() {}

    /** Objects of both styles whose position is within so many metres of an area, seen from above. */
    public static Stream<Thing> objectsNear(Things things, Box area, double metres) {
        return OBJECTS
                .get(
                        things,
                        same -> Stream.of(ThingKind.OBJECT, ThingKind.OLD_OBJECT)
                                .flatMap(things::all)
                                .toList())
                .stream()
                .filter(thing -> isNear(thing, area, metres));
    }

    public static Stream<Thing> treesNear(Things things, Box area, double metres) {
        return TREES.get(things, same -> things.all(ThingKind.TREE).toList()).stream()
                .filter(tree -> isNear(tree, area, metres));
    }

    public static boolean isNear(Thing thing, Box area, double metres) {
        Vec3 at = thing.position();
        return at.x() >= area.minX() - metres
                && at.x() <= area.maxX() + metres
                && at.z() >= area.minZ() - metres
                && at.z() <= area.maxZ() + metres;
    }

    /** Nothing for one that is not installed. */
    public static Optional<Asset> asset(Thing thing) {
        return thing.asset().map(AssetRef::asset);
    }

    public static boolean isMediumOrLarge(Asset object) {
        return Set.of("Medium", "Large").contains(StandIn.sizeClass(object));
    }

    /** The top, the side slopes and the end ramps of every road that reaches an area. */
    public static Stream<Shape> roads(Things things, Box area) {
        return Site.roadsOf(things).stream()
                .filter(curve -> curve.box().intersects(area))
                .map(curve -> RoadMesh.of(curve, things.level(), ModelSource.standIns(things.catalogue())));
    }
}
