package app.turnstone.loot;

import app.turnstone.assets.IdSpace;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.LevelType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** The animals of a fresh world, and what they drop. Packs are equally likely, and a pack's first animal fixes its kind. */
final class Animals {
    private static final double PACK = 16;
    private static final int WORLDS = 4000;

    private static final Simulations<IntToDoubleFunction> WORLDS_ROLLED = new Simulations<>();

    private Animals() {}

    static List<Yield> of(HostedMap map, Rolls rolls) {
        Points points = new Points(map.level(), SpawnKind.ANIMAL, rolls);
        long cap = map.gameplay()
                .uint("Animals.Max_Instances_" + map.level().info().size().label());
        List<Yield> alive = points.yields(
                Source.ANIMAL_POINTS,
                map.is(LevelType.ARENA)
                        ? point -> 1
                        : WORLDS_ROLLED.of(List.of(points.inputs(), cap), () -> rolled(points, cap)));
        List<Yield> drops = Harvests.ofCreatures(
                alive,
                map.catalogue(),
                (body, add) -> {
                    if (body.id("Reward_ID") != 0) {
                        add.accept(
                                rolls.of(body.id("Reward_ID"), IdSpace.ITEM),
                                Counts.drops(body.integer("Reward_Min", 3), body.integer("Reward_Max", 4), 1));
                    } else {
                        Stream.of("Meat", "Pelt")
                                .forEach(key -> add.accept(rolls.ofItem(body.id(key)), Counts.drops(2, 4, 1)));
                    }
                },
                Source.HUNTING);
        return Stream.concat(alive.stream(), drops.stream()).toList();
    }

    /** The mean of many worlds from a fixed seed. A pack's animals all count for the point whose roll chose their kind. */
    private static IntToDoubleFunction rolled(Points points, long cap) {
        int count = points.all.size();
        List<int[]> packs = packs(points.neighbours(PACK));
        int worlds = Math.max(50, Math.min(WORLDS, 4_000_000 / Math.max(1, count)));
        int[] credited = new int[count];
        SplittableRandom random = new SplittableRandom(1);
        for (int world = 0; world < worlds; world++) {
            int[] open = IntStream.range(0, packs.size()).toArray();
            int[] used = new int[open.length];
            int[] first = IntStream.generate(() -> -1).limit(open.length).toArray();
            for (int alive = 0, left = open.length; alive < cap && left > 0; ) {
                int slot = random.nextInt(left);
                int pack = open[slot];
                int[] members = packs.get(pack);
                ArrayUtils.swap(members, used[pack], random.nextInt(used[pack], members.length));
                int point = members[used[pack]++];
                if (first[pack] < 0 && random.nextDouble() < points.anything(point)) {
                    first[pack] = point;
                }
                if (first[pack] >= 0) {
                    credited[first[pack]]++;
                    alive++;
                }
                if (used[pack] == members.length) {
                    open[slot] = open[--left];
                }
            }
        }
        return point -> credited[point] == 0 ? 0 : credited[point] / (double) worlds / points.anything(point);
    }

    private static List<int[]> packs(int[][] near) {
        List<int[]> packs = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int start = 0; start < near.length; start = seen.nextClearBit(start)) {
            List<Integer> pack = new ArrayList<>(List.of(start));
            seen.set(start);
            for (int i = 0; i < pack.size(); i++) {
                for (int other : near[pack.get(i)]) {
                    if (!seen.get(other)) {
                        seen.set(other);
                        pack.add(other);
                    }
                }
            }
            packs.add(pack.stream().mapToInt(Integer::intValue).toArray());
        }
        return packs;
    }
}
