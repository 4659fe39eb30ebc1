package app.turnstone.loot;

import app.turnstone.assets.IdSpace;
import app.turnstone.config.Gameplay;
import app.turnstone.config.Train;
import app.turnstone.edit.settings.Trains;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.LevelType;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** The vehicles of a fresh world, once the host has made up for tries that were wasted, and what their wrecks drop. */
final class Vehicles {
    private static final double ROOM = 8;
    private static final int WORLDS = 4000;
    private static final int SCRAP_TABLE = 962;

    private static final Simulations<IntToDoubleFunction> WORLDS_ROLLED = new Simulations<>();

    private Vehicles() {}

    static List<Yield> of(HostedMap map, Rolls rolls) {
        Points points = new Points(map.level(), SpawnKind.VEHICLE, rolls);
        List<Train> listed = map.level().config().trains();
        List<Yield> trains = IntStream.range(0, map.is(LevelType.ARENA) ? 0 : listed.size())
                .filter(index ->
                        Trains.whySkipped(map.level(), map.catalogue(), index).isEmpty())
                .mapToObj(listed::get)
                .flatMap(train -> rolls.find(IdSpace.VEHICLE, train.vehicleId()).stream()
                        .map(vehicle -> new Yield(
                                Source.TRAINS,
                                "Train on road " + train.roadIndex(),
                                Yield.Roll.plain(Map.of(vehicle, 1.0)),
                                List.of(),
                                1)))
                .toList();
        Gameplay settings = map.gameplay();
        long cap = settings.uint(
                "Vehicles.Max_Instances_" + map.level().info().size().label());
        long least = settings.uint("Vehicles.Min_Natural_Vehicles");
        int tries = (int) Math.min(points.all.size(), Math.max(cap, least));
        long wanted = Math.max(cap - trains.size(), least);
        List<Yield> alive = points.yields(
                Source.VEHICLE_POINTS,
                map.is(LevelType.ARENA)
                        ? point -> 1
                        : WORLDS_ROLLED.of(
                                List.of(points.inputs(), tries, wanted), () -> rolled(points, tries, wanted)));
        return Stream.of(
                        alive,
                        trains,
                        Harvests.ofCreatures(
                                alive,
                                map.catalogue(),
                                (body, add) -> add.accept(
                                        rolls.of(
                                                body.has("Drops_Table_ID") ? body.id("Drops_Table_ID") : SCRAP_TABLE,
                                                IdSpace.ITEM),
                                        Counts.drops(
                                                body.integer("Drops_Min", 3),
                                                Math.max(
                                                        body.integer("Drops_Min", 3), body.integer("Drops_Max", 7) - 1),
                                                1)),
                                Source.WRECKS))
                .flatMap(List::stream)
                .toList();
    }

    /** Exact where no try can be wasted, and otherwise the mean of many worlds from a fixed seed. */
    private static IntToDoubleFunction rolled(Points points, int tries, long wanted) {
        int count = points.all.size();
        int[][] near = points.neighbours(ROOM);
        if (IntStream.range(0, count).allMatch(point -> points.anything(point) == 1 && near[point].length == 0)) {
            return point -> tries / (double) count;
        }
        int worlds = Math.max(50, Math.min(WORLDS, 4_000_000 / count));
        int[] filled = new int[count];
        int[] order = IntStream.range(0, count).toArray();
        Random random = new Random(1);
        for (int world = 0; world < worlds; world++) {
            boolean[] blocked = new boolean[count];
            int alive = 0;
            ArrayUtils.shuffle(order, random);
            for (int attempt = 0; attempt < tries || (alive < wanted && attempt < 20 * count); attempt++) {
                int point = attempt < tries ? order[attempt] : random.nextInt(count);
                if (!blocked[point] && random.nextDouble() < points.anything(point)) {
                    alive++;
                    filled[point]++;
                    blocked[point] = true;
                    IntStream.of(near[point]).forEach(other -> blocked[other] = true);
                }
            }
        }
        return point -> filled[point] == 0 ? 0 : filled[point] / (double) worlds / points.anything(point);
    }
}
