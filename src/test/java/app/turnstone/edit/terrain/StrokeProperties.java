package app.turnstone.edit.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Digest;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.format.Formats;
import app.turnstone.generate.land.Landform;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class StrokeProperties {
    private static final Level START = Landform.HILLS.on(Levels.tiny(), 3, Progress.NONE);

    /** The four tiles of a tiny map meet at the origin. */
    @Property(seed = "6", tries = 25)
    void strokesAcrossTileCornersKeepEdgesEqualAndLeaveTheOldLevelAlone(@ForAll long seed) {
        Random random = new Random(seed);
        List<Digest> before = digests(START);
        Level level = START;
        for (Stroke.Mode mode : Stroke.Mode.values()) {
            Dab brush = new Dab(12 + random.nextDouble() * 60, random.nextDouble(), 0.1 + 0.9 * random.nextDouble());
            Guid material = TerrainMaterials.named(random.nextBoolean() ? "PEI_Sand_01" : "Peaks_Quarry_00");
            Stroke stroke = new Stroke(
                    level,
                    mode,
                    brush,
                    mode != Stroke.Mode.HOLES && random.nextInt(3) == 0,
                    PaintRule.anywhere(material),
                    new Vec3(-30, 60, 20));
            for (int dab = 0; dab < 3; dab++) {
                level = stroke.dab(random.nextGaussian() * 4, random.nextGaussian() * 4);
            }
        }

        assertThat(level.changedSince(START))
                .contains(LevelFile.heights(new TileCoord(-1, -1)), LevelFile.heights(new TileCoord(0, 0)));
        assertThat(Levels.crackedSamples(level.ground())).isZero();
        for (Tile tile : level.ground().tiles()) {
            assertThat(IntStream.range(0, 256 * 256)
                            .map(cell -> IntStream.range(0, 8)
                                    .map(layer -> tile.splats().weight(cell / 256, cell % 256, layer))
                                    .sum())
                            .distinct())
                    .containsExactly(255);
        }
        assertThat(digests(START)).isEqualTo(before);
    }

    private static List<Digest> digests(Level level) {
        return level.parts()
                .map(part -> Digest.of(Formats.encode(part).read(1 << 20)))
                .toList();
    }
}
