package app.turnstone.edit.terrain;

import app.turnstone.base.Refusal;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.format.foliage.Spool;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.EngineGround;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Keeps grass and pebbles on ground that has been reshaped. Only the tiles over the change are read. */
final class FoliageFollowing {
    /** How far from the ground an instance may be, in metres, and still stand on it and not on an object. */
    private static final double STANDING = 0.5;

    /** The cosine of the angle within which an instance counts as square to the ground. */
    private static final double SQUARE = 0.9999;

    private FoliageFollowing() {}

    /** Foliage that cannot be read is left alone, since Problems names it. */
    static Level followed(Level level, Ground old, Ground now, List<Box> reshaped) {
        Foliage foliage = new Foliage(level);
        if (!level.has(LevelFile.FOLIAGE) && !foliage.usesTileFiles()) {
            return level;
        }
        Map<TileCoord, FoliageTile> moved = new HashMap<>();
        Spool spool = new Spool();
        try {
            // A changed height also tilts the normals two samples away.
            reshaped.stream()
                    .map(area -> area.grown(2 * HeightTile.SPACING))
                    .flatMap(area -> FoliageTile.covering(area.minX(), area.minZ(), area.maxX(), area.maxZ()))
                    .distinct()
                    .forEach(at -> {
                        FoliageTile tile = foliage.tile(at);
                        FoliageTile next = tile.map((asset, instances) -> followed(instances, old, now));
                        if (next != tile) {
                            moved.put(at, spool.keep(next));
                        }
                    });
            return foliage.with(moved);
        } catch (Refusal damaged) {
            return level;
        }
    }

    private static Instances followed(Instances instances, Ground old, Ground now) {
        Instances.Builder next = new Instances.Builder();
        for (int i = 0; i < instances.count(); i++) {
            float x = instances.x(i);
            float z = instances.z(i);
            EngineGround.Cell was = EngineGround.cellAt(old, x, z).orElse(null);
            EngineGround.Cell is = EngineGround.cellAt(now, x, z).orElse(null);
            if (was == null || is == null || !(Math.abs(instances.y(i) - was.heightAt(x, z)) <= STANDING)) {
                next.add(instances, i);
                continue;
            }
            Matrix4x3f matrix = instances.matrix(i);
            double rise = is.heightAt(x, z) - was.heightAt(x, z);
            Vector3f from = was.normalAt(x, z, new Vector3f());
            Vector3f to = is.normalAt(x, z, new Vector3f());
            boolean tilts = !from.equals(to)
                    && matrix.getColumn(1, new Vector3f()).normalize().dot(from) > SQUARE;
            if (tilts) {
                matrix = new Matrix4x3f()
                        .rotation(new Quaternionf().rotationTo(from, to))
                        .mul(matrix);
            }
            if (tilts || rise != 0) {
                next.add(matrix.setTranslation(x, (float) (instances.y(i) + rise), z), instances.isBaked(i));
            } else {
                next.add(instances, i);
            }
        }
        return next.build();
    }
}
