package app.turnstone.edit.terrain;

import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a change of the ground means for the things on it and for what was baked from it. */
public final class GroundEffects {
    /** How far from the ground a thing may be, in metres, and still count as standing on it. */
    private static final double STANDING = 1.5;

    /** A Foliage.blob of this size has no tiles. */
    private static final int EMPTY_FOLIAGE = 12;

    private GroundEffects() {}

    /** Lifts or lowers what stood on the old ground by as much as the ground under it has moved. */
    public static Level followed(Things things, Ground old, Ground now) {
        Box area = reshaped(old, now).reduce(Box.NONE, Box::union);
        List<Thing> moved = new ArrayList<>();
        ThingKind.with(ThingKind.Trait.FOLLOWS_GROUND)
                .filter(kind -> !area.isEmpty())
                .flatMap(things::all)
                .forEach(thing -> {
                    Vec3 at = thing.position();
                    double was = old.heightAt(at.x(), at.z());
                    double rise = now.heightAt(at.x(), at.z()) - was;
                    boolean stood = old.tileAt(at.x(), at.z()) != null
                            && now.tileAt(at.x(), at.z()) != null
                            && Math.abs(at.y() - was) <= STANDING;
                    if (rise != 0 && stood && (thing.kind() != ThingKind.ROAD_JOINT || thing.clingsToGround())) {
                        moved.add(thing.movedTo(at.withY(at.y() + rise)));
                    }
                });
        return things.replace(moved);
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
                    + Words.some(meshes, 8) + ". Bake navigation again in the game's editor.");
        }
        boolean foliage = after.get(LevelFile.FOLIAGE).size() > EMPTY_FOLIAGE
                || !after.carriedUnder("Foliage/").isEmpty();
        if (!areas.isEmpty() && foliage && !after.differs(before, LevelFile.FOLIAGE)) {
            notices.add("Baked grass and pebbles do not follow the ground. Bake foliage again in the game's editor.");
        }
        return notices;
    }

    private static Stream<Box> reshaped(Ground before, Ground after) {
        return GroundChanges.between(before, after).stream()
                .filter(GroundChanges.Patch::shape)
                .map(GroundChanges.Patch::area);
    }
}
