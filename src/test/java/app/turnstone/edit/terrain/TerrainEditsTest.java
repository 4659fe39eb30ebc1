package app.turnstone.edit.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.format.Formats;
import app.turnstone.generate.land.Landform;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.Tree;
import app.turnstone.store.LevelTemplate;
import app.turnstone.things.Things;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerrainEditsTest {
    private static final double GROUND = LevelTemplate.GROUND;
    private static final Guid SAND = TerrainMaterials.named("PEI_Sand_01");

    private static Stroke stroke(Level level, Stroke.Mode mode, double strength, Vec3 origin) {
        return new Stroke(level, mode, new Dab(40, 0.5, strength), false, PaintRule.anywhere(SAND), origin);
    }

    private static Level legacy() {
        Level level = Levels.tiny()
                .without(LevelFile.CONVERTED_MARKER)
                .without(LevelFile.CONFIG)
                .without(LevelFile.HIERARCHY);
        return level.parts()
                .map(Part::file)
                .filter(file -> file.path().startsWith("Landscape/"))
                .reduce(level, Level::without, (a, b) -> a);
    }

    @Test
    void faintDabsAddUp() {
        Stroke stroke = stroke(Levels.tiny(), Stroke.Mode.RAISE, 0.002, Vec3.ZERO);

        Level level = IntStream.range(0, 250)
                .mapToObj(dab -> stroke.dab(0, 0))
                .reduce((a, b) -> b)
                .orElseThrow();

        assertThat(level.ground().heightAt(0, 0)).isCloseTo(GROUND + 1, within(0.05));
        assertThat(level.ground().heightAt(44, 0)).isCloseTo(GROUND, within(0.02));
    }

    @Test
    void aRampRunsFromItsStartToItsLastEnd() {
        Stroke ramp = stroke(Levels.tiny(), Stroke.Mode.RAMP, 1, Vec3.of(0, GROUND + 20, 0));
        ramp.dab(0, 200);

        Ground ground = ramp.dab(200, 0).ground();

        assertThat(ground.heightAt(100, 0)).isCloseTo(GROUND + 10, within(0.05));
        assertThat(ground.heightAt(0, 100)).isCloseTo(GROUND, within(0.02));
    }

    @Test
    void whatStoodOnTheGroundFollowsIt() {
        Level before = Levels.tiny()
                .update(
                        LevelFile.TREES,
                        trees -> trees.withRows(Rows.of(List.of(
                                Tree.placed(SAND, 0, Vec3.of(4, GROUND, 4)),
                                Tree.placed(SAND, 0, Vec3.of(4, GROUND + 9, 4))))));

        Level raised = stroke(before, Stroke.Mode.RAISE, 1, Vec3.ZERO).dab(0, 0);
        Level after = GroundEffects.followed(new Things(raised, Catalogue.EMPTY), before.ground(), raised.ground());

        assertThat(after.get(LevelFile.TREES).rows())
                .extracting(tree -> Math.round(tree.position().y() - GROUND))
                .containsExactly(2L, 9L);
        assertThat((double) SpawnKind.PLAYER.points(after).get(0).position().y())
                .isCloseTo(GROUND + 2, within(0.05));
    }

    @Test
    void saysWhatMustBeBakedAgain() {
        Level before = Levels.tiny()
                .with(LevelFile.navmesh(0), Bytes.utf8("a"))
                .with(LevelFile.navmesh(1), Bytes.utf8("b"))
                .with(
                        LevelFile.NAV_BOUNDS,
                        new NavBounds(
                                1,
                                List.of(
                                        new NavBounds.Area(new Vec3(700, 0, 0), Vec3.all(100)),
                                        new NavBounds.Area(Vec3.ZERO, Vec3.all(100)))));

        assertThat(GroundEffects.notices(
                                before,
                                stroke(before, Stroke.Mode.RAISE, 1, Vec3.ZERO).dab(0, 0))
                        .toString())
                .contains("navigation area 1.", "Bake again");
        assertThat(GroundEffects.notices(
                        before, stroke(before, Stroke.Mode.PAINT, 1, Vec3.ZERO).dab(0, 0)))
                .isEmpty();
    }

    @Test
    void theFirstEditConvertsLegacyTerrain() {
        Level before = legacy();

        Level after = stroke(before, Stroke.Mode.RAISE, 1, Vec3.ZERO).dab(0, 0);

        assertThat(after.hasLegacyGround()).isFalse();
        assertThat(after.hierarchy().tiles())
                .hasSize(4)
                .allMatch(tile ->
                        after.has(LevelFile.heights(tile.coord())) && after.has(LevelFile.splats(tile.coord())));
        assertThat(after.hierarchy().items(ItemType.FOLIAGE_VOLUME))
                .extracting(HierarchyItem::scale)
                .containsExactly(new Vec3(512, 2048, 512));
        assertThat(after.ground().heightAt(200, 200)).isCloseTo(7.68, within(0.02));
        assertThat(GroundEffects.notices(before, after).get(0)).contains("converted to 4 tiles");
    }

    @Test
    void neverConvertsUnderARejectedConfigOrOverTiles() {
        Level rejected = legacy().withPart(Formats.decode(LevelFile.CONFIG, Bytes.utf8("{;")));
        Level overTiles = Levels.tiny().without(LevelFile.CONVERTED_MARKER).without(LevelFile.CONFIG);

        assertThatThrownBy(() -> new TerrainDraft(rejected)).hasMessageContaining("Config.json");
        assertThatThrownBy(() -> new TerrainDraft(overTiles)).hasMessageContaining("would replace 4 tiles");
    }

    @Test
    void aNewTileMeetsItsNeighboursAndRemovingItRestoresTheList() {
        Level hills = Landform.HILLS.on(Levels.tiny(), 1, Progress.NONE);

        Level grown = TileEdits.add(TileEdits.add(hills, new TileCoord(1, 0)), new TileCoord(1, -1));

        assertThat(grown.ground().tiles()).hasSize(6);
        assertThat(Levels.crackedSamples(grown.ground())).isZero();
        assertThat(TileEdits.remove(TileEdits.remove(grown, new TileCoord(1, 0)), new TileCoord(1, -1))
                        .hierarchy())
                .isEqualTo(hills.hierarchy());
    }

    @Test
    void aNinthMaterialIsRefused() {
        TerrainDraft draft = new TerrainDraft(Levels.tiny());
        IntStream.range(1, 8).forEach(i -> draft.paint(i, 0, new Guid(1, i), 1));

        assertThatThrownBy(() -> draft.paint(9, 0, new Guid(1, 9), 1))
                .hasMessageContaining("Tile 0, 0 already uses eight");
    }

    @Test
    void aMaskSetsAMaterialNorthUp() {
        Level level = Heightmaps.applyMask(
                Levels.tiny(), GreyImage.of(2, 64, (x, y) -> y < 32 ? GreyImage.WHITE : 0), SAND, Progress.NONE);

        assertThat(level.ground().tileAt(5, 500).splats().weight(100, 5, 1)).isEqualTo(255);
        assertThat(level.ground().tileAt(5, -500).splats().weight(100, 5, 0)).isEqualTo(255);
    }
}
