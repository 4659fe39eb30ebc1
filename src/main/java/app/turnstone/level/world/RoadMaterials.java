package app.turnstone.level.world;

import app.turnstone.level.value.Limit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Environment/Roads.dat. Entry i belongs to the i-th texture of the map's Roads.unity3d. */
public record RoadMaterials(int version, List<Entry> entries) {
    public static final RoadMaterials EMPTY = new RoadMaterials(2, List.of());

    /**
     * One material's cross-section.
     *
     * @param halfWidth from the centre line to the edge of the level top
     * @param offset along the surface normal
     */
    public record Entry(float halfWidth, float tiling, float halfDepth, float offset, boolean concrete) {
        public static final Entry DEFAULT = new Entry(4, 1, 0.5f, 0, true);
    }

    public RoadMaterials {
        entries = Limit.byteCounted(entries, "road materials");
    }

    public Entry get(int index) {
        return index < entries.size() ? entries.get(index) : Entry.DEFAULT;
    }

    /** Among the first {@code count}, the one most like a material of another level, where it had this index. */
    public int nearest(Entry wanted, int index, int count) {
        return IntStream.range(0, count)
                .boxed()
                .min(Comparator.<Integer, Boolean>comparing(i -> get(i).concrete() != wanted.concrete())
                        .thenComparingDouble(i -> Math.abs(get(i).halfWidth() - wanted.halfWidth()))
                        .thenComparing(i -> i != index))
                .orElse(0);
    }
}
