package app.turnstone.generate.nature;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Tables;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Plants trees and rocks by rule. Each square of the map has one fixed spot for a plant, whatever the rules and the seed. So what
 * stands exactly on such a spot was planted here and may be replaced, and anything else was put there by hand and stays.
 */
public final class Planting {
    /** The side of a square, in metres. */
    private static final double SQUARE = 5;
    /** A larger map is planted more thinly, as the game draws and keeps every tree. */
    private static final int MOST = 40_000;
    /** How far plants keep from roads and buildings, in metres. */
    private static final double CLEARANCE = 4;

    /** How far they keep from trees that are not theirs, so that a wood made by hand is not planted twice. */
    private static final double OWN_WOOD = 20;

    private record Spot(int column, int row, int rule, double luck) {}

    private Planting() {}

    public static Level apply(Site site, NatureRules rules, Optional<Box> area, Progress progress) {
        return apply(site, site.things().level(), new Conditions(site, rules, area), rules, progress);
    }

    /** {@code level} is the site's, but for its paint. */
    static Level apply(Site site, Level level, Conditions conditions, NatureRules rules, Progress progress) {
        Catalogue catalogue = site.things().catalogue();
        List<NatureRule> plants =
                rules.rules().stream().filter(rule -> !rule.paints()).toList();
        List<List<Thing>> kinds = plants.stream()
                .map(rule -> rule.assets().stream()
                        .flatMap(guid -> thing(catalogue, guid).stream())
                        .toList())
                .toList();
        List<Spot> spots = spots(level, conditions, plants, rules.seed(), progress);
        Map<Vec3, Thing> old = new LinkedHashMap<>();
        site.within(conditions.area).stream()
                .map(Body::thing)
                .filter(thing -> isPlanted(thing)
                        && conditions.area.distanceTo(thing.position().toVector()) == 0)
                .forEach(thing -> old.put(thing.position().withY(0), thing));
        Occupancy occupancy = new Occupancy(site, body -> !isPlanted(body.thing()));
        boolean turnsTrees = level.get(LevelFile.TREES).storesTransforms();
        List<Thing> added = new ArrayList<>();
        for (Spot spot : spots) {
            List<Thing> mix = kinds.get(spot.rule);
            Vec3 place = place(spot.column, spot.row);
            Vec3 at = place.withY(site.ground().heightAt(place.x(), place.z()));
            if (!mix.isEmpty() && spot.luck * spots.size() < MOST && isFree(site, occupancy, at)) {
                Thing thing = grown(
                        mix,
                        plants.get(spot.rule),
                        at,
                        site.ground(),
                        turnsTrees,
                        new SplittableRandom(Double.doubleToLongBits(spot.luck)));
                Thing standing = old.get(place);
                if (standing != null
                        && standing.asset()
                                .map(AssetRef::key)
                                .equals(thing.asset().map(AssetRef::key))
                        && Math.abs(standing.position().y() - thing.position().y()) < 0.05) {
                    old.remove(place);
                } else {
                    added.add(thing);
                }
            }
        }
        return site.things()
                .on(site.things()
                        .on(level)
                        .remove(old.values().stream().map(Thing::id).toList()))
                .add(added)
                .level();
    }

    /** Without the game, nothing says what a GUID is, so only the trees that we know of are planted. */
    private static Optional<Thing> thing(Catalogue catalogue, Guid guid) {
        boolean knownTree = !catalogue.hasGame()
                && Tables.rows("sample-assets.tsv").stream()
                        .anyMatch(row -> row.get(1).equals(IdSpace.RESOURCE.name())
                                && Guid.of(row.get(2)).equals(guid));
        return catalogue
                .find(guid)
                .filter(NewThings::isPlaceable)
                .map(AssetRef::of)
                .or(() -> Optional.of(AssetRef.resolve(catalogue, guid, IdSpace.RESOURCE, 0))
                        .filter(any -> knownTree))
                .map(NewThings::of);
    }

    private static List<Spot> spots(
            Level level, Conditions conditions, List<NatureRule> plants, long seed, Progress progress) {
        Box area = conditions.area;
        // Beyond the borders they are only a backdrop.
        double reach = level.config().bool("Use_Legacy_Clip_Borders")
                ? level.info().size().side() / 2.0
                : Things.MAX_COORDINATE;
        return IntStream.rangeClosed(square(area.minZ()), square(area.maxZ()))
                .parallel()
                .boxed()
                .<Spot>mapMulti((row, found) -> {
                    progress.checkCancelled();
                    for (int column = square(area.minX()); column <= square(area.maxX()); column++) {
                        for (int i = 0; i < plants.size(); i++) {
                            double needed =
                                    Noise.hash(seed + plants.get(i).name().hashCode(), column, row)
                                            / (plants.get(i).density() * SQUARE * SQUARE / 10_000);
                            Vec3 at = needed < 1 ? place(column, row) : null;
                            if (at != null
                                    && Math.max(Math.abs(at.x()), Math.abs(at.z())) < reach
                                    && area.distanceTo(at.toVector()) == 0
                                    && needed < conditions.share(plants.get(i), at.x(), at.z())) {
                                found.accept(new Spot(column, row, i, Noise.hash(~seed, column, row)));
                                break;
                            }
                        }
                    }
                })
                .toList();
    }

    private static boolean isFree(Site site, Occupancy occupancy, Vec3 at) {
        Level level = site.things().level();
        boolean hasHorde = level.info().type() == LevelType.HORDE
                && level.get(LevelFile.NAV_BOUNDS).areaOf(at).isPresent();
        return !hasHorde
                && site.ground().isSolid(at.x(), at.z())
                && occupancy.at(at, CLEARANCE) == Occupancy.Use.FREE
                && site.within(Box.around(at, Vec3.all(OWN_WOOD))).stream()
                        .map(Body::thing)
                        .noneMatch(other -> other.kind() != ThingKind.VOLUME
                                && !isPlanted(other)
                                && other.position().minus(at).length()
                                        < (other.kind() == ThingKind.TREE ? OWN_WOOD : CLEARANCE));
    }

    private static Thing grown(
            List<Thing> mix, NatureRule rule, Vec3 at, Ground ground, boolean turnsTrees, SplittableRandom random) {
        Thing thing = mix.get(random.nextInt(mix.size()));
        // Deep enough that the downhill side does not hang in the air.
        double sunk = Math.min(1, ground.slopeAt(at.x(), at.z()) / 45)
                * (thing.kind() == ThingKind.TREE ? 0.4 : 3 * rule.size());
        Thing placed = thing.movedTo(at.withY(at.y() - sunk));
        double spread = thing.kind() == ThingKind.TREE ? 0.2 : 0.5;
        // In an old file the game varies trees itself, and a rotation would force an upgrade.
        return thing.kind() == ThingKind.TREE && !turnsTrees
                ? placed
                : placed.withPose(placed.pose()
                        .withYaw(random.nextDouble(360))
                        .withScale(Vec3.all(rule.size() * (1 + random.nextDouble(-spread, spread)))));
    }

    /** Whether the rules put it where it stands. */
    public static boolean isPlanted(Thing thing) {
        Vec3 at = thing.position();
        return thing.asset().isPresent()
                && place(square(at.x()), square(at.z())).equals(at.withY(0));
    }

    /** On a whole number of 64ths, which every file stores exactly. */
    private static Vec3 place(int column, int row) {
        return Vec3.of(
                column * SQUARE + Math.floor(33 + 256 * Noise.hash(1, column, row)) / 64,
                0,
                row * SQUARE + Math.floor(33 + 256 * Noise.hash(2, column, row)) / 64);
    }

    private static int square(double metres) {
        return (int) Math.floor(metres / SQUARE);
    }
}
