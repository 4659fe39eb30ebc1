package app.turnstone.patch;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.store.LevelLoader;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.TableLists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/** Seeded edits of every part of the village. Each of two workers keeps to its own things, so their work never clashes. */
public final class RandomEdits {
    /** How many sorts of edit there are. */
    public static final int SORTS = 17;

    private static final List<SpawnKind> WITH_TABLES = List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL);

    private final Random random;
    private final int worker;

    /** Worker 0 and worker 1 share out the things of the level that they start from. */
    public RandomEdits(long seed, int worker) {
        this.random = new Random(seed);
        this.worker = worker;
    }

    /** As it is after saving and opening: the same bytes, and nothing else in common. */
    public static Level reloaded(Level level) {
        return LevelLoader.overlay(Level.EMPTY, files(level));
    }

    public static Map<String, Bytes> files(Level level) {
        return level.parts()
                .collect(Collectors.toMap(
                        part -> part.file().path(), part -> Formats.encode(part).read(Formats.MAX_BYTES)));
    }

    public Level edit(Level level, int count) {
        Level result = level;
        for (int i = 0; i < count; i++) {
            result = once(result, random.nextInt(SORTS));
        }
        return result;
    }

    public Level once(Level level, int sort) {
        Things things = Village.things(level);
        // A thing stays with its worker, since it moves only by even metres.
        List<Thing> own = things.all()
                .filter(thing -> Math.floorMod(
                                thing.kind() == ThingKind.ROAD_JOINT
                                        ? 0
                                        : Math.round(thing.position().x()
                                                + thing.position().z()),
                                2)
                        == worker)
                .toList();
        Optional<Thing> any = own.isEmpty() ? Optional.empty() : Optional.of(own.get(random.nextInt(own.size())));
        Vec3 step = new Vec3(2 + 4 * random.nextInt(20), 0, 4 * random.nextInt(20) + 100 * worker);
        TileCoord tile = new TileCoord(-random.nextInt(2), 0);
        int row = 10 + 100 * worker + random.nextInt(80);
        int column = 10 + random.nextInt(200);
        SpawnKind kind = WITH_TABLES.get(random.nextInt(WITH_TABLES.size()));
        String name = "W" + worker + "-" + random.nextInt(1_000_000);
        return switch (sort) {
            case 0, 1 ->
                things.replace(any.stream()
                        .map(thing -> thing.movedTo(thing.position().plus(step)))
                        .toList());
            case 2 -> things.remove(any.stream().map(Thing::id).toList());
            case 3, 4 ->
                things.add(any
                                .filter(thing -> !thing.kind().has(ThingKind.Trait.TIED_TO_INDICES)
                                        || thing.kind() == ThingKind.NAV_FLAG)
                                .stream()
                                .map(thing -> thing.movedTo(thing.position().plus(step)))
                                .toList())
                        .level();
            case 5 ->
                things.replace(any.stream()
                        .map(thing -> thing.withPose(thing.pose().withYaw(2 * random.nextInt(180))))
                        .toList());
            case 6 ->
                level.update(
                        LevelFile.heights(tile),
                        old -> HeightTile.of(
                                (r, c) -> old.raw(r, c) + (Math.abs(r - row) + Math.abs(c - column) < 4 ? 9 : 0)));
            case 7 ->
                level.update(LevelFile.splats(tile), old -> {
                    byte[] data = old.bytes().array().clone();
                    SplatTile.put(data, SplatTile.offset(row, column), new double[] {
                        1, random.nextInt(9) + 1, 0, 0, 0, 0, 0, 0
                    });
                    return new SplatTile(Bytes.wrap(data));
                });
            case 8 ->
                level.update(LevelFile.holes(tile), old -> {
                    byte[] data = old.bytes().array().clone();
                    HoleTile.put(data, row, column, true);
                    return new HoleTile(Bytes.wrap(data));
                });
            case 9 ->
                level.update(
                        LevelFile.CONFIG,
                        config -> config.set(worker == 0 ? "Tips" : "Batching_Version", 1 + random.nextInt(9)));
            case 10 ->
                level.update(
                        LevelFile.LIGHTING,
                        light -> light.edit(now -> worker == 0
                                ? now.withSeaLevel(random.nextFloat() / 9)
                                : now.withSnowLevel(random.nextFloat())));
            case 11 ->
                TableLists.add(level, kind, new SpawnTable(Rgb.WHITE, ShortText.of(name), 0, List.of()))
                        .update(
                                kind.pointsFile(),
                                file -> file.withPoints(file.points()
                                        .plus(SpawnPoint.of(
                                                kind.tableNames(level).size(),
                                                Village.at(200 + worker, 0).plus(step)))));
            case 12 -> TableLists.add(level, ZombieTable.named(0, ShortText.of(name)));
            case 13 ->
                level.with(
                        LevelFile.carried("Screenshots/" + worker + "-" + random.nextInt(2) + ".png"),
                        Bytes.utf8(name));
            case 14 ->
                worker == 1
                        ? level
                        : level.update(
                                LevelFile.ROADS,
                                roads -> roads.withRows(roads.rows()
                                        .plus(new Road(
                                                0,
                                                false,
                                                Guid.NONE,
                                                Road.jointsThrough(
                                                        List.of(step, step.times(2.5), step.times(3.25)))))));
            case 15 ->
                level.update(
                        LevelFile.ZOMBIE_TABLES,
                        file -> file.withTables(file.tables().stream()
                                .map(table -> worker == 0
                                        ? table.withRewards(table.lootId(), table.xp() + 1)
                                        : table.withStrength(
                                                table.mega(), table.health() + 1, table.damage(), table.regen()))
                                .toList()));
            default ->
                kind.tableNames(level).stream().anyMatch(it -> it.startsWith("W" + worker))
                        ? TableLists.remove(
                                level,
                                kind,
                                kind.tableNames(level)
                                        .indexOf(kind.tableNames(level).stream()
                                                .filter(it -> it.startsWith("W" + worker))
                                                .findFirst()
                                                .orElseThrow()))
                        : level;
        };
    }
}
