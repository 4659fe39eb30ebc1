package app.turnstone.patch.match;

import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pairs the records that have no id and were moved: first blocks that went one way together, then each with the nearest like it. */
record MoveFinder<R>(Rows<R> before, Rows<R> after, Likeness<R> likeness, Pairing<R> pairing) {
    /** In metres. Two like records that are further apart count as one removed and one added, unless they are the only such. */
    private static final double FURTHEST = 128;

    /** How many records are tried against all like them, to find the step by which a block has moved. */
    private static final int SAMPLES = 24;

    private record Loose(int id, Object sort, Vec3 at) {}

    private record Cell(Object sort, long x, long z) {
        /** One of the nine cells around a place; number 4 is its own. */
        static Cell of(Object sort, Vec3 at, double side, int neighbour) {
            return new Cell(
                    sort,
                    (long) Math.floor(at.x() / side) + neighbour % 3,
                    (long) Math.floor(at.z() / side) + neighbour / 3);
        }
    }

    void pairMoved() {
        if (pairing.removed().isEmpty() || pairing.added().isEmpty()) {
            return;
        }
        pairAbove(Vec3.ZERO, Steps.TOLERANCE);
        blockSteps().forEach(step -> pairAbove(step, 2 * Steps.TOLERANCE));
        for (double reach : new double[] {0.5, 8, FURTHEST}) {
            pairAbove(Vec3.ZERO, reach);
        }
        pairLastOfTheirSort();
    }

    /** Where just one of a sort has gone and just one has come, it has moved, however far. */
    private void pairLastOfTheirSort() {
        Map<Object, List<Loose>> come = bySort(loose(after, pairing.added()));
        bySort(loose(before, pairing.removed())).forEach((sort, gone) -> {
            List<Loose> like = come.getOrDefault(sort, List.of());
            if (gone.size() == 1 && like.size() == 1 && likeness.movesFar(before.get(gone.get(0).id))) {
                pairing.pair(gone.get(0).id, like.get(0).id);
            }
        });
    }

    private static Map<Object, List<Loose>> bySort(List<Loose> records) {
        return records.stream().collect(Collectors.groupingBy(Loose::sort, LinkedHashMap::new, Collectors.toList()));
    }

    /** The steps that several records already paired have taken, and those that several of the rest could have. */
    private List<Vec3> blockSteps() {
        List<Loose> gone = loose(before, pairing.removed());
        Map<Object, List<Loose>> sorts = bySort(loose(after, pairing.added()));
        List<Vec3> possible = IntStream.range(0, gone.size())
                .filter(i -> i % (gone.size() / SAMPLES + 1) == 0)
                .mapToObj(gone::get)
                .flatMap(old -> sorts.getOrDefault(old.sort, List.of()).stream().map(now -> now.at.minus(old.at)))
                .toList();
        List<Vec3> taken = pairing.touched().stream()
                .filter(id -> pairing.after(id) != Pairing.NONE)
                .map(id -> likeness.position(after.get(pairing.after(id))).minus(likeness.position(before.get(id))))
                .toList();
        return Stream.concat(
                        Steps.alike(taken, step -> step, 2).stream().limit(8),
                        Steps.alike(possible, step -> step, 3).stream().limit(4))
                .map(steps -> steps.get(0))
                .toList();
    }

    /** Pairs each added record with the nearest like it within a reach, seen from above, after a step that it may have taken. */
    private void pairAbove(Vec3 step, double reach) {
        Map<Cell, List<Loose>> cells = loose(before, pairing.removed()).stream()
                .collect(Collectors.groupingBy(
                        old -> Cell.of(old.sort, old.at, reach, 4), Collectors.toCollection(ArrayList::new)));
        for (Loose now : cells.isEmpty() ? List.<Loose>of() : loose(after, pairing.added())) {
            Vec3 origin = now.at.minus(step);
            IntStream.range(0, 9)
                    .boxed()
                    .flatMap(i -> cells.getOrDefault(Cell.of(now.sort, origin, reach, i), List.of()).stream())
                    .filter(old -> old.at.minus(origin).withY(0).length() <= reach)
                    .min(Comparator.comparingDouble(old -> old.at.minus(origin).length()))
                    .ifPresent(old -> {
                        Objects.requireNonNull(cells.get(Cell.of(old.sort, old.at, reach, 4)))
                                .remove(old);
                        pairing.pair(old.id, now.id);
                    });
        }
    }

    private List<Loose> loose(Rows<R> rows, List<Integer> ids) {
        return ids.stream()
                .flatMap(id ->
                        likeness
                                .movedAs(rows.get(id))
                                .map(sort -> new Loose(id, sort, likeness.position(rows.get(id))))
                                .stream())
                .toList();
    }
}
