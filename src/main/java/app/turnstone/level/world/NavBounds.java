package app.turnstone.level.world;

import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Environment/Bounds.dat: the areas that zombies use in play. Its count may differ from that of the flags. */
public record NavBounds(int version, List<Area> areas) {
    public static final NavBounds EMPTY = new NavBounds(1, List.of());

    /** How much larger than the baked box an area is, in all three sizes. */
    public static final int MARGIN = 64;

    public record Area(Vec3 centre, Vec3 size) {
        /** Whether a place lies in the box that is baked, seen from above. */
        public boolean bakes(Vec3 at) {
            return 2 * Math.abs(at.x() - centre.x()) <= size.x() - MARGIN
                    && 2 * Math.abs(at.z() - centre.z()) <= size.z() - MARGIN;
        }

        /** The same with the margin. */
        public boolean holds(Vec3 at) {
            return 2 * Math.abs(at.x() - centre.x()) <= size.x() && 2 * Math.abs(at.z() - centre.z()) <= size.z();
        }
    }

    /** The area that a zombie point counts for: the first that holds it, margin included. Empty where no area bakes it. */
    public OptionalInt areaOf(Vec3 point) {
        return areas.stream().anyMatch(area -> area.bakes(point))
                ? IntStream.range(0, areas.size())
                        .filter(index -> areas.get(index).holds(point))
                        .findFirst()
                : OptionalInt.empty();
    }

    public NavBounds {
        areas = Limit.byteCounted(areas, "navigation areas");
    }
}
