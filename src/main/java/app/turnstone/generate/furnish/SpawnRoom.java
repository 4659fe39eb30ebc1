package app.turnstone.generate.furnish;

import app.turnstone.example.SpawnSpot;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Site;
import app.turnstone.player.Physics;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.stream.DoubleStream;

/** Tells the places at which a new spawn point works. For one thread. */
public final class SpawnRoom {
    private final Site site;
    private final Water water;
    private final PlayArea bounds;
    private final List<Volume> lethal;

    public SpawnRoom(Site site) {
        this.site = site;
        Level level = site.things().level();
        water = Water.of(level);
        bounds = PlayArea.of(level);
        lethal = level.volumes(ItemType.KILL);
    }

    public boolean fits(SpawnSpot point) {
        return fits(point.table().kind(), point.pose().position());
    }

    public boolean fits(SpawnKind kind, Vec3 at) {
        Vec3 above = at.plus(Vec3.of(0, 0.3, 0));
        if (isBuried(above)
                || water.contains(at.x(), at.y() + 0.5, at.z())
                || !bounds.contains(at.x(), above.y(), at.z())
                || (bounds.legacyWalls() && at.y() < 0)
                || Regions.of(at) == Regions.NONE
                || lethal.stream().anyMatch(volume -> volume.contains(above))) {
            return false;
        }
        return (kind != SpawnKind.ZOMBIE || hasNavigation(at))
                && site.within(Box.around(above, Vec3.all(kind == SpawnKind.VEHICLE ? 5 : 1))).stream()
                        .noneMatch(body -> body.thing().kind() == ThingKind.of(kind)
                                ? body.thing().position().minus(at).length() < (kind == SpawnKind.VEHICLE ? 5 : 0.3)
                                : body.isSolid()
                                        && body.real()
                                        && DoubleStream.of(0.3, kind == SpawnKind.ITEM ? Physics.SPAWN_LIFT : 1)
                                                .anyMatch(height -> isInside(body, at.plus(Vec3.of(0, height, 0)))));
    }

    boolean isBuried(Vec3 at) {
        return site.ground().isSolid(at.x(), at.z()) && at.y() < site.ground().heightAt(at.x(), at.z());
    }

    private static boolean isInside(Body body, Vec3 at) {
        return body.box().distanceTo(at.toVector()) == 0 && body.placed().isSolidAt(at);
    }

    private boolean hasNavigation(Vec3 at) {
        NavBounds areas = site.things().level().get(LevelFile.NAV_BOUNDS);
        return areas.areaOf(at).stream()
                .anyMatch(index -> areas.areas().get(index).bakes(at));
    }
}
