package app.turnstone.generate.nature;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.generate.CountryTest;
import app.turnstone.generate.TestCountry;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Tree;
import app.turnstone.model.TestTown;
import app.turnstone.model.site.Occupancy;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NatureStageTest extends CountryTest {
    private static final Guid STONE = TerrainMaterials.named("PEI_Stone_00");
    private static final Guid GRASS = TerrainMaterials.named("PEI_Grass_00");
    private static final Optional<Box> AREA = Optional.of(Box.column(-200, -200, 200, 200));
    private static final NatureRules RULES = new NatureRules(
            3,
            Stream.concat(
                            NatureRules.usual(3).rules().stream().filter(NatureRule::paints),
                            Stream.of(new NatureRule(
                                    "Wood",
                                    List.of(TestTown.SPRUCE),
                                    Map.of(Measure.SLOPE, new NatureRule.Span(0, 20)),
                                    1,
                                    100,
                                    80,
                                    1)))
                    .toList());

    private static Level apply(Level level) {
        return NatureStage.of(RULES, AREA).apply(site(level), Progress.NONE);
    }

    private static Guid strongest(Level level, double x, double z) {
        return Collections.max(level.ground().paintAt(x, z).entrySet(), Map.Entry.comparingByValue())
                .getKey();
    }

    private static List<Vec3> trees(Level level) {
        return level.get(LevelFile.TREES).rows().stream().map(Tree::position).toList();
    }

    @Test
    void itPaintsByTheGroundAndPlantsClearOfWhatIsThere() {
        Level river = TestCountry.withRiver(1000);
        Level level = apply(RoadEdits.draw(
                TestCountry.withCottage(river, models, 100, 100, 0),
                List.of(on(river, 50, 0), on(river, 190, 0)),
                0,
                Guid.NONE));
        assertThat(List.of(strongest(level, 0, 0), strongest(level, 100, 50)))
                .containsExactly(TerrainMaterials.named("PEI_Sand_01"), GRASS);
        Occupancy occupancy = new Occupancy(site(level));
        assertThat(trees(level))
                .hasSizeBetween(900, 1300)
                .allMatch(at -> occupancy.at(at, 3) == Occupancy.Use.FREE && Math.abs(at.x()) <= 200);
    }

    @Test
    void appliedAgainItFollowsTheSculptingAndLeavesWhatWasDoneByHand() {
        Level first = apply(TestCountry.withRiver(-1000));
        assertThat(apply(first).changedSince(first)).isEmpty();
        Level painted = new Stroke(
                        first, Stroke.Mode.PAINT, new Dab(8, 0, 1), false, PaintRule.anywhere(STONE), Vec3.ZERO)
                .dab(-100, 0);
        Vec3 own = on(first, 101, 1);
        Level sculpted = Heightmaps.shaped(
                TestTown.with(painted, TestTown.at(TestTown.BIRCH, own.x(), own.y(), own.z())),
                Progress.NONE,
                (x, z) -> 29 + Math.max(0, x - 50) * 1.2);

        Level again = apply(sculpted);

        assertThat(List.of(strongest(again, -100, 0), strongest(again, -100, 50), strongest(again, 100, 50)))
                .containsExactly(STONE, GRASS, STONE);
        assertThat(trees(again).stream().filter(at -> at.x() > 60)).containsExactly(own);
    }

    @Test
    void rulesAreSavedWithTheMapOnlyOnceTheyDiffer() {
        Level level = Levels.tiny();
        assertThat(NatureRules.of(level).saveTo(level)).isSameAs(level);
        NatureRules read = NatureRules.of(RULES.saveTo(level));
        assertThat(read.seed()).isEqualTo(3);
        assertThat(read.rules().get(read.rules().size() - 1))
                .isEqualTo(RULES.rules().get(RULES.rules().size() - 1));
    }
}
