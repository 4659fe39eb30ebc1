package app.turnstone.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** A {@link SpatialIndex} of a list that never changes, for many small searches on any thread. */
public final class FixedIndex<T> {
    private record Entry<T>(Box box, int order, T value) implements SpatialIndex.Entry {}

    private final SpatialIndex<Entry<T>> index = SpatialIndex.fine();

    /** Values whose box is not finite are left out. */
    public FixedIndex(List<T> values, Function<T, Box> boxOf) {
        for (int i = 0; i < values.size(); i++) {
            Box box = boxOf.apply(values.get(i));
            if (box.centre().isFinite()) {
                index.add(new Entry<>(box, i, values.get(i)), cell -> {});
            }
        }
        index.computeBounds();
    }

    /** Whether a wanted value's box covers a place, seen from above. */
    public boolean anyAt(double x, double z, Predicate<T> wanted) {
        return any(Box.column(x, z, x, z), wanted);
    }

    public boolean any(Box area, Predicate<T> wanted) {
        return index.any(area, entry -> wanted.test(entry.value));
    }

    /** In the order of the list, so that values elsewhere make no difference. */
    public List<T> within(Box area) {
        List<Entry<T>> found = new ArrayList<>();
        index.within(area, found::add);
        found.sort(Comparator.comparingInt(Entry::order));
        List<T> values = new ArrayList<>(found.size());
        found.forEach(entry -> values.add(entry.value));
        return values;
    }
}
