package app.turnstone.bake;

import app.turnstone.assets.Asset;
import app.turnstone.geometry.Box;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.RoadMesh;
import app.turnstone.model.StandIn;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.site.Site;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Picks out the things of a level that a bake has to reckon with. */
public final class Placed {
    /** How far from its own position a model may reach, in metres. The largest stock ones are bridges and ships. */
    public static final int REACH = 200;

    private Placed() {}

    /** Objects of both styles whose position is within so many metres of an area, seen from above. */
    public static Stream<Thing> objectsNear(Things things, Box area, double metres) {
        return Stream.concat(
                near(
                        things,
                        ThingKind.OBJECT,
                        things.level().get(LevelFile.OBJECTS).rows(),
                        object -> isNear(object.position(), area, metres)),
                things.all(ThingKind.OLD_OBJECT).filter(thing -> isNear(thing, area, metres)));
    }

    public static Stream<Thing> treesNear(Things things, Box area, double metres) {
        return near(
                things,
                ThingKind.TREE,
                things.level().get(LevelFile.TREES).rows(),
                tree -> isNear(tree.position(), area, metres));
    }

    /** The records are sifted first, since making a thing of one looks its asset up. */
    private static <R> Stream<Thing> near(Things things, ThingKind kind, Rows<R> rows, Predicate<R> wanted) {
        return rows.ids()
                .filter(id -> wanted.test(rows.get(id)))
                .boxed()
                .flatMap(id -> things.find(new ThingId(kind, id)).stream());
    }

    public static boolean isNear(Thing thing, Box area, double metres) {
        return isNear(thing.position(), area, metres);
    }

    private static boolean isNear(Vec3 at, Box area, double metres) {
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
