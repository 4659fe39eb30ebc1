package app.turnstone.reach;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.StandIn;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * An object, tree or buildable as the game's culling sees it, at the default settings.
 *
 * @param distance in metres, from how far it is drawn
 * @param culledBy the centres of the culling volumes that hide it, each with the distance beyond which it does
 */
record Drawn(
        Thing thing, Vec3 at, double distance, int triangles, int lights, boolean hasModel, List<Culling> culledBy) {
    /** For large objects, trees and buildables. */
    private static final double FAR = 512;

    /** That of the volume which an asset brings, before its own bias. */
    private static final double OWN_CULLING = 64;

    record Culling(Vec3 centre, double distance, boolean hidesLarge, Predicate<Vec3> contains) {}

    static List<Drawn> all(Level level, ModelSource models) {
        Things things = new Things(level, models.catalogue());
        List<Thing> placed = ThingKind.with(ThingKind.Trait.DRAWN_IN_PICTURES)
                .flatMap(things::all)
                .filter(thing -> thing.pose().isFinite()
                        && !body(thing)
                                .filter(body -> body.has("Holiday_Restriction"))
                                .isPresent())
                .toList();
        IdentityHashMap<Thing, Optional<PlacedModel>> looks = new IdentityHashMap<>();
        placed.forEach(thing -> looks.put(thing, thing.asset().flatMap(ref -> models.real(thing, ref, level))));
        List<Culling> volumes = Stream.concat(
                        level.items(ItemType.CULLING).stream()
                                .map(item -> new Culling(
                                        item.position(),
                                        Scalars.number(item.text("Cull_Distance")),
                                        item.bool("Include_Large_Objects"),
                                        item.volume()::contains)),
                        placed.stream()
                                .flatMap(thing -> body(thing)
                                        .filter(body -> body.text("LOD")
                                                .filter(mode -> !mode.strip().equalsIgnoreCase("None"))
                                                .isPresent())
                                        .flatMap(body -> looks.getOrDefault(thing, Optional.empty())
                                                .map(look -> new Culling(
                                                        look.box().centre(),
                                                        OWN_CULLING * body.number("LOD_Bias", 1),
                                                        false,
                                                        at -> !at.equals(thing.position())
                                                                && look.box().distanceTo(at.toVector()) == 0
                                                                && look.distanceTo(at) == 0)))
                                        .stream()))
                .toList();
        return placed.parallelStream()
                .map(thing -> {
                    Optional<PlacedModel> look = looks.getOrDefault(thing, Optional.empty());
                    double distance = distance(thing);
                    boolean exempt = thing.kind() == ThingKind.TREE
                            || thing.kind() == ThingKind.BUILDABLE
                            || body(thing)
                                    .filter(body -> body.bool("Exclude_From_Culling_Volumes", false))
                                    .isPresent();
                    return new Drawn(
                            thing,
                            thing.position(),
                            distance,
                            look.map(model -> model.model().triangles()).orElse(0),
                            models.collision(thing)
                                    .map(solid -> solid.collision().lights())
                                    .orElse(0),
                            look.isPresent(),
                            exempt
                                    ? List.of()
                                    : volumes.stream()
                                            .filter(volume -> (distance < FAR || volume.hidesLarge)
                                                    && volume.contains.test(thing.position()))
                                            .toList());
                })
                .toList();
    }

    private static Optional<Dat> body(Thing thing) {
        return thing.asset().map(AssetRef::asset).map(Asset::body);
    }

    private static double distance(Thing thing) {
        return switch (thing.asset()
                .map(AssetRef::asset)
                .filter(asset -> asset.space() == IdSpace.OBJECT)
                .map(StandIn::sizeClass)
                .orElse("Large")) {
            case "Medium", "NPC" -> FAR / 2;
            case "Small", "Decal" -> FAR / 8;
            default -> FAR;
        };
    }

    boolean isSeenFrom(Vec3 eyes) {
        if (!isWithin(at, eyes, distance)) {
            return false;
        }
        for (Culling volume : culledBy) {
            if (!isWithin(volume.centre, eyes, volume.distance)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isWithin(Vec3 a, Vec3 b, double metres) {
        return Vector3f.distanceSquared(a.x(), a.y(), a.z(), b.x(), b.y(), b.z()) <= metres * metres;
    }
}
