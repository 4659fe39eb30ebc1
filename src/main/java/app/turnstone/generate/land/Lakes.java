package app.turnstone.generate.land;

import app.turnstone.base.Refusal;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Drainage;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills hollows with water, as volumes that reach no lower ground beyond the hollow's rim. */
public final class Lakes {
    /** How far from its first point a lake may reach, in metres. */
    private static final double REACH = 400;
    /** How far the water stays under the rim, in metres. */
    private static final double FREEBOARD = 0.3;

    /** A rectangle of samples, with both ends of each side. */
    private record Patch(int west, int south, int east, int north) {}

    private final HeightField heights;
    private final boolean[] wet;
    private final double surface;

    private Lakes(HeightField heights, boolean[] wet, double surface) {
        this.heights = heights;
        this.wet = wet;
        this.surface = surface;
    }

    /** Fills the hollow at a place to just under its rim. Refuses a place from which water would run off. */
    public static Level fill(Level level, Vec3 place) {
        if (Water.of(level).contains(place.x(), level.ground().heightAt(place.x(), place.z()), place.z())) {
            throw new Refusal("There is water here already");
        }
        return at(level, place)
                .orElseThrow(() -> new Refusal("Water would run off from here. Lower the ground into a hollow first"))
                .pour(level);
    }

    /** Passes over the places that hold no water. */
    static Level fillAll(Level dry, List<Vec3> places) {
        Level level = dry;
        for (Vec3 place : places) {
            Level before = level;
            level = at(before, place).map(lake -> lake.pour(before)).orElse(before);
        }
        return level;
    }

    private static Optional<Lakes> at(Level level, Vec3 place) {
        Ground ground = level.ground();
        HeightField heights = HeightField.over(Box.around(place, Vec3.all(REACH)), HeightTile.SPACING)
                .fill(ground::heightAt);
        int start = heights.index(place.x(), place.z());
        double surface = Drainage.fill(
                                heights.copy(),
                                index -> heights.isEdge(index) || !ground.isSolid(heights.x(index), heights.z(index)))
                        .values[start]
                - FREEBOARD;
        if (surface <= heights.values[start]) {
            return Optional.empty();
        }
        boolean[] wet = new boolean[heights.values.length];
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        wet[start] = true;
        while (!open.isEmpty()) {
            int index = open.poll();
            for (int way = 0; way < 9; way++) {
                int other = heights.beside(index, way % 3 - 1, way / 3 - 1);
                if (!wet[other] && heights.values[other] < surface) {
                    wet[other] = true;
                    open.add(other);
                }
            }
        }
        return Optional.of(new Lakes(heights, wet, surface));
    }

    private Level pour(Level level) {
        double bottom = IntStream.range(0, wet.length)
                        .filter(index -> wet[index])
                        .mapToDouble(index -> heights.values[index])
                        .min()
                        .orElseThrow()
                - 2;
        List<HierarchyItem> volumes = cover(new Patch(0, 0, heights.width - 1, heights.depth - 1))
                .map(patch -> {
                    Vec3 centre = Vec3.of(
                            heights.west + (patch.west + patch.east) * heights.spacing / 2,
                            surface,
                            heights.south + (patch.south + patch.north) * heights.spacing / 2);
                    return volume(
                            centre,
                            (patch.east - patch.west) * heights.spacing,
                            (patch.north - patch.south) * heights.spacing,
                            surface - bottom);
                })
                .toList();
        return level.update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(volumes));
    }

    /** Fresh water, with the middle of its surface at a point. */
    static HierarchyItem volume(Vec3 surface, double width, double length, double depth) {
        return HierarchyItem.create(ItemType.WATER, surface.withY(surface.y() - depth / 2))
                .withScale(Vec3.of(width, depth, length))
                .with("Water_Type", "CLEAN");
    }

    /** Shrinks a patch to the water in it and its shore, and halves it for as long as it would flood other ground. */
    private Stream<Patch> cover(Patch whole) {
        IntSummaryStatistics columns = samples(whole)
                .filter(index -> wet[index])
                .map(index -> index % heights.width)
                .summaryStatistics();
        IntSummaryStatistics rows = samples(whole)
                .filter(index -> wet[index])
                .map(index -> index / heights.width)
                .summaryStatistics();
        if (columns.getCount() == 0) {
            return Stream.empty();
        }
        Patch patch = new Patch(
                Math.max(whole.west, columns.getMin() - 1),
                Math.max(whole.south, rows.getMin() - 1),
                Math.min(whole.east, columns.getMax() + 1),
                Math.min(whole.north, rows.getMax() + 1));
        if (samples(patch).noneMatch(index -> !wet[index] && heights.values[index] < surface)) {
            return Stream.of(patch);
        }
        int column = (patch.west + patch.east) / 2;
        int row = (patch.south + patch.north) / 2;
        List<Patch> halves = patch.east - patch.west >= patch.north - patch.south
                ? List.of(
                        new Patch(patch.west, patch.south, column, patch.north),
                        new Patch(column, patch.south, patch.east, patch.north))
                : List.of(
                        new Patch(patch.west, patch.south, patch.east, row),
                        new Patch(patch.west, row, patch.east, patch.north));
        return halves.stream().flatMap(this::cover);
    }

    private IntStream samples(Patch patch) {
        return IntStream.rangeClosed(patch.south, patch.north)
                .flatMap(row ->
                        IntStream.rangeClosed(row * heights.width + patch.west, row * heights.width + patch.east));
    }
}
