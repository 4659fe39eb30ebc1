package app.turnstone.geometry;

import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Values by place, in cells that split as they fill, so that a search or a change costs about the same however dense
 * the level is. A cell is also the unit that is drawn as one mesh. It may be read on many threads, or changed on one.
 */
public final class SpatialIndex<T extends SpatialIndex.Entry> {
    private static final int BUNCH = 3;
    private static final double ROOT_HALF = 1 << 17;
    /** Values on one spot cannot be parted; a cell this small stops splitting. */
    private static final double LEAST_HALF = 0.25;

    /** What the index holds. Its box must be finite. */
    public interface Entry {
        Box box();
    }

    /** What a ray meets first. */
    public record Hit<T>(T value, double distance) {}

    /** A rectangle of the map with the values whose centres lie in it, or with two halves that hold them. */
    public static final class Cell<T> {
        private final @Nullable Cell<T> parent;
        private final double x;
        private final double z;
        private final double halfX;
        private final double halfZ;
        private final List<T> values = new ArrayList<>();
        private List<Cell<T>> halves = List.of();
        private @Nullable Box box = Box.NONE;
        /** Its values again, in small cells of their own for rays to walk; made when the first ray comes. */
        private volatile @Nullable List<Cell<T>> bunches;

        private Cell(@Nullable Cell<T> parent, double x, double z, double halfX, double halfZ) {
            this.parent = parent;
            this.x = x;
            this.z = z;
            this.halfX = halfX;
            this.halfZ = halfZ;
        }

        /** Empty once it has split. */
        public List<T> values() {
            return Collections.unmodifiableList(values);
        }

        private Cell<T> halfAt(Vec3 point) {
            return halves.get((halfX >= halfZ ? point.x() < x : point.z() < z) ? 0 : 1);
        }

        private Cell<T> half(int side) {
            return halfX >= halfZ
                    ? new Cell<>(this, x + side * halfX / 2, z, halfX / 2, halfZ)
                    : new Cell<>(this, x, z + side * halfZ / 2, halfX, halfZ / 2);
        }
    }

    private final Cell<T> root = new Cell<>(null, 0, 0, ROOT_HALF, ROOT_HALF);
    private final int capacity;

    /** With cells that are worth a mesh each. */
    public SpatialIndex() {
        this(160);
    }

    private SpatialIndex(int capacity) {
        this.capacity = capacity;
    }

    /** With small cells, for searches around single points. */
    public static <T extends Entry> SpatialIndex<T> fine() {
        return new SpatialIndex<>(12);
    }

    /** Reports each cell whose values change. */
    public void add(T value, Consumer<Cell<T>> touched) {
        add(root, value, touched);
    }

    private void add(Cell<T> within, T value, Consumer<Cell<T>> touched) {
        Cell<T> cell = cellOf(within, value);
        cell.values.add(value);
        touch(cell, touched);
        if (cell.values.size() > capacity && cell.halfZ > LEAST_HALF) {
            List<T> moving = List.copyOf(cell.values);
            cell.values.clear();
            cell.halves = List.of(cell.half(-1), cell.half(1));
            moving.forEach(moved -> add(cell, moved, touched));
        }
    }

    /** Removes this very object. */
    public void remove(T value, Consumer<Cell<T>> touched) {
        Cell<T> cell = cellOf(root, value);
        cell.values.removeIf(other -> other == value);
        touch(cell, touched);
    }

    private Cell<T> cellOf(Cell<T> within, T value) {
        Vec3 centre = value.box().centre();
        Cell<T> cell = within;
        while (!cell.halves.isEmpty()) {
            cell = cell.halfAt(centre);
        }
        return cell;
    }

    private void touch(Cell<T> cell, Consumer<Cell<T>> touched) {
        for (Cell<T> stale = cell; stale != null && stale.box != null; stale = stale.parent) {
            stale.box = null;
        }
        cell.bunches = null;
        touched.accept(cell);
    }

    /** The box around everything in a cell. */
    public static <T extends Entry> Box box(Cell<T> cell) {
        Box box = cell.box;
        if (box == null) {
            box = Box.NONE;
            for (T value : cell.values) {
                box = box.union(value.box());
            }
            for (Cell<T> half : cell.halves) {
                box = box.union(box(half));
            }
            cell.box = box;
        }
        return box;
    }

    /** Works out the cells' boxes now, so that readers on several threads change nothing. */
    public void computeBounds() {
        box(root);
    }

    /** Visits the cells with values whose box, and whose parents' boxes, are wanted. */
    public void cells(Predicate<Box> wanted, Consumer<Cell<T>> visitor) {
        cells(root, wanted, visitor);
    }

    private void cells(Cell<T> cell, Predicate<Box> wanted, Consumer<Cell<T>> visitor) {
        if (!box(cell).isEmpty() && wanted.test(box(cell))) {
            cell.halves.forEach(half -> cells(half, wanted, visitor));
            if (!cell.values.isEmpty()) {
                visitor.accept(cell);
            }
        }
    }

    public void within(Box area, Consumer<T> visitor) {
        any(area, value -> {
            visitor.accept(value);
            return false;
        });
    }

    /** Whether a wanted value reaches an area. It stops at the first. */
    public boolean any(Box area, Predicate<T> wanted) {
        return any(root, area, wanted);
    }

    private boolean any(Cell<T> cell, Box area, Predicate<T> wanted) {
        Box all = box(cell);
        if (!area.intersects(all) || all.isEmpty()) {
            return false;
        }
        if (!cell.halves.isEmpty()) {
            return any(cell.halves.get(0), area, wanted) || any(cell.halves.get(1), area, wanted);
        }
        for (int i = 0; i < cell.values.size(); i++) {
            T value = cell.values.get(i);
            if (area.intersects(value.box()) && wanted.test(value)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The nearest value in any of the indexes that is short of {@code limit}. {@code distance} gives {@link Ray#MISS}
     * for one that is not hit.
     */
    public static <T extends Entry> Optional<Hit<T>> nearest(
            Collection<SpatialIndex<T>> indexes, Ray ray, double limit, ToDoubleFunction<T> distance) {
        PriorityQueue<Hit<Cell<T>>> ahead = new PriorityQueue<>(Comparator.comparingDouble(Hit::distance));
        indexes.forEach(index -> ahead.add(new Hit<>(index.root, 0)));
        Hit<T> best = null;
        double reach = limit;
        while (!ahead.isEmpty() && ahead.element().distance < reach) {
            Cell<T> cell = ahead.remove().value;
            for (Cell<T> part : cell.values.size() > BUNCH ? bunches(cell) : cell.halves) {
                double enters = ray.enters(box(part));
                if (enters < reach) {
                    ahead.add(new Hit<>(part, enters));
                }
            }
            for (T value : cell.values.size() > BUNCH ? List.<T>of() : cell.values) {
                double found = ray.enters(value.box()) < reach ? distance.applyAsDouble(value) : Ray.MISS;
                if (found < reach) {
                    best = new Hit<>(value, found);
                    reach = found;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Two halves, parted across the way in which the values spread most, which may be upwards. */
    private static <T extends Entry> List<Cell<T>> bunches(Cell<T> cell) {
        if (cell.bunches == null) {
            Box all = box(cell);
            int axis = new Vector3d(all.maxX() - all.minX(), all.maxY() - all.minY(), all.maxZ() - all.minZ())
                    .maxComponent();
            List<T> sorted = cell.values.stream()
                    .sorted(Comparator.comparingDouble(
                            value -> value.box().centre().toVector().get(axis)))
                    .toList();
            cell.bunches = Stream.of(
                            sorted.subList(0, sorted.size() / 2), sorted.subList(sorted.size() / 2, sorted.size()))
                    .map(values -> {
                        Cell<T> bunch = new Cell<>(null, 0, 0, 0, 0);
                        bunch.values.addAll(values);
                        bunch.box = null;
                        return bunch;
                    })
                    .toList();
        }
        return cell.bunches;
    }
}
