package app.turnstone.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.LevelTemplate;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GroundTest {
    @ParameterizedTest
    @ValueSource(strings = {"Washington", "A6 Polaris", "Devons City"})
    void treesStandOnTheDecodedGround(String name) throws IOException {
        assertThat(Levels.medianTreeGap(Levels.load(RealMaps.folder(name)).level()))
                .isLessThan(0.05);
    }

    @Test
    void aLegacyLevelWithoutImagesIsAFlatSheetOverItsTiles() {
        Level legacy = Levels.tiny().without(LevelFile.CONVERTED_MARKER).without(LevelFile.CONFIG);

        assertThat(legacy.ground().heightAt(10, -10)).isCloseTo(7.68, within(0.02));
        assertThat(legacy.ground().heightAt(900, 0)).isCloseTo(0, within(0.02));
        assertThat(Levels.tiny().ground().heightAt(10, -10)).isCloseTo(LevelTemplate.GROUND, within(0.02));
    }

    @Test
    void tilesThatLieFarApartAreToldApart() {
        Tile any = Levels.tiny().ground().tiles().iterator().next();
        List<Tile> tiles = IntStream.of(-16, 0, 16)
                .mapToObj(x -> new Tile(new TileCoord(x, 0), any.heights(), any.splats(), any.holes(), any.materials()))
                .toList();
        Ground ground = new Ground(tiles);
        assertThat(tiles)
                .allSatisfy(tile ->
                        assertThat(ground.tileAt(tile.coord().minX() + 1, 1)).isSameAs(tile));
        assertThat(ground.tileAt(32 * TileCoord.SIDE + 1, 1)).isNull();
    }

    @Test
    void aHoleVolumeCutsTheCellsThatItCovers() {
        HierarchyItem hole = HierarchyItem.create(ItemType.LANDSCAPE_HOLE, Vec3.of(100, LevelTemplate.GROUND, -40))
                .withScale(Vec3.all(8));

        Ground ground = Levels.tiny()
                .update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(List.of(hole)))
                .ground();

        assertThat(ground.isSolid(102, -42)).isFalse();
        assertThat(ground.isSolid(-42, 102)).isTrue();
        assertThat(ground.isSolid(114, -42)).isTrue();
    }
}
