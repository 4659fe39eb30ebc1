package app.turnstone.generate.roads;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.terrain.RoadGrading;
import app.turnstone.generate.TestCountry;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.TestTown;
import app.turnstone.model.site.Doorways;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.apache.commons.io.FileUtils;

/** On rough ground, among a highway, houses and water. */
class RoadProperties {
    private static Path temp;
    private static ModelSource models;

    @BeforeContainer
    static void install() throws IOException {
        temp = Files.createTempDirectory("turnstone-roads");
        models = TestCountry.models(temp);
    }

    @AfterContainer
    static void remove() {
        FileUtils.deleteQuietly(temp.toFile());
    }

    private static Level country(Random random) {
        Noise noise = new Noise(random.nextLong());
        Level level = TestCountry.land((x, z) -> {
            double river = Noise.step(70, 0, Math.abs(x - 120 - 40 * Math.sin(z / 90)));
            return (TestCountry.SEA + 16 + 14 * noise.layered(x, z, 260, 0, 3)) * (1 - river)
                    + river * (TestCountry.SEA - 3);
        });
        level = graded(
                RoadEdits.draw(
                        level,
                        List.of(new Vec3(-100, 0, -400), new Vec3(-140, 0, 0), new Vec3(-80, 0, 400)),
                        0,
                        Guid.NONE),
                0,
                6);
        for (int i = 0; i < 10; i++) {
            level = TestCountry.withCottage(
                    level, models, (i % 2 == 0 ? -260 : -30) + random.nextInt(40), 60 * i - 280, random.nextInt(360));
        }
        return level;
    }

    private static Level graded(Level level, int row, double slope) {
        return new RoadGrading(OptionalDouble.of(slope), 4, Optional.empty(), true)
                .apply(Site.of(level, models), List.of(row), id -> true);
    }

    private static void assertSpared(Level before, Level after) {
        Site old = Site.of(before, models);
        List<RoadCurve.Section> highway = old.roads().iterator().next().sections();
        List<RoadCurve.Section> now =
                Site.of(after, models).roads().iterator().next().sections();
        assertThat(IntStream.range(0, highway.size()))
                .as("the highway")
                .allMatch(
                        i -> highway.get(i).centre().minus(now.get(i).centre()).length() <= 0.1);
        List<Doorways.Doorway> doors = new Occupancy(old)
                .structures(Box.column(-500, -500, 500, 500))
                .flatMap(house -> Doorways.of(house).stream())
                .toList();
        assertThat(doors)
                .as("the doors")
                .hasSize(10)
                .allMatch(door -> Stream.of(door.sill(), door.before(1))
                        .allMatch(at -> Math.abs(after.ground().heightAt(at.x(), at.z())
                                        - before.ground().heightAt(at.x(), at.z()))
                                < 0.1));
        assertThat(TestTown.objects(after).subList(0, 10))
                .extracting(Thing::position)
                .isEqualTo(
                        TestTown.objects(before).stream().map(Thing::position).toList());
        HeightField wet = HeightField.over(Box.column(0, -500, 260, 500), 1)
                .fill((x, z) -> before.ground().heightAt(x, z) < TestCountry.SEA
                                && after.ground().heightAt(x, z) >= TestCountry.SEA
                        ? 1
                        : 0);
        assertThat(wet.values).as("water that was closed").doesNotContain(1);
    }

    @Property(tries = 6, seed = "27", shrinking = ShrinkingMode.OFF)
    void aRoutedRoadSparesItsNeighboursAndCanBeWalked(@ForAll long seed) {
        Random random = new Random(seed);
        Level level = country(random);
        BuiltRoad road = new RoadBuilder(Site.of(level, models), models, RoadStyle.USUAL)
                .route(
                        RoadEnd.of(Vec3.of(-360, 0, random.nextInt(500) - 250)),
                        RoadEnd.of(Vec3.of(330, 0, random.nextInt(500) - 250)),
                        Progress.NONE);
        assertSpared(level, road.level());
        assertThat(road.curve().steepest()).isLessThanOrEqualTo(12);
        RoadWalk.endToEnd(road, models);
    }

    @Property(tries = 6, seed = "27", shrinking = ShrinkingMode.OFF)
    void gradingAnyRoadSparesItsNeighbours(@ForAll long seed) {
        Random random = new Random(seed);
        Level level = country(random);
        Level drawn = RoadEdits.draw(
                level,
                IntStream.of(-360, -120, 60, 330)
                        .mapToObj(x -> Vec3.of(x, 0, random.nextInt(300) - 150))
                        .toList(),
                0,
                Guid.NONE);
        Level graded = graded(drawn, 1, 2 + random.nextInt(8));
        assertThat(graded.changedSince(drawn)).anyMatch(file -> file.kind() == LevelFile.Kind.HEIGHTS);
        assertSpared(level, graded);
    }
}
