package app.turnstone.generate.land;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.generate.TestCountry;
import app.turnstone.geometry.field.Drainage;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LandStageTest {
    private static Level land(LandPlan plan) {
        return LandStage.wholeMap(Levels.blank(LevelSize.MEDIUM, LevelType.SURVIVAL), plan, Progress.NONE);
    }

    private static BitSet dry(Level level) {
        HeightField heights = TestCountry.heights(level);
        BitSet dry = new BitSet();
        IntStream.range(0, heights.values.length)
                .filter(index -> heights.values[index] > TestCountry.SEA)
                .forEach(dry::set);
        return dry;
    }

    /** The share of the land that lies over half a metre deep in a hollow, lakes included. */
    private static double inHollows(Level level) {
        HeightField heights = TestCountry.heights(level);
        HeightField filled = Drainage.fill(
                heights.copy(), index -> heights.isEdge(index) || heights.values[index] <= TestCountry.SEA);
        return IntStream.range(0, heights.values.length)
                        .filter(index -> filled.values[index] - heights.values[index] > 0.5)
                        .count()
                / (double) dry(level).cardinality();
    }

    @Test
    void islandsDifferAndDrain() {
        List<Level> islands = LongStream.rangeClosed(1, 4)
                .mapToObj(seed -> land(LandPlan.of(Landform.ISLAND, seed)))
                .toList();
        for (int a = 0; a < islands.size(); a++) {
            assertThat(inHollows(islands.get(a))).isLessThanOrEqualTo(0.02);
            for (Level other : islands.subList(0, a)) {
                BitSet both = dry(islands.get(a));
                BitSet either = dry(other);
                either.or(both);
                both.and(dry(other));
                assertThat(both.cardinality() / (double) either.cardinality()).isLessThanOrEqualTo(0.65);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ARCHIPELAGO", "COAST", "VALLEY", "HILLS"})
    void eachLandformDrainsAndHasPlainsAndHeights(Landform form) {
        Level level = land(LandPlan.of(form, 7));
        HeightField heights = TestCountry.heights(level);
        BitSet dry = dry(level);
        assertThat(inHollows(level)).isLessThanOrEqualTo(0.02);
        assertThat(dry.stream().filter(index -> heights.slope(index) < 0.07).count())
                .isGreaterThan(dry.cardinality() / 8);
        assertThat(dry.stream()
                        .mapToDouble(index -> heights.values[index])
                        .max()
                        .orElseThrow())
                .isGreaterThan(TestCountry.SEA + 50);
    }

    @Test
    void theControlsChangeHowMuchLandThereIsAndHowHigh() {
        Level blank = Levels.blank(LevelSize.SMALL, LevelType.SURVIVAL);
        Level little =
                LandStage.wholeMap(blank, new LandPlan(Landform.ISLAND, 3, 0.2, 0.2, 0.5, Sketch.NONE), Progress.NONE);
        Level much =
                LandStage.wholeMap(blank, new LandPlan(Landform.ISLAND, 3, 0.9, 0.9, 0.5, Sketch.NONE), Progress.NONE);
        assertThat(dry(much).cardinality()).isGreaterThan(2 * dry(little).cardinality());
        assertThat(Heightmaps.Range.around(much.ground()).high() - TestCountry.SEA)
                .isGreaterThan(2 * (Heightmaps.Range.around(little.ground()).high() - TestCountry.SEA));
    }

    @Test
    void theLandFollowsASketch() {
        Sketch sketch = Sketch.NONE
                .plus(Sketch.Mark.circle(Sketch.Kind.COAST, Vec3.ZERO, 700))
                .plus(new Sketch.Mark(Sketch.Kind.RIDGE, List.of(new Vec3(-300, 0, -300), new Vec3(-300, 0, 300))))
                .plus(new Sketch.Mark(Sketch.Kind.RIVER, List.of(new Vec3(100, 0, 0), new Vec3(760, 0, 100))))
                .plus(Sketch.Mark.circle(Sketch.Kind.FLAT, new Vec3(0, 0, 400), 80));
        Ground ground = land(LandPlan.of(Landform.ISLAND, 1).with(sketch)).ground();
        assertThat(ground.heightAt(0, -660)).isGreaterThan(TestCountry.SEA);
        assertThat(ground.heightAt(0, -740)).isLessThan(TestCountry.SEA);
        assertThat(ground.heightAt(-300, 0)).isGreaterThan(ground.heightAt(300, -300) + 30);
        assertThat(ground.heightAt(430, 50)).isLessThan(TestCountry.SEA - 1);
        assertThat(ground.heightAt(-50, 400)).isCloseTo(ground.heightAt(50, 420), within(0.2));
    }

    @Test
    void theSameSeedGivesTheSameBytesOnAnyNumberOfCores() {
        List<List<Bytes>> made = Stream.of(1, 5)
                .map(cores -> {
                    ForkJoinPool pool = new ForkJoinPool(cores);
                    try {
                        return pool.submit(() -> TestCountry.bytes(NewLand.finished(
                                        Levels.tiny(),
                                        LandPlan.of(Landform.COAST, 5),
                                        true,
                                        () -> Catalogue.EMPTY,
                                        Progress.NONE)))
                                .join();
                    } finally {
                        pool.shutdown();
                    }
                })
                .toList();
        assertThat(made.get(0)).isEqualTo(made.get(1));
    }

    @Test
    void anArenasPlayersStartOnDryLand() {
        Level level = Landform.ARCHIPELAGO.on(Levels.blank(LevelSize.SMALL, LevelType.ARENA), 2, Progress.NONE);
        assertThat(SpawnKind.PLAYER.points(level).stream()
                        .map(point -> point.position().y()))
                .hasSizeGreaterThan(20)
                .allMatch(height -> height > TestCountry.SEA + 1);
    }
}
