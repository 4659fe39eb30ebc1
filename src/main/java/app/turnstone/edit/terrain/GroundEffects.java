package app.turnstone.edit.terrain;

import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.HeldThings;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a change of the ground means for the things on it and for what was baked from it. */
public final class GroundEffects {
    /** How far from the ground a thing may be, in metres, and still count as standing on it. */
    private static final double STANDING = 1.5;

    private GroundEffects() {}

    /** For work that has no models at hand: buildings hold their contents by their stand-ins. */
    public static Level followed(Things things, Ground old, Ground now) {
        Site site = Site.of(things.level(), ModelSource.standIns(things.catalogue()));
        return followed(site, things, old, now, id -> true);
    }

    /**
     * Lifts or lowers what stood on the old ground by as much as the ground under it has moved. What is in or on a building
     * moves as that does, whatever the ground under itself did.
     *
     * @param site has the things where they stood, over any ground
     * @param free whether a thing may move at all
     */
    public static Level followed(Site site, Level shaped, Ground old, Predicate<ThingId> free) {
        return followed(site, site.things().on(shaped), old, shaped.ground(), free);
    }

    private static Level followed(Site site, Things things, Ground old, Ground now, Predicate<ThingId> free) {
        Box area = reshaped(old, now).reduce(Box.NONE, Box::union);
        List<Body> bodies = area.isEmpty() ? new ArrayList<>() : site.within(area.grown(STANDING));
        bodies.sort(HeldThings.roomiestFirst());
        Set<ThingId> taken = new HashSet<>();
        List<Thing> moved = new ArrayList<>();
        for (Body body : bodies) {
            ThingId id = body.thing().id();
            if (id.kind().has(ThingKind.Trait.FOLLOWS_GROUND) && taken.add(id)) {
                Set<ThingId> piece = HeldThings.of(site, body, other -> !taken.contains(other));
                taken.addAll(piece);
                piece.add(id);
                double rise = free.test(id) ? rise(body, old, now) : 0;
                things.find(piece.stream()
                                .filter(each -> rise != 0 && free.test(each))
                                .toList())
                        .forEach(thing ->
                                moved.add(thing.movedTo(thing.position().plus(Vec3.of(0, rise, 0)))));
            }
        }
        return FoliageFollowing.followed(
                things.replace(moved), old, now, reshaped(old, now).toList());
    }

    private static double rise(Body body, Ground old, Ground now) {
        Vec3 at = body.thing().position();
        double was = old.heightAt(at.x(), at.z());
        boolean onFoundations =
                body.isSolid() && body.box().minY() <= was && at.y() >= was && at.y() - was <= 2 * STANDING;
        boolean stood = old.tileAt(at.x(), at.z()) != null
                && now.tileAt(at.x(), at.z()) != null
                && (onFoundations || Math.abs(body.base().y() - was) <= STANDING)
                && (body.thing().kind() != ThingKind.ROAD_JOINT || body.thing().clingsToGround());
        return stood ? now.heightAt(at.x(), at.z()) - was : 0;
    }

    /** Sentences for the user about one step. */
    public static List<String> notices(Level before, Level after) {
        List<String> notices = new ArrayList<>();
        if (before.hasLegacyGround() && after.has(LevelFile.CONVERTED_MARKER)) {
            notices.add("The legacy terrain was converted to "
                    + Words.count(after.ground().tiles().size(), "tile")
                    + ", as the game's editor would. Its images stay, unused.");
        }
        if (after.changedSince(before).stream()
                .noneMatch(file -> file.kind() == LevelFile.Kind.HEIGHTS || file.kind() == LevelFile.Kind.HOLES)) {
            return notices;
        }
        List<Box> areas = reshaped(before.ground(), after.ground()).toList();
        List<NavBounds.Area> bounds = after.get(LevelFile.NAV_BOUNDS).areas();
        List<Integer> meshes = IntStream.range(0, bounds.size())
                .filter(i -> after.has(LevelFile.navmesh(i)) && !after.differs(before, LevelFile.navmesh(i)))
                .filter(i -> areas.stream()
                        .anyMatch(Box.around(
                                bounds.get(i).centre(), bounds.get(i).size().times(0.5))::intersects))
                .boxed()
                .toList();
        if (!meshes.isEmpty()) {
            notices.add("The ground changed under navigation " + (meshes.size() == 1 ? "area " : "areas ")
                    + Words.some(meshes, 8) + ". Bake again with Map > Bake.");
        }
        return notices;
    }

    private static Stream<Box> reshaped(Ground before, Ground after) {
        return GroundChanges.between(before, after).stream()
                .filter(GroundChanges.Patch::shape)
                .map(GroundChanges.Patch::area);
    }
}
