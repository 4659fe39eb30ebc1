package app.turnstone.generate.town;

import app.turnstone.assets.Asset;
import app.turnstone.example.Arrangement;
import app.turnstone.example.Examples;
import app.turnstone.example.Lot;
import app.turnstone.example.LotUse;
import app.turnstone.example.Placement;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Picks lots so that a map has many kinds of building, and a place no two shops alike. For one thread. */
public final class LotChooser {
    private final Examples examples;
    private final Map<String, Integer> onMap = new HashMap<>();
    private final Map<String, Integer> inPlace = new HashMap<>();
    private final Map<LotUse, List<Lot>> lots = new EnumMap<>(LotUse.class);

    public LotChooser(Examples examples) {
        this.examples = examples;
    }

    void startPlace() {
        inPlace.clear();
    }

    /** The likeliest first. Those that would stand bare come last. */
    List<Lot> candidates(LotUse use, boolean buildings, RandomGenerator random) {
        IdentityHashMap<Lot, Double> ranks = new IdentityHashMap<>();
        List<Lot> all = lots.computeIfAbsent(use, wanted -> examples.lots(wanted::equals)).stream()
                .filter(lot -> lot.isBuilding() == buildings)
                .toList();
        all.forEach(lot -> ranks.put(
                lot,
                4.0 * inPlace.getOrDefault(key(lot), 0)
                        + 0.6 * onMap.getOrDefault(key(lot), 0)
                        + (lot.interior().isFull() || !buildings ? 0 : 7)
                        + 2 * random.nextDouble()));
        return all.stream()
                .sorted(Comparator.comparingDouble(lot -> ranks.getOrDefault(lot, 0.0)))
                .toList();
    }

    void took(Lot lot) {
        onMap.merge(key(lot), 1, Integer::sum);
        inPlace.merge(key(lot), 1, Integer::sum);
    }

    /** A farm has one house, whichever. */
    private static String key(Lot lot) {
        String name = lot.building().asset().internalName();
        return lot.use() == LotUse.FARM && LotUse.isHome(name) ? "farmhouse" : name;
    }

    /** The lot's things in its own space, varied. Its interior may be another of the same building's. */
    Arrangement contents(Lot lot, RandomGenerator random) {
        Asset building = examples.usable(lot.building().asset()).orElseThrow();
        List<Arrangement> others = examples.interiors(building);
        Arrangement own = examples.restricted(lot.interior());
        boolean keepsOwn = others.isEmpty() || (own.isFull() && (lot.use() != LotUse.HOME || random.nextBoolean()));
        Arrangement interior = keepsOwn
                ? own
                : others.get(random.nextInt(others.size()))
                        .transformed(lot.building().pose().matrix());
        return examples.used(examples.varied(interior, random))
                .plus(examples.used(examples.varied(examples.restricted(lot.yard()), random)))
                .plus(examples.used(new Arrangement(
                        "", List.of(new Placement(building, lot.building().pose())), List.of())));
    }
}
