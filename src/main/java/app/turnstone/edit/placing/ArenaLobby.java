package app.turnstone.edit.placing;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.List;

/** Where players wait between the rounds of a new arena: a safezone high over the middle, closed in by clip volumes. */
public final class ArenaLobby {
    private static final double ABOVE_GROUND = 120;
    private static final double SIDE = 24;
    private static final double HEIGHT = 8;
    private static final double WALL = 2;

    private ArenaLobby() {}

    /** For a level fresh from the template. Moves the spawns that are not arena starts into it. */
    public static Level add(Level level) {
        double outer = SIDE + 2 * WALL;
        double toWall = (SIDE + WALL) / 2;
        double middle = HEIGHT / 2;
        List<Thing> volumes = List.of(
                box(ItemType.SAFEZONE, Vec3.of(0, middle, 0), Vec3.of(outer, HEIGHT + 2 * WALL, outer)),
                box(ItemType.PLAYER_CLIP, Vec3.of(0, -WALL / 2, 0), Vec3.of(outer, WALL, outer)),
                box(ItemType.PLAYER_CLIP, Vec3.of(-toWall, middle, 0), Vec3.of(WALL, HEIGHT, outer)),
                box(ItemType.PLAYER_CLIP, Vec3.of(toWall, middle, 0), Vec3.of(WALL, HEIGHT, outer)),
                box(ItemType.PLAYER_CLIP, Vec3.of(0, middle, -toWall), Vec3.of(outer, HEIGHT, WALL)),
                box(ItemType.PLAYER_CLIP, Vec3.of(0, middle, toWall), Vec3.of(outer, HEIGHT, WALL)));
        return onNewGround(new Things(level, Catalogue.EMPTY).add(volumes).level());
    }

    /** For a new map whose ground has been shaped since {@link #add}. */
    public static Level onNewGround(Level level) {
        double floor = Math.ceil(
                Math.max(level.ground().heightAt(0, 0), Water.of(level).seaLevel()) + ABOVE_GROUND);
        Vec3 rise = Vec3.of(
                0,
                floor
                        + HEIGHT / 2
                        - level.items(ItemType.SAFEZONE).get(0).position().y(),
                0);
        Things things = new Things(level, Catalogue.EMPTY);
        List<ThingId> volumes = things.all(ThingKind.VOLUME)
                .filter(thing -> thing.item()
                        .filter(item -> item.type() == ItemType.SAFEZONE || item.type() == ItemType.PLAYER_CLIP)
                        .isPresent())
                .map(Thing::id)
                .toList();
        return things.transform(volumes, pose -> pose.moved(rise))
                .update(
                        LevelFile.PLAYERS,
                        players -> players.withPoints(players.points()
                                .map(point -> point.alternate() ? point : point.withPosition(Vec3.of(0, floor, 0)))));
    }

    private static Thing box(ItemType type, Vec3 centre, Vec3 size) {
        return NewThings.of(type).withPose(Pose.at(centre).withScale(size));
    }
}
