package app.turnstone.generate.land;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.generate.CountryTest;
import app.turnstone.generate.TestCountry;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestTown;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReshapingTest extends CountryTest {
    private final Level slope = TestCountry.land((x, z) -> 70 + x * 0.3 + 4 * Math.sin(z / 30));

    @Test
    void erosionKeepsToItsAreaAndSparesRoadsAndBuildings() {
        Level level = RoadEdits.draw(
                TestCountry.withCottage(slope, models, 60, 60, 0),
                List.of(on(slope, 0, -150), on(slope, 0, 150)),
                0,
                Guid.NONE);
        Level eroded =
                new Reshaping(site(level), Optional.of(Box.column(-100, -200, 200, 200))).eroded(1, 1, Progress.NONE);
        HeightField before = TestCountry.heights(level);
        HeightField after = TestCountry.heights(eroded);
        List<Vec3> changed = IntStream.range(0, before.values.length)
                .filter(index -> before.values[index] != after.values[index])
                .mapToObj(
                        index -> Vec3.of(before.x(index), after.values[index] - before.values[index], before.z(index)))
                .toList();
        assertThat(changed)
                .anyMatch(at -> at.y() < -1)
                .allMatch(at -> at.x() > -100 && at.x() < 200 && Math.abs(at.z()) < 200)
                .noneMatch(at -> Math.hypot(at.x() - 60, at.z() - 60) < 11);
        assertThat(site(eroded).roads().iterator().next().sections())
                .isEqualTo(site(level).roads().iterator().next().sections());
    }

    @Test
    void terracesHaveLevelTreadsAndTreesFollowThem() {
        Level level = TestTown.with(
                slope, TestTown.at(TestTown.SPRUCE, 10, slope.ground().heightAt(10, 0), 0));
        Level terraced = new Reshaping(site(level), Optional.empty()).terraced(12);
        assertThat(terraced.ground().slopeAt(8, 0)).isLessThan(1);
        assertThat(terraced.get(LevelFile.TREES)
                        .rows()
                        .toList()
                        .get(0)
                        .position()
                        .y())
                .isCloseTo(72, within(0.1f));
    }

    @Test
    void aHillIsAsHighAsAskedAndAHollowHoldsALakeThatFloodsNothingElse() {
        Optional<Box> area = Optional.of(Box.column(-100, -100, 100, 100));
        Level plateau = TestCountry.land((x, z) -> x + z > 170 ? 40 : 60);
        assertThat(Heightmaps.Range.around(new Reshaping(site(plateau), area)
                                .withHill(30, 1)
                                .ground())
                        .high())
                .isCloseTo(90, within(1.5));
        assertThatThrownBy(() -> Lakes.fill(plateau, Vec3.ZERO)).hasMessageContaining("run off");
        Level lake = Lakes.fill(new Reshaping(site(plateau), area).withHill(-15, 1), Vec3.ZERO);
        Water water = Water.of(lake);
        assertThat(water.contains(0, 59.5, 0)).isTrue();
        HeightField heights = TestCountry.heights(lake);
        assertThat(IntStream.range(0, heights.values.length).filter(index -> heights.x(index) + heights.z(index) > 170))
                .noneMatch(index -> water.contains(heights.x(index), heights.values[index], heights.z(index)));
    }

    @Test
    void aDrawnRiverIsWaterFromItsSourceToTheSea() {
        Level hill = TestCountry.land((x, z) -> 40 + x * 0.08 + 3 * Math.sin(x / 40));
        Level river = new DrawnRiver(List.of(new Vec3(-300, 0, 0), new Vec3(300, 0, 0)), 16).apply(site(hill));
        Water water = Water.of(river);
        assertThat(IntStream.rangeClosed(-295, 295)
                        .filter(x -> !water.contains(x, river.ground().heightAt(x, 0) + 1, 0)))
                .isEmpty();
        assertThat(IntStream.rangeClosed(-100, 295))
                .noneMatch(x -> water.contains(x, river.ground().heightAt(x, 14), 14));
    }

    @Test
    void newHillsOnHighGroundMeetItAndLieInNoPit() {
        Level plateau = TestCountry.land((x, z) -> 100);
        Box area = Box.column(-150, -100, 150, 100);

        Level hills = LandStage.within(site(plateau), LandPlan.of(Landform.HILLS, 1), Optional.of(area), Progress.NONE);

        HeightField heights = HeightField.over(area, 4).fill(hills.ground()::heightAt);
        assertThat(IntStream.range(0, heights.values.length).mapToDouble(index -> heights.values[index]))
                .allMatch(height -> height > 85)
                .anyMatch(height -> Math.abs(height - 100) > 3);
    }
}
