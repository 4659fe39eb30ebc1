package app.turnstone.operation.combine;

import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.Proposal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;

/**
 * Keeps ground open to foliage bakes. With no additive foliage volume the game bakes everywhere, and with any it bakes
 * only inside those, so ground that is new to a map is easily shut out.
 */
final class FoliageAreas {
    private static final int HEIGHT = 2048;

    /** The distance in metres between the places that are tried. */
    private static final int STEP = 32;

    private FoliageAreas() {}

    /** A volume that covered all of the old size grows to the new one. */
    static Level afterResize(Level before, Level after, Proposal.Findings findings) {
        int was = before.info().size().playableHalf();
        int side = after.info().size().side();
        Level result = after;
        for (int id : after.hierarchy().ids(ItemType.FOLIAGE_VOLUME)) {
            HierarchyItem item = after.hierarchy().items().get(id);
            if (isAdditive(item)
                    && covers(item.volume(), was)
                    && !covers(item.volume(), after.info().size().playableHalf())) {
                Vec3 half = item.volume().halfBounds();
                Box box = Box.around(item.position(), half)
                        .union(Box.around(
                                new Vec3(0, item.position().y(), 0), Vec3.of(side / 2.0, half.y(), side / 2.0)));
                result = result.update(
                        LevelFile.HIERARCHY,
                        hierarchy -> hierarchy.withItems(hierarchy.items().with(id, fitted(item, box))));
                findings.notices.add(
                        "The additive foliage volume that covered the old size grows to the new one, so that foliage can be baked there too");
            }
        }
        double shut = shutOut(result);
        if (shut > shutOut(before) + 0.01) {
            findings.notices.add(Words.format(
                    "Foliage is baked only inside the additive foliage volumes, which leave out %.0f%% of the new size. Enlarge them, or add one",
                    100 * shut));
        }
        return result;
    }

    /** Where only one of two maps had additive volumes, the other's ground gets one. {@code part} is that map, in its place. */
    static Level keepOpen(Level merged, String name, Level part, Proposal.Findings findings) {
        if (!additive(part).isEmpty()
                || additive(merged).isEmpty()
                || part.ground().tiles().isEmpty()) {
            return merged;
        }
        Box ground = Box.of(part.ground().tiles().stream()
                .map(Tile::coord)
                .flatMap(at -> Stream.of(
                        Vec3.of(at.minX(), -HEIGHT / 2.0, at.minZ()),
                        Vec3.of(at.minX() + TileCoord.SIDE, HEIGHT / 2.0, at.minZ() + TileCoord.SIDE))));
        findings.notices.add(
                name
                        + "'s ground gets an additive foliage volume. Without one, the other map's would shut it out of baking");
        return merged.update(
                LevelFile.HIERARCHY,
                hierarchy -> hierarchy.plus(List.of(fitted(
                        HierarchyItem.create(ItemType.FOLIAGE_VOLUME, Vec3.ZERO).with("Mode", "ADDITIVE"), ground))));
    }

    /** The share of the square inside the border that no bake reaches. */
    private static double shutOut(Level level) {
        List<Volume> volumes = additive(level);
        int half = level.info().size().playableHalf();
        int count = 2 * half / STEP;
        return volumes.isEmpty()
                ? 0
                : IntStream.range(0, count * count)
                        .map(i -> volumes.stream()
                                        .anyMatch(volume -> volume.contains(
                                                STEP * (i % count + 0.5) - half,
                                                volume.position().y(),
                                                STEP * (Math.floorDiv(i, count) + 0.5) - half))
                                ? 0
                                : 1)
                        .average()
                        .orElse(0);
    }

    private static boolean covers(Volume volume, int half) {
        double inside = half - STEP / 2.0;
        return IntStream.range(0, 4)
                .allMatch(corner -> volume.contains(
                        corner % 2 == 0 ? inside : -inside, volume.position().y(), corner < 2 ? inside : -inside));
    }

    private static HierarchyItem fitted(HierarchyItem item, Box box) {
        return item.withShape(Volume.Form.BOX)
                .withPosition(box.centre())
                .withRotation(new Quaterniond())
                .withScale(new Vec3(box.maxX() - box.minX(), box.maxY() - box.minY(), box.maxZ() - box.minZ()));
    }

    private static List<Volume> additive(Level level) {
        return level.volumes(ItemType.FOLIAGE_VOLUME, FoliageAreas::isAdditive);
    }

    private static boolean isAdditive(HierarchyItem volume) {
        return volume.text("Mode").equals("ADDITIVE");
    }
}
