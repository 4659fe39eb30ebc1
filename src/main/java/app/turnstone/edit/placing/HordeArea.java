package app.turnstone.edit.placing;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.NavZombies;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Things;
import app.turnstone.things.indexed.TableSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.pcollections.TreePVector;

/** What a horde map needs to play a wave: a navigation area around the players, with zombie points in it. */
public final class HordeArea {
    /** A mesh is laid out in tiles of this many metres. */
    private static final double TILE = 12.8;

    private static final int TILES = 15;
    private static final int POINTS = 24;
    private static final double STEEPEST = 45;

    private HordeArea() {}

    /** Where there is no object to walk around, the area also gets a mesh. */
    public static Level add(Level level) {
        Vec3 centre = SpawnKind.PLAYER.points(level).stream()
                .map(SpawnPoint::position)
                .findFirst()
                .orElse(Vec3.ZERO);
        boolean covered = level.get(LevelFile.NAV_BOUNDS).areas().stream().anyMatch(area -> area.bakes(centre));
        Level next = covered
                ? level
                : new Things(level, Catalogue.EMPTY)
                        .add(List.of(NewThings.navigationFlag()
                                .withPose(Pose.at(centre).withScale(Vec3.of(TILE * TILES, 1, TILE * TILES)))))
                        .level();
        NavBounds bounds = next.get(LevelFile.NAV_BOUNDS);
        int index = bounds.areaOf(centre).orElseThrow();
        next = next.update(
                LevelFile.NAV_ZOMBIES,
                file -> index >= file.entries().size()
                        ? file
                        : new NavZombies(
                                file.version(),
                                TreePVector.from(file.entries()).with(index, spawning(file.get(index)))));
        next = TableSet.of(next, SpawnKind.ZOMBIE).size() > 0
                ? next
                : TableEdits.create(next, SpawnKind.ZOMBIE, "Horde");
        NavBounds.Area area = bounds.areas().get(index);
        double radius = 0.35 * (Math.min(area.size().x(), area.size().z()) - NavBounds.MARGIN);
        List<SpawnPoint> ring = SpawnKind.ZOMBIE.points(level).stream().anyMatch(point -> area.bakes(point.position()))
                ? List.of()
                : IntStream.range(0, POINTS)
                        .mapToObj(i -> SpawnPoint.of(
                                0,
                                onGround(
                                        level,
                                        area.centre().x() + radius * Math.sin(2 * Math.PI * i / POINTS),
                                        area.centre().z() + radius * Math.cos(2 * Math.PI * i / POINTS))))
                        .toList();
        next = next.update(
                LevelFile.ZOMBIE_POINTS, file -> file.withPoints(file.points().plusAll(ring)));
        return covered || level.get(LevelFile.OBJECTS).rows().size() > 0
                ? next
                : next.with(LevelFile.navmesh(index), openGround(level, area));
    }

    /** For a new map whose ground has been shaped since {@link #add}. */
    public static Level onNewGround(Level level) {
        return level.update(
                        LevelFile.ZOMBIE_POINTS,
                        file -> file.withPoints(file.points()
                                .map(point -> point.withPosition(onGround(
                                        level,
                                        point.position().x(),
                                        point.position().z())))))
                .with(
                        LevelFile.navmesh(0),
                        openGround(
                                level, level.get(LevelFile.NAV_BOUNDS).areas().get(0)));
    }

    private static NavZombies.Entry spawning(NavZombies.Entry entry) {
        return new NavZombies.Entry(entry.difficulty(), entry.maxZombies(), true, entry.hyperAgro(), entry.maxBosses());
    }

    /** The mesh of ground without obstacles: two triangles for each tile that is neither too steep nor outside the box. */
    private static Bytes openGround(Level level, NavBounds.Area area) {
        Vec3 size = area.size().minus(Vec3.all(NavBounds.MARGIN));
        Vec3 corner = area.centre().minus(size.times(0.5));
        BinaryWriter out = new BinaryWriter()
                .u8(1)
                .vec3(area.centre())
                .vec3(size)
                .u8(TILES)
                .u8(TILES);
        for (int tile = 0; tile < TILES * TILES; tile++) {
            int column = tile % TILES;
            int row = tile / TILES;
            // Clockwise from the south-west.
            List<Vector3d> corners = Stream.of(new int[] {0, 0}, new int[] {0, 1}, new int[] {1, 1}, new int[] {1, 0})
                    .map(step -> {
                        double x = corner.x() + TILE * (column + step[0]);
                        double z = corner.z() + TILE * (row + step[1]);
                        return new Vector3d(
                                x, corner.y() + Math.ceil((level.ground().heightAt(x, z) - corner.y()) * 10) / 10, z);
                    })
                    .toList();
            if (corners.stream()
                    .allMatch(at -> at.y >= corner.y()
                            && at.y <= corner.y() + size.y()
                            && level.ground().isSolid(at.x, at.z)
                            && level.ground().slopeAt(at.x, at.z) < STEEPEST)) {
                out.u16(6);
                IntStream.of(0, 1, 2, 0, 2, 3).forEach(out::u16);
                out.u16(corners.size());
                corners.forEach(at ->
                        DoubleStream.of(at.x, at.y, at.z).forEach(metres -> out.i32((int) Math.round(1000 * metres))));
            } else {
                out.u16(0).u16(0);
            }
        }
        return out.toBytes();
    }

    private static Vec3 onGround(Level level, double x, double z) {
        return Vec3.of(x, level.ground().heightAt(x, z), z);
    }
}
