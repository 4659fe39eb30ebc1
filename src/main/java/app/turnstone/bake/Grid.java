package app.turnstone.bake;

import app.turnstone.geometry.Box;
import app.turnstone.level.hierarchy.TileCoord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the values whose box reaches a place of the map. Safe to read on any thread once it is filled. */
public final class Grid<T> {

    /** A box that covers more squares than this is kept apart, and tried for every place. */
    private static final int MOST_SQUARES = 4096;

    private record Entry<T>(Box box, T value) {}

    private final Map<TileCoord, List<Entry<T>>> squares = new HashMap<>();
    private final List<Entry<T>> huge = new ArrayList<>();

    private final double side;

    /** For things the size of a house. */
    public Grid() {
        this(16);
    }

    /** With squares of so many metres. */
    public Grid(double side) {
        this.side = side;
    }

    public void add(Box box, T value) {
        Entry<T> entry = new Entry<>(box, value);
        if ((box.size().x() / side + 1) * (box.size().z() / side + 1) > MOST_SQUARES) {
            huge.add(entry);
        } else if (box.centre().isFinite()) {
            forEachSquare(
                    box,
                    at -> squares.computeIfAbsent(at, unused -> new ArrayList<>(2))
                            .add(entry));
        }
    }

    /** Seen from above. */
    public boolean anyAt(double x, double z, Predicate<T> wanted) {
        return anyAt(squares.get(square(x, z)), x, z, wanted) || anyAt(huge, x, z, wanted);
    }

    private static <T> boolean anyAt(@Nullable List<Entry<T>> entries, double x, double z, Predicate<T> wanted) {
        for (int i = 0; entries != null && i < entries.size(); i++) {
            Box box = entries.get(i).box;
            if (x >= box.minX()
                    && x <= box.maxX()
                    && z >= box.minZ()
                    && z <= box.maxZ()
                    && wanted.test(entries.get(i).value)) {
                return true;
            }
        }
        return false;
    }

    /** Each once, in an order that only their own boxes and order decide. */
    public List<T> within(Box area) {
        List<T> found = new ArrayList<>();
        forEachSquare(area, at -> {
            for (Entry<T> entry : squares.getOrDefault(at, List.of())) {
                // Only in the first square that it shares with the area.
                if (entry.box.intersects(area)
                        && at.equals(square(
                                Math.max(area.minX(), entry.box.minX()), Math.max(area.minZ(), entry.box.minZ())))) {
                    found.add(entry.value);
                }
            }
        });
        for (Entry<T> entry : huge) {
            if (entry.box.intersects(area)) {
                found.add(entry.value);
            }
        }
        return found;
    }

    private void forEachSquare(Box box, Consumer<TileCoord> visitor) {
        TileCoord low = square(box.minX(), box.minZ());
        TileCoord high = square(box.maxX(), box.maxZ());
        for (long x = low.x(); x <= high.x(); x++) {
            for (long y = low.y(); y <= high.y(); y++) {
                visitor.accept(new TileCoord((int) x, (int) y));
            }
        }
    }

    private TileCoord square(double x, double z) {
        return new TileCoord((int) Math.floor(x / side), (int) Math.floor(z / side));
    }
}
